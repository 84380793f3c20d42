title: "700.7 A tapped creature that has lost its types shares none"
players:
  Alice: {battlefield: [Cryptic Gateway, Grizzly Bears, Hill Giant], hand: [Runeclaw Bear]}
  Bob: {battlefield: [Soul Sculptor], mana: WW}
script:
  - {activate: Cryptic Gateway}
  - {activate: Soul Sculptor, targets: [Hill Giant], by: Bob}
  - resolve: all
  - {expect: {Alice: {hand: 1}}}
---
title: "700.7 The card shares a type with each of the two"
players:
  Alice: {battlefield: [Cryptic Gateway, Grizzly Bears, Hill Giant], hand: [Runeclaw Bear, Woodland Changeling]}
  Bob: {}
script:
  - {activate: Cryptic Gateway}
  - resolve: all
  - {expect: {Alice: {hand: {Runeclaw Bear: 1}, battlefield: 4}}}
