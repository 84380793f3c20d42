title: Myriad goes by whom the creature is attacking as it resolves
format: commander
players:
  Alice: {battlefield: [Ironwill Forger, {card: 'Isamaru, Hound of Konda', commander: true}, Grizzly Bears]}
  Bob: {battlefield: [3 Island], hand: [Portal Mage]}
  Carol: {}
script:
  - go_to: begin_combat
  - {choose: Grizzly Bears}
  - resolve: all
  - attack: {Grizzly Bears: Bob}
  - {cast: Portal Mage, by: Bob}
  - {choose: Carol, by: Bob}
  - resolve: all
  - go_to: end
  - expect: {Bob: {life: 38}, Carol: {life: 38}}
---
title: A creature of the player who is no longer attacked is an illegal target
players:
  Alice: {battlefield: [Grizzly Bears, {card: 'Mjölnir, Storm Hammer', attached_to: Grizzly Bears}]}
  Bob: {battlefield: [3 Island, Hill Giant], hand: [Portal Mage]}
  Carol: {}
script:
  - attack: {Grizzly Bears: Bob}
  - {cast: Portal Mage, by: Bob}
  - {choose: Carol, by: Bob}
  - resolve: all
  - expect: {Hill Giant: {tapped: false}}
