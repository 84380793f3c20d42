title: A hidden card is linked to the creature's other ability
players:
  Alice:
    battlefield: [Wastes, Island, Mountain]
    hand: [Watcher for Tomorrow, Shock]
    library: [Forest, {card: Craw Wurm, as: wurm}]
  Bob: {}
script:
  - cast: Watcher for Tomorrow
  - choose: wurm
  - resolve: all
  - expect: {Alice: {exile: 1, library: 41}}
  - {cast: Shock, targets: [Watcher for Tomorrow]}
  - resolve: all
  - expect: {Alice: {hand: {Craw Wurm: 1}}}
