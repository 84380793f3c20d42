title: Madness ignores timing, and an uncast card reaches the graveyard
players:
  Alice: {battlefield: [2 Wastes, Swamp], hand: [Mind Rot]}
  Bob: {battlefield: [Swamp], hand: [2 Kitchen Imp]}
script:
  - {cast: Mind Rot, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {battlefield: {Kitchen Imp: 1}, graveyard: 1, exile: 0}}
---
title: A card discarded in the cleanup step can be cast for its madness cost
players:
  Alice: {battlefield: [Swamp], hand: [Kitchen Imp, 7 Wastes]}
  Bob: {}
script:
  - go_to: {turn: 2, step: upkeep}
  - choose: Kitchen Imp
  - expect: {Alice: {battlefield: {Kitchen Imp: 1}}}
---
title: Madness works through an effect that exiles cards on their way to a graveyard
players:
  Alice: {battlefield: [Rest in Peace, 2 Mountain], hand: [Fiery Temper, Faithless Looting]}
  Bob: {}
script:
  - cast: Faithless Looting
  - choose: [Fiery Temper, Wastes]
  - choose: {order: [Fiery Temper]}
  - choose: Bob
  - resolve: all
  - expect: {Bob: {life: 17}}
---
title: Madness pays cost increases
players:
  Alice: {hand: [Fiery Temper, Faithless Looting], mana: CRR}
  Bob: {battlefield: [Thalia, Guardian of Thraben]}
script:
  - cast: Faithless Looting
  - choose: [Fiery Temper, Wastes]
  - resolve: all
  - expect: {Bob: {life: 20}, Alice: {graveyard: {Fiery Temper: 1}}}
---
title: Madness makes it X damage
players:
  Alice: {battlefield: [6 Mountain, Putrid Imp], hand: [Avacyn's Judgment]}
  Bob: {}
script:
  - activate: Putrid Imp
  - choose: 5
  - choose: [Bob]
  - resolve: all
  - expect: {Bob: {life: 15}}
---
title: A Vampire card in hand has madness
players:
  Alice: {battlefield: [3 Swamp, Putrid Imp, Falkenrath Gorger], hand: [Barony Vampire]}
  Bob: {}
script:
  - activate: Putrid Imp
  - resolve: all
  - expect: {Alice: {battlefield: {Barony Vampire: 1}, tapped: 3}}
---
title: The madness cost was paid (702.35a)
players:
  Alice: {battlefield: [Putrid Imp, 2 Swamp], hand: [Grave Scrabbler], graveyard: [Memnite]}
  Bob: {}
script:
  - activate: Putrid Imp
  - choose: yes
  - resolve: all
  - expect: {Alice: {hand: {Memnite: 1}, battlefield: {Grave Scrabbler: 1}}}
---
title: A madness card that goes uncast is still the discarded card
cards:
  - {name: Reclaimer, cost: "{0}", type: Creature — Beast, pt: 1/1,
     text: "Whenever you discard a card, you may return that card to your hand."}
  - {name: Quick Toss, cost: "{0}", type: Instant, text: "Discard a card."}
players:
  Alice: {battlefield: [Reclaimer], hand: [Fiery Temper, Quick Toss]}
  Bob: {}
script:
  - cast: Quick Toss
  - choose: {order: [Reclaimer, Fiery Temper]}
  - resolve: all
  - expect: {Alice: {hand: {Fiery Temper: 1}}}
