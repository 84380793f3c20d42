title: 702.44c (1) Sunburst can set the number for modular
cards:
  - name: Trapdoor
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Destroy target permanent.
      {0}: Exile target permanent.
      {0}: Return target permanent to its owner's hand.
players:
  Alice: {battlefield: [Ornithopter, Trapdoor], hand: [Arcbound Wanderer], mana: WUBBCC}
  Bob: {}
script:
  - cast: Arcbound Wanderer
  - resolve: all
  - expect: {Arcbound Wanderer: {counters: {+1/+1: 3}}}
  - {activate: Trapdoor, targets: [Arcbound Wanderer]}
  - resolve: all
  - expect: {Ornithopter: {pt: 3/5}}
---
title: Sunburst counts the colors spent
players:
  Alice: {battlefield: [Wastes, Plains, Forest], hand: [Suntouched Myr]}
  Bob: {}
script:
  - cast: Suntouched Myr
  - resolve: all
  - expect: {Suntouched Myr: {pt: 2/2}}
---
title: Sunburst gives charge counters to a noncreature
players:
  Alice: {battlefield: [Plains, Forest], hand: [Pentad Prism]}
  Bob: {}
script:
  - cast: Pentad Prism
  - resolve: all
  - expect: {Pentad Prism: {counters: {charge: 2}}}
