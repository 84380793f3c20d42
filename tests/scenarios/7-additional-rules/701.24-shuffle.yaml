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
