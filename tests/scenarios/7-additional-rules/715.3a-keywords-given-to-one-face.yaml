title: A keyword given to the creature card is not its Adventure's
players:
  Alice: {battlefield: [Deeproot Historian, 3 Island], hand: [Forest], graveyard: [Merfolk Secretkeeper]}
  Bob: {}
script:
  - {cast: Merfolk Secretkeeper, with: retrace, dry_run: true}
  - {cast: Venture Deeper, with: retrace, targets: [Bob], refused: true}
---
title: An Adventure has the keyword that instant cards are given, and its creature has not
players:
  Alice: {battlefield: ["Lier, Disciple of the Drowned", 3 Mountain], graveyard: [Bonecrusher Giant]}
  Bob: {}
script:
  - {cast: Bonecrusher Giant, with: flashback, refused: true}
  - {cast: Stomp, with: flashback, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 18}}
---
title: The Adventure of a permanent card has no retrace from Six
players:
  Alice: {battlefield: [Six, 3 Mountain], hand: [Forest], graveyard: [Bonecrusher Giant]}
  Bob: {}
script:
  - {cast: Stomp, with: retrace, targets: [Bob], refused: true}
  - {cast: Bonecrusher Giant, with: retrace}
---
title: A card that was given flashback has it for either half
players:
  Alice: {hand: [Recoup], graveyard: [Discovery // Dispersal], battlefield: [2 Mountain, 3 Island, 2 Swamp]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Recoup, targets: [Discovery // Dispersal], pay: [Mountain, Mountain]}
  - resolve: all
  - {cast: Dispersal, with: flashback}
---
title: The back of a modal double-faced card is judged alone (712.11c)
players:
  Alice: {battlefield: [Deeproot Historian, 9 Island, 4 Forest], hand: [Forest], graveyard: ["Jadzi, Oracle of Arcavios"]}
  Bob: {}
script:
  - {cast: Journey to the Oracle, with: retrace, refused: true}
