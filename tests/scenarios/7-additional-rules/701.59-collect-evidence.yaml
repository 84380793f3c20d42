title: Evidence must come to enough mana value
players:
  Alice: {battlefield: [Forensic Researcher], graveyard: [Lightning Bolt, Grizzly Bears, Forest]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {activate: Forensic Researcher, targets: [Hill Giant], ability: 2}
  - {choose: [Grizzly Bears, Forest], refused: true}
  - choose: [Grizzly Bears, Lightning Bolt]
  - resolve: all
  - expect: {Alice: {exile: 2}, Hill Giant: {tapped: true}}
---
title: With evidence, the strongest goes
players:
  Alice: {battlefield: [Wastes, Swamp], hand: [Extract a Confession], graveyard: [Craw Wurm]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - cast: Extract a Confession
  - choose: yes
  - {choose: Grizzly Bears, by: Bob, refused: true}
  - resolve: all
  - expect: {Bob: {graveyard: {Hill Giant: 1}}}
---
title: Evidence widens the search
players:
  Alice:
    battlefield: [Forest]
    hand: [Analyze the Pollen]
    graveyard: [Craw Wurm, Grizzly Bears]
    library: [Hill Giant]
  Bob: {}
script:
  - cast: Analyze the Pollen
  - choose: yes
  - choose: Hill Giant
  - resolve: all
  - expect: {Alice: {hand: {Hill Giant: 1}, exile: 2}}
---
title: With evidence, a creature just destroyed can be hunted down
players:
  Alice: {battlefield: [3 Wastes, 2 Swamp], hand: [Deadly Cover-Up], graveyard: [Craw Wurm]}
  Bob: {battlefield: [Grizzly Bears], hand: [Grizzly Bears], library: [Grizzly Bears]}
script:
  - cast: Deadly Cover-Up
  - choose: yes
  - resolve: all
  - expect: {Bob: {exile: 3, hand: {Wastes: 1}}}
---
title: 701.59a Evidence for a mana ability is found among many cards that are worth nothing
cards:
  - {name: Casket, cost: "{0}", type: Artifact, text: "{T}, Collect evidence 3: Add {G}."}
  - {name: Ox, cost: "{2}", type: Creature — Ox, pt: 3/3}
  - {name: Cub, cost: "{G}", type: Creature — Bear, pt: 1/1}
players:
  Alice: {battlefield: [Casket], hand: [Cub], graveyard: [Ox, 40 Forest, Ox, 40 Island]}
  Bob: {}
script:
  - cast: Cub
  - expect: {Alice: {exile: 2}}
---
title: Too little evidence can't be collected, even by choice
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: You may collect evidence 3. If you do, you gain 1 life.
players:
  Alice: {battlefield: [Workbench], graveyard: [Grizzly Bears]}
  Bob: {}
script:
  - {activate: Workbench}
  - resolve: all
  - expect: {Alice: {life: 20, graveyard: 1}}
