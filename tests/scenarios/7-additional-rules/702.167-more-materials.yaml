title: 702.167c Each ability of each material can be activated once a turn
players:
  Alice: {battlefield: [The Enigma Jewel, 9 Island], graveyard: [2 Prodigal Sorcerer, Llanowar Elves, Millstone, Forest]}
  Bob: {}
script:
  - {activate: The Enigma Jewel, ability: craft}
  - resolve: all
  - expect: {Alice: {exile: 4, graveyard: {Forest: 1}}}
  - {activate: Locus of Enlightenment, ability: 1, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 18}}
---
title: 702.167a Each material stands for a different description
players:
  Alice: {battlefield: [Throne of the Grim Captain, 4 Island], graveyard: [Colossal Dreadmaw, Coral Merfolk, Changeling Outcast, Vampire Nighthawk, Runeclaw Bear]}
  Bob: {}
script:
  - {activate: Throne of the Grim Captain, ability: craft}
  - resolve: all
  - expect: {Alice: {exile: 4, graveyard: {Runeclaw Bear: 1}}}
---
title: 702.167a Two of a kind are not two materials
players:
  Alice: {battlefield: [Throne of the Grim Captain, 4 Island], graveyard: [2 Colossal Dreadmaw, Coral Merfolk, Vampire Nighthawk]}
  Bob: {}
script:
  - {activate: Throne of the Grim Captain, ability: craft, refused: 118.3}
