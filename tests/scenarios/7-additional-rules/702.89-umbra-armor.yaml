title: Umbra armor takes a destruction, and heals, but is no help against shrinking
players:
  Alice:
    battlefield: [{card: Grizzly Bears, damage: 3}, {card: Boar Umbra, attached_to: Grizzly Bears}, 2 Wastes, 2 Plains]
    hand: [Wrath of God]
  Bob: {}
script:
  - cast: Wrath of God
  - resolve: all
  - expect: {Grizzly Bears: {damage: 0, tapped: false, pt: 2/2}, Alice: {graveyard: {Boar Umbra: 1}}}
