title: Damage to an opponent who has since lost still opens Spinerock Knoll
players:
  Alice: {battlefield: [Amulet of Vigor], hand: [Spinerock Knoll, Fireball], library: [Hill Giant],
          mana: RRRRRRRRR}
  Bob: {life: 7}
  Carol: {}
script:
  - play: Spinerock Knoll
  - choose: Hill Giant
  - resolve: all
  - {cast: Fireball, x: 7, targets: [Bob]}
  - resolve: all
  - {activate: Spinerock Knoll, ability: 2}
  - resolve: all
  - expect: {Bob: {lost: true}, Alice: {battlefield: {Hill Giant: 1}}}
---
title: Smuggler's Share counts an opponent who drew two cards and then lost
players:
  Alice: {battlefield: [Smuggler's Share], hand: [Sign in Blood], mana: BB}
  Bob: {life: 2}
  Carol: {}
script:
  - {cast: Sign in Blood, targets: [Bob]}
  - go_to: end
  - resolve: all
  - expect: {Bob: {lost: true}, Alice: {hand: 1}}
  - go_to: {turn: 2, step: end}
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: A player's last turn is remembered only until their next would have begun
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [4 Plains], hand: [Avenge]}
  Carol: {}
script:
  - attack: {Grizzly Bears: Bob}
  - go_to: {turn: 2, step: main1}
  - concede: Alice
  - {cast: Avenge, by: Bob, dry_run: true}
  - go_to: {turn: 4, step: main1}
  - expect: {active: Bob}
  - {cast: Avenge, by: Bob, refused: true}
---
title: Battle Angels of Tyr compares the last known hand of the player that it has killed
players:
  Alice: {battlefield: [Battle Angels of Tyr]}
  Bob: {life: 4, hand: [3 Forest]}
  Carol: {}
script:
  - attack: {Battle Angels of Tyr: Bob}
  - choose: no
  - go_to: main2
  - expect: {Bob: {lost: true}, Alice: {hand: 1}}
