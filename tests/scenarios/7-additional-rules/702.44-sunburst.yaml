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
---
title: Sunburst counts what paid an increase, and nothing when it returns uncast
cards:
  - {name: Quick Blink, cost: "{0}", type: Instant, text: "Exile target permanent, then return it to the battlefield under its owner's control."}
players:
  Alice: {battlefield: [Sphere of Resistance, Plains, Island, Swamp, Forest], hand: [Pentad Prism, Quick Blink]}
  Bob: {}
script:
  - {cast: Pentad Prism, pay: [Plains, Island, Swamp]}
  - resolve: all
  - expect: {Pentad Prism: {counters: {charge: 3}}}
  - {cast: Quick Blink, targets: [Pentad Prism]}
  - resolve: all
  - expect: {Pentad Prism: {counters: {charge: 0}}}
---
title: Sunburst ignores an effect that makes the permanent a creature
players:
  Alice: {battlefield: [March of the Machines], mana: WG, hand: [Pentad Prism]}
  Bob: {}
script:
  - cast: Pentad Prism
  - resolve: all
  - expect: {Pentad Prism: {counters: {charge: 2, +1/+1: 0}}}
