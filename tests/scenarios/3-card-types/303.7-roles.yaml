title: A second Role of one controller replaces the first, which drains
players:
  Alice: {battlefield: [Grizzly Bears, 4 Wastes, 2 Mountain], hand: [2 Twisted Fealty]}
  Bob: {}
script:
  - {cast: Twisted Fealty, targets: [Grizzly Bears, Grizzly Bears]}
  - resolve: all
  - {cast: Twisted Fealty, targets: [Grizzly Bears, Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 3/3}, Bob: {life: 19}}
