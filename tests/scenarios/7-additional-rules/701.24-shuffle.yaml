title: 701.24c (1) The library is shuffled though the card to go into it is gone
cards:
  - name: Trapdoor
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Destroy target permanent.
      {0}: Exile target permanent.
      {0}: Return target permanent to its owner's hand.
players:
  Alice: {battlefield: [Trapdoor, Dread]}
  Bob: {battlefield: [Tormod's Crypt]}
script:
  - {activate: Trapdoor, targets: [Dread]}
  - resolve: 1
  - {activate: Tormod's Crypt, targets: [Alice], by: Bob}
  - resolve: all
  - expect: {Alice: {exile: {Dread: 1}, library: 40}, cites: ["701.24a"]}
---
title: 701.24c (2) A spell with flashback that shuffles itself in is exiled, and the library shuffled
players:
  Alice: {hand: [Recoup], graveyard: [Black Sun's Zenith], mana: RRBB}
  Bob: {}
script:
  - {cast: Recoup, targets: [Black Sun's Zenith]}
  - resolve: all
  - {cast: Black Sun's Zenith, with: flashback, x: 0}
  - resolve: all
  - expect: {Alice: {exile: {Black Sun's Zenith: 1}, library: 40}, cites: ["701.24a"]}
---
title: 701.24d (1) Shuffling no cards into a library still shuffles it
players:
  Alice: {hand: [Loaming Shaman], mana: GGG}
  Bob: {graveyard: [Shock]}
script:
  - cast: Loaming Shaman
  - resolve: all
  - choose: Bob
  - choose: []
  - expect: {Bob: {graveyard: 1}, cites: ["701.24a"]}
---
title: 701.24g (1) A card put on top as the library is shuffled ends on top
cards:
  - name: Great Undoing
    cost: "{0}"
    type: Sorcery
    text: Sacrifice all creatures you control. Draw a card.
players:
  Alice: {battlefield: [Gravebane Zombie, Darksteel Colossus], hand: [Great Undoing]}
  Bob: {}
script:
  - cast: Great Undoing
  - resolve: all
  - expect:
      Alice: {hand: {Gravebane Zombie: 1}, library: {Darksteel Colossus: 1}}
      cites: ["701.24a"]
---
title: A found card stays out of the shuffle, which triggers though nothing else is there
cards:
  - name: Probe
    cost: "{1}"
    type: Artifact
    text: |-
      Whenever a player shuffles their library, that player loses 2 life.
players:
  Alice: {hand: [Vampiric Tutor], mana: B, filler: none, library: [Shock]}
  Bob: {battlefield: [Probe]}
script:
  - cast: Vampiric Tutor
  - resolve: all
  - expect: {Alice: {life: 16, library: {Shock: 1}}, Shock: {zone: library, seen_by: [Alice]}}
---
title: A found card that was revealed is known to all on top of the library
players:
  Alice: {hand: [Mystical Tutor], mana: U, library: [Forest, Shock]}
  Bob: {}
script:
  - cast: Mystical Tutor
  - resolve: all
  - expect: {Shock: {zone: library, seen_by: [Alice, Bob]}}
---
title: Two cards that each shuffle themselves in at once are two shuffles
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Sacrifice all creatures you control.
  - name: Probe
    cost: "{1}"
    type: Artifact
    text: |-
      Whenever a player shuffles their library, that player loses 2 life.
players:
  Alice: {battlefield: [Workbench, 2 Darksteel Colossus]}
  Bob: {battlefield: [Probe]}
script:
  - {activate: Workbench}
  - resolve: all
  - expect: {Alice: {life: 16, library: 42}}
