title: A discovered card that is not cast goes to the hand
players:
  Alice:
    battlefield: [Primordial Gnawer, Mountain]
    hand: [Shock]
    library: [Craw Wurm, Divination]
  Bob: {}
script:
  - {cast: Shock, targets: [Primordial Gnawer]}
  - choose: no
  - resolve: all
  - expect: {Alice: {hand: {Divination: 1}, exile: 0, library: 41}}
