title: For Mirrodin and job select bring their own bearers
players:
  Alice: {battlefield: [5 Wastes, Mountain], hand: [Vulshok Splitter, Monk's Fist]}
  Bob: {}
script:
  - cast: Vulshok Splitter
  - resolve: all
  - cast: Monk's Fist
  - resolve: all
  - expect: {Rebel: {pt: 4/2}, Hero: {pt: 2/1, is: Monk, colors: ""}}
