title: Strict Proctor's ability goes above the one that caused it, even in its controller's turn
players:
  Alice: {battlefield: [Strict Proctor], hand: [Ornithopter]}
  Bob: {battlefield: [Soul Warden]}
script:
  - cast: Ornithopter
  - resolve: 1
  - expect: {stack: [Strict Proctor, Soul Warden]}
  - resolve: all
  - expect: {Bob: {life: 20}}
---
title: Strict Proctor asks a price for each ability apart
players:
  Alice: {battlefield: [2 Soul Warden, 2 Plains], hand: [Ornithopter]}
  Bob: {battlefield: [Strict Proctor]}
script:
  - cast: Ornithopter
  - resolve: all
  - choose: yes
  - expect: {Alice: {life: 21, untapped: {Plains: 0}}}
---
title: Aboleth Spawn copies only the entering creature's own abilities
players:
  Alice: {battlefield: [Soul Warden, 2 Forest], hand: [Elvish Visionary]}
  Bob: {battlefield: [Aboleth Spawn]}
script:
  - cast: Elvish Visionary
  - resolve: all
  - expect: {Alice: {life: 21, hand: 1}, Bob: {life: 20, hand: 1}}
---
title: Firebender Ascension counts an ability that has no legal target, and has nothing to copy
players:
  Alice: {battlefield: [{card: Firebender Ascension, counters: {quest: 3}}, Trusted Pegasus]}
  Bob: {}
script:
  - attack: [Trusted Pegasus]
  - resolve: all
  - expect: {Firebender Ascension: {counters: {quest: 4}}}
---
title: Firebender Ascension copies an attacker's ability from its fourth counter on
players:
  Alice: {battlefield: [{card: Firebender Ascension, counters: {quest: 3}}, Herald of Faith, Grizzly Bears]}
  Bob: {}
script:
  - attack: [Herald of Faith, Grizzly Bears]
  - resolve: all
  - expect: {Firebender Ascension: {counters: {quest: 4}}, Alice: {life: 24}}
