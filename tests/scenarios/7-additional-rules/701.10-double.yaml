title: Doubling a negative power makes it more negative
players:
  Alice:
    battlefield: [Mightform Harmonizer, Grizzly Bears, 2 Wastes, Island, Forest]
    hand: [Befuddle, Forest, Giant Growth]
  Bob: {}
script:
  - {cast: Befuddle, targets: [Grizzly Bears]}
  - resolve: all
  - play: Forest
  - choose: Grizzly Bears
  - resolve: all
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {pt: -1/5}}
