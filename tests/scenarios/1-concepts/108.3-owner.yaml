title: Only what one both owns and controls is blinked
players:
  Alice:
    battlefield: [{card: Grizzly Bears, owner: Bob}, {card: Hill Giant, tapped: true}, 3 Wastes, 2 Plains]
    hand: [Yorion, Sky Nomad]
  Bob: {}
script:
  - cast: Yorion, Sky Nomad
  - {choose: [Grizzly Bears], refused: true}
  - resolve: all
  - expect: {Alice: {exile: 1}}
  - go_to: end
  - resolve: all
  - expect: {Hill Giant: {tapped: false}}
