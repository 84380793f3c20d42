title: Mayhem needs a discard in the same turn
players:
  Alice:
    battlefield: [4 Wastes, Swamp, 2 Mountain]
    hand: [Mind Rot, {card: Spider-Islanders, as: one}, {card: Spider-Islanders, as: two}]
    graveyard: [{card: Spider-Islanders, as: old}]
  Bob: {}
script:
  - {cast: old, with: mayhem, refused: true}
  - {cast: Mind Rot, targets: [Alice]}
  - resolve: all
  - {cast: old, with: mayhem, refused: true}
  - {cast: one, with: mayhem}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - {cast: two, with: mayhem, refused: true}
---
title: A land with mayhem is played the turn it is discarded
players:
  Alice: {battlefield: [Putrid Imp], hand: [Oscorp Industries]}
  Bob: {}
script:
  - activate: Putrid Imp
  - resolve: all
  - play: Oscorp Industries
  - resolve: all
  - expect: {Alice: {life: 18, battlefield: 2}}
---
title: A discarded card that leaves the graveyard and comes back has no mayhem
cards:
  - {name: Churn, cost: "{0}", type: Instant,
     text: "Exile target card from a graveyard, then put it into its owner's graveyard."}
  - {name: Quick Toss, cost: "{0}", type: Instant, text: "Discard a card."}
players:
  Alice: {hand: [Spider-Islanders, Quick Toss, Churn], mana: RRRR}
  Bob: {}
script:
  - cast: Quick Toss
  - choose: Spider-Islanders
  - resolve: all
  - {cast: Spider-Islanders, with: mayhem, dry_run: true}
  - {cast: Churn, targets: [Spider-Islanders]}
  - resolve: all
  - {cast: Spider-Islanders, with: mayhem, refused: true}
