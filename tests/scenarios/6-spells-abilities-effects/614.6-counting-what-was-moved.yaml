title: No card is drawn for a commander that The Great Aurora doesn't shuffle away
format: commander
players:
  Alice: {hand: [The Great Aurora], mana: GGGGGGGGG, battlefield: [{card: "Isamaru, Hound of Konda", commander: true}, Grizzly Bears]}
  Bob: {battlefield: [Hill Giant, Grizzly Bears]}
script:
  - {cast: The Great Aurora}
  - resolve: all
  - {choose: yes}
  - {choose: no}
  - {choose: no, by: Bob}
  - {expect: {Alice: {command: 1, hand: 1}, Bob: {hand: 2}}}
---
title: Nor for one that Whirlpool Rider doesn't
format: commander
players:
  Alice: {battlefield: [{card: Whirlpool Rider, entering: true}], hand: [{card: "Isamaru, Hound of Konda", commander: true}, Grizzly Bears]}
  Bob: {}
script:
  - resolve: all
  - {choose: yes}
  - {expect: {Alice: {command: 1, hand: 1}}}
---
title: Queen Kayla finds a discarded card that was exiled instead
players:
  Alice: {battlefield: [Queen Kayla bin-Kroog, Rest in Peace], hand: [Grizzly Bears], mana: CCCC}
  Bob: {}
script:
  - {activate: Queen Kayla bin-Kroog}
  - resolve: all
  - {expect: {Alice: {battlefield: {Grizzly Bears: 1}}}}
