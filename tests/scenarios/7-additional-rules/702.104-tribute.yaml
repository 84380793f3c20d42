title: The opponent picks counters or the trigger
players:
  Alice: {battlefield: [8 Wastes, 2 Forest], hand: [2 Snake of the Golden Grove]}
  Bob: {}
script:
  - cast: Snake of the Golden Grove
  - {choose: yes, by: Bob}
  - resolve: all
  - expect: {Snake of the Golden Grove: {counters: {+1/+1: 3}}, Alice: {life: 20}}
  - cast: Snake of the Golden Grove
  - {choose: no, by: Bob}
  - resolve: all
  - expect: {Alice: {life: 24}}
---
title: Tribute is not paid (702.104b)
players:
  Alice: {hand: [Snake of the Golden Grove], mana: GGGGG}
  Bob: {}
script:
  - cast: Snake of the Golden Grove
  - {choose: no, by: Bob}
  - resolve: all
  - expect: {Alice: {life: 24}, Snake of the Golden Grove: {pt: 4/4}}
---
title: Tribute can't be paid if the creature can't get counters
players:
  Alice: {battlefield: [Solemnity], mana: GGGGG, hand: [Snake of the Golden Grove]}
  Bob: {}
script:
  - cast: Snake of the Golden Grove
  - {choose: yes, by: Bob, refused: true}
  - resolve: all
  - expect: {Alice: {life: 24}}
---
title: The opponent who pays tribute is the one who puts the counters on
players:
  Alice: {battlefield: ["Vorinclex, Monstrous Raider"], hand: [Pharagax Giant], mana: RRRRR}
  Bob:
script:
  - cast: Pharagax Giant
  - resolve: all
  - {choose: yes, by: Bob}
  - expect: {Pharagax Giant: {counters: {+1/+1: 1}}, Bob: {life: 20}}
