title: Mechanized Production copies nothing if the artifact leaves before it does
start: upkeep
players:
  Alice:
    mana: RR
    battlefield: [Sol Ring, {card: Mechanized Production, attached_to: Sol Ring}]
    hand: [Shatter]
  Bob: {}
script:
  - {cast: Shatter, targets: [Sol Ring]}
  - resolve: all
  - expect: {Alice: {battlefield: 0}}
---
title: Followed Footsteps copies the creature if the Aura left first
start: upkeep
players:
  Alice:
    mana: WWU
    battlefield: [Grizzly Bears, {card: Followed Footsteps, attached_to: Grizzly Bears}]
    hand: [Disenchant, Unsummon]
  Bob: {}
script:
  - {cast: Disenchant, targets: [Followed Footsteps]}
  - resolve: 1
  - {cast: Unsummon, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {battlefield: {Grizzly Bears: 1}}}
---
title: Followed Footsteps copies the creature if they left together
start: upkeep
players:
  Alice: {battlefield: [Grizzly Bears, {card: Followed Footsteps, attached_to: Grizzly Bears}]}
  Bob: {mana: UUUUUUU, hand: [Cyclonic Rift]}
script:
  - {cast: Cyclonic Rift, by: Bob, with: overload}
  - resolve: all
  - expect: {Alice: {battlefield: {Grizzly Bears: 1}, hand: 2}}
