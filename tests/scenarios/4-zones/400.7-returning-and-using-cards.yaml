title: All Suns' Dawn takes two cards of the same two colors, one as each
players:
  Alice: {battlefield: [5 Forest], hand: [All Suns' Dawn], graveyard: [2 Watchwolf]}
  Bob: {}
script:
  - {cast: All Suns' Dawn, targets: [Watchwolf, Watchwolf]}
  - resolve: all
  - expect: {Alice: {hand: {Watchwolf: 2}, exile: 1}}
---
title: Sudden Reclamation returns a land, though there is no creature card
players:
  Alice: {battlefield: [4 Forest], hand: [Sudden Reclamation]}
  Bob: {}
script:
  - cast: Sudden Reclamation
  - resolve: all
  - expect: {Alice: {hand: {Wastes: 1}}}
---
title: The creatures that Gruesome Menagerie returns enter together
players:
  Alice: {battlefield: [5 Swamp], hand: [Gruesome Menagerie], graveyard: [Soul Warden, Grizzly Bears, Essence Warden]}
  Bob: {}
script:
  - cast: Gruesome Menagerie
  - resolve: all
  - expect: {Alice: {life: 21, graveyard: 2}}
---
title: Grim Captain's Call goes on past a type that is missing
players:
  Alice: {battlefield: [3 Swamp], hand: [Grim Captain's Call], graveyard: [Vampire Nighthawk, Coral Merfolk, Grizzly Bears]}
  Bob: {}
script:
  - cast: Grim Captain's Call
  - resolve: all
  - expect: {Alice: {hand: 2, graveyard: {Grizzly Bears: 1}}}
---
title: Fell Shepherd returns only what has died this turn
players:
  Alice: {battlefield: [Fell Shepherd, Grizzly Bears, Swamp], graveyard: [Serra Angel]}
  Bob: {}
script:
  - {activate: Fell Shepherd, targets: [Fell Shepherd]}
  - resolve: all
  - attack: [Fell Shepherd]
  - go_to: main2
  - expect: {Alice: {hand: {Grizzly Bears: 1, Serra Angel: 0}}}
---
title: Territory Forge has the abilities of the card that it exiled
players:
  Alice: {battlefield: [5 Mountain], hand: [Territory Forge]}
  Bob: {battlefield: [Sol Ring]}
script:
  - cast: Territory Forge
  - resolve: all
  - choose: Sol Ring
  - activate: Territory Forge
  - expect: {Alice: {mana: CC}}
---
title: Tatsumasa comes back when its token dies
players:
  Alice: {battlefield: ["Tatsumasa, the Dragon's Fang", 8 Swamp], hand: [Terror]}
  Bob: {}
script:
  - {activate: "Tatsumasa, the Dragon's Fang", ability: 1}
  - resolve: all
  - {cast: Terror, targets: [Dragon]}
  - resolve: all
  - expect: {Alice: {exile: 0, battlefield: {"Tatsumasa, the Dragon's Fang": 1}}}
---
title: Wizard's Spellbook copies on a 20 every card that it has exiled
players:
  Alice: {battlefield: [Wizard's Spellbook], graveyard: [Chaplain's Blessing]}
  Bob: {}
script:
  - {activate: Wizard's Spellbook, targets: [Chaplain's Blessing]}
  - resolve: all
  - choose: {roll: 20}
  - expect: {Alice: {life: 25, exile: 1}}
---
title: Phyrexian Ingester grows by the exiled card's own size
players:
  Alice: {battlefield: [{card: Phyrexian Ingester, entering: true, as: ingester}]}
  Bob: {battlefield: [{card: Giant Spider, counters: {+1/+1: 2}}]}
script:
  - choose: Giant Spider
  - resolve: all
  - expect: {ingester: {pt: 5/7}}
---
title: Gonti lets the attacker's controller play the card, and pays a Treasure for casting it
players:
  Alice: {battlefield: [Grizzly Bears, Forest]}
  Bob: {library: [Shock]}
  Carol: {battlefield: ["Gonti, Night Minister"]}
script:
  - attack: {Grizzly Bears: Bob}
  - go_to: main2
  - expect: {Shock: {zone: exile, seen_by: [Alice]}}
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 16, graveyard: 1}, Alice: {battlefield: {Treasure: 1}}}
