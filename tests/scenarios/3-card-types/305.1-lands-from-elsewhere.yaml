title: Titania, Nature's Force lets only Forests be played from the graveyard
players:
  Alice: {battlefield: ["Titania, Nature's Force"], graveyard: [Island, Taiga]}
  Bob: {}
script:
  - {play: Island, refused: "305.1"}
  - play: Taiga
  - expect: {Alice: {battlefield: {Taiga: 1}}}
---
title: A permission for historic lands looks at the land face of a double-faced card
players:
  Alice: {battlefield: ["Crystal Skull, Isu Spyglass"], library: [Blackbloom Rogue, Karakas]}
  Bob: {}
script:
  - {play: Blackbloom Bog, refused: "305.1"}
  - go_to: {turn: 3, step: main1}
  - play: Karakas
---
title: One use of a permission is for a land or a spell, not for both
cards:
  - {name: Old Cellar, cost: "{2}", type: Artifact,
     text: "Once during each of your turns, you may play a land or cast an artifact spell from your graveyard."}
players:
  Alice: {battlefield: [Old Cellar], graveyard: [Island, Ornithopter, Kobolds of Kher Keep]}
  Bob: {}
script:
  - {cast: Kobolds of Kher Keep, refused: "601.3"}
  - {cast: Ornithopter, dry_run: true}
  - play: Island
  - {cast: Ornithopter, refused: "601.3"}
---
title: Summer Bloom gives three more land plays
players:
  Alice: {battlefield: [2 Forest], hand: [Summer Bloom, 5 Island]}
  Bob: {}
script:
  - cast: Summer Bloom
  - resolve: all
  - play: Island
  - play: Island
  - play: Island
  - play: Island
  - {play: Island, refused: "305.2"}
---
title: Gix plays one land and casts the spells for nothing, as its ability resolves
players:
  Alice: {battlefield: ["Gix, Yawgmoth Praetor", 7 Swamp], hand: [3 Opt]}
  Bob: {library: [Island, Forest, Hill Giant]}
script:
  - {activate: "Gix, Yawgmoth Praetor", x: 3, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {battlefield: {Island: 1, Forest: 0, Hill Giant: 1}}, Bob: {exile: {Forest: 1}}}
  - {play: Forest, refused: true}
---
title: Hauken's Insight plays for nothing a card that its front face exiled
players:
  Alice: {battlefield: ["Jacob Hauken, Inspector", 6 Island], hand: [Hill Giant]}
  Bob: {}
script:
  - activate: "Jacob Hauken, Inspector"
  - resolve: all
  - choose: Hill Giant
  - choose: yes
  - cast: Hill Giant
  - expect: {stack: [Hill Giant], Alice: {tapped: {Island: 6}}}
