title: Freerunning needs an Assassin's combat damage, though it has since died
players:
  Alice: {battlefield: [Royal Assassin, Wastes, Island, Mountain], hand: [Eagle Vision, Shock]}
  Bob: {}
script:
  - {cast: Eagle Vision, with: freerunning, refused: true}
  - attack: [Royal Assassin]
  - go_to: main2
  - {cast: Shock, targets: [Royal Assassin]}
  - resolve: all
  - {cast: Eagle Vision, with: freerunning}
  - resolve: all
  - expect: {Alice: {hand: 3}}
