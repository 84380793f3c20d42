title: Exalted counts declared attackers only
players:
  Alice: {battlefield: [2 Sigiled Behemoth, Hanweir Garrison]}
  Bob: {}
script:
  - attack: [Hanweir Garrison]
  - resolve: all
  - expect: {Hanweir Garrison: {pt: 4/5}}
