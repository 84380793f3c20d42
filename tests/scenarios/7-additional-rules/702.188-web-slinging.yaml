title: Web-slinging returns a tapped creature
players:
  Alice:
    battlefield: [Grizzly Bears, {card: Hill Giant, tapped: true}, Plains]
    hand: [Spider-Man, Web-Slinger]
  Bob: {}
script:
  - {cast: Spider-Man, Web-Slinger, with: web-slinging}
  - resolve: all
  - expect: {Alice: {hand: {Hill Giant: 1}}}
