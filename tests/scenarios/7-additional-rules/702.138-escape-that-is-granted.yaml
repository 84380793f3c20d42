title: Underworld Breach casts a card again and again, for its cost and three other cards
players:
  Alice: {battlefield: [Underworld Breach, 3 Mountain], graveyard: [Shock, 8 Forest]}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 16}, Alice: {graveyard: 3, exile: 6, tapped: 2}}
  - {cast: Shock, targets: [Bob], refused: "118.3"}
  - go_to: end
  - resolve: all
  - expect: {Alice: {graveyard: {Underworld Breach: 1}}}
---
title: Under Underworld Breach, a card with no mana cost can't escape, and a half costs its own
players:
  Alice:
    battlefield: [Underworld Breach, 2 Mountain]
    graveyard: [Ancestral Vision, Bonecrusher Giant, 3 Forest]
  Bob: {}
script:
  - {cast: Ancestral Vision, with: escape, targets: [Alice], refused: true}
  - {cast: Stomp, with: escape, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 18}}
---
title: A card with its own escape may use the cost that Underworld Breach gives
players:
  Alice: {battlefield: [Underworld Breach, 2 Mountain, Swamp], graveyard: [Phoenix of Ash, 3 Forest]}
  Bob: {}
script:
  - {cast: Phoenix of Ash, with: escape}
  - resolve: all
  - expect: {Phoenix of Ash: {counters: {+1/+1: 1}}}
---
title: A card discarded for an additional cost may be exiled for Underworld Breach's escape cost
players:
  Alice:
    battlefield: [Underworld Breach, 2 Mountain]
    hand: [Island]
    graveyard: [Tormenting Voice, 2 Forest]
  Bob: {}
script:
  - cast: Tormenting Voice
  - expect: {Alice: {hand: 0, graveyard: 0, exile: {Island: 1, Forest: 2}}}
---
title: A sacrificed token, or a card that madness takes, is not there to be exiled for escape
players:
  Alice:
    battlefield: [Underworld Breach, 2 Mountain, Swamp, {token: 1/1 red Goblin creature}]
    hand: [Fiery Temper]
    graveyard: [Tormenting Voice, Village Rites, Forest]
  Bob: {}
script:
  - {cast: Tormenting Voice, refused: "118.3"}
  - {cast: Village Rites, refused: "118.3"}
