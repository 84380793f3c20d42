title: Frenzy and absorb are given to every Sliver
players:
  Alice: {battlefield: [Frenzy Sliver, Lymph Sliver]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Shock, targets: [Lymph Sliver], by: Bob}
  - resolve: all
  - attack: [Frenzy Sliver]
  - go_to: main2
  - expect: {Lymph Sliver: {damage: 1}, Bob: {life: 18}}
