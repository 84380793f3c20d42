title: Amassing again grows the same Army, and adds a type
players:
  Alice: {battlefield: [4 Wastes, Island, Swamp], hand: [Relentless Advance, Orcish Bowmasters]}
  Bob: {}
script:
  - cast: Relentless Advance
  - resolve: all
  - cast: Orcish Bowmasters
  - choose: Bob
  - resolve: all
  - expect: {Army: {pt: 4/4, is: [Zombie, Orc]}, Alice: {battlefield: {Army: 1}}}
---
title: Doubled Armies leave one with the counters
players:
  Alice: {battlefield: [Doubling Season, 3 Wastes, Island], hand: [Relentless Advance]}
  Bob: {}
script:
  - cast: Relentless Advance
  - resolve: all
  - expect: {Alice: {battlefield: {Army: 1}}, Army: {pt: 6/6}}
---
title: The amassed Army is the chosen one, even if it can't get counters
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Amass Orcs 2. You gain life equal to the amassed Army's power.
players:
  Alice: {battlefield: [Workbench, Solemnity, Changeling Outcast]}
  Bob: {}
script:
  - {activate: Workbench}
  - resolve: all
  - expect: {Alice: {life: 21, battlefield: 3}}
