title: "610.3b: a source that has phased out still exiles"
players:
  Alice: {battlefield: [Vodalian Illusionist], hand: [Kitesail Freebooter], mana: BBUU}
  Bob: {hand: [Shock]}
script:
  - cast: Kitesail Freebooter
  - resolve: 1
  - {activate: Vodalian Illusionist, targets: [Kitesail Freebooter]}
  - resolve: all
  - expect: {Bob: {exile: 1}}
