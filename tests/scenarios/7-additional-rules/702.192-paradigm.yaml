title: Paradigm repeats each turn, once for a name
players:
  Alice: {battlefield: [6 Wastes, 4 Swamp], hand: [2 Decorum Dissertation]}
  Bob: {}
script:
  - {cast: Decorum Dissertation, targets: [Bob]}
  - resolve: all
  - {cast: Decorum Dissertation, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {exile: 2}}
  - go_to: {turn: 3, step: main1}
  - choose: Bob
  - resolve: all
  - go_to: {turn: 5, step: main1}
  - choose: Bob
  - resolve: all
  - expect: {Bob: {life: 12}}
