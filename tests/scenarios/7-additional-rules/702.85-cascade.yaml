title: Cascade may cast an Adventure, and puts the rest on the bottom
players:
  Alice:
    battlefield: [2 Wastes, Mountain, Forest]
    hand: [Bloodbraid Elf]
    library: [Forest, Craw Wurm, Bonecrusher Giant]
  Bob: {}
script:
  - cast: Bloodbraid Elf
  - choose: {option: Stomp}
  - choose: Bob
  - resolve: all
  - expect: {Bob: {life: 18}, Alice: {exile: 1, library: 42}}
---
title: Cascade can't cast a back face that costs too much
players:
  Alice:
    battlefield: [Wastes, Island, Forest]
    hand: [Shardless Agent]
    library: [Tangled Florahedron]
  Bob: {}
script:
  - cast: Shardless Agent
  - resolve: all
  - expect: {Alice: {battlefield: {Tangled Florahedron: 1}}}
---
title: Cascade casts a card with no cost, and X as zero
players:
  Alice:
    battlefield: [Wastes, Island, Forest]
    hand: [Shardless Agent]
    library: [Ancestral Vision]
  Bob: {}
script:
  - cast: Shardless Agent
  - choose: Alice
  - resolve: all
  - expect: {Alice: {hand: 3}}
---
title: A cascaded spell's additional cost must be paid
players:
  Alice: {battlefield: [Wastes, Island, Forest], hand: [Shardless Agent], library: [Village Rites]}
  Bob: {}
script:
  - cast: Shardless Agent
  - resolve: all
  - expect: {Alice: {library: {Village Rites: 1}, hand: 0}}
---
title: A cascaded spell may be kicked
players:
  Alice:
    battlefield: [5 Wastes, Island, Forest]
    hand: [Shardless Agent]
    library: [Burst Lightning]
  Bob: {}
script:
  - cast: Shardless Agent
  - choose: yes
  - choose: yes
  - choose: Bob
  - resolve: all
  - expect: {Bob: {life: 16}}
---
title: Averna takes a land from a cascade before the spell is cast
players:
  Alice:
    battlefield: ["Averna, the Chaos Bloom", 2 Mountain, 2 Forest]
    hand: [Bloodbraid Elf]
    library: [Island, Swamp, Grizzly Bears]
  Bob: {}
script:
  - cast: Bloodbraid Elf
  - resolve: 1
  - choose: Swamp
  - expect: {Swamp: {tapped: true}, Alice: {battlefield: {Island: 0}, exile: 0}, stack: [Grizzly Bears, Bloodbraid Elf]}
