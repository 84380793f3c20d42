title: A source that has left can be chosen while the stack refers to it
players:
  Alice: {battlefield: [Mogg Fanatic]}
  Bob: {battlefield: [Mountain, Plains], hand: [Deflecting Palm]}
script:
  - {activate: Mogg Fanatic, targets: [Bob]}
  - {cast: Deflecting Palm, by: Bob}
  - {choose: Mogg Fanatic, by: Bob}
  - resolve: all
  - expect: {Alice: {life: 19}, Bob: {life: 20}}
---
title: A Circle of Protection can name a card that was discarded to channel it
players:
  Alice: {battlefield: [2 Mountain, Hill Giant], hand: [Twinshot Sniper]}
  Bob: {battlefield: ["Circle of Protection: Red", Plains]}
script:
  - {activate: Twinshot Sniper, targets: [Bob]}
  - {activate: "Circle of Protection: Red", by: Bob}
  - resolve: all
  - {choose: Twinshot Sniper, by: Bob}
  - expect: {Bob: {life: 20}}
---
title: A creature that a trigger refers to can be chosen after it has died
players:
  Alice: {battlefield: [Warstorm Surge, Viscera Seer, 2 Forest], hand: [Grizzly Bears]}
  Bob: {battlefield: [3 Plains], hand: [Reverse Damage]}
script:
  - cast: Grizzly Bears
  - resolve: 1
  - choose: Bob
  - activate: Viscera Seer
  - choose: Grizzly Bears
  - {cast: Reverse Damage, by: Bob}
  - resolve: all
  - {choose: Grizzly Bears, by: Bob}
  - expect: {Bob: {life: 22}}
