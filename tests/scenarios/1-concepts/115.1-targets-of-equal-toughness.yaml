title: The targets of V.A.T.S. must have the same toughness, whatever their power
players:
  Alice: {hand: [V.A.T.S.], mana: BBBB}
  Bob: {battlefield: [Grizzly Bears, Hill Giant, Wall of Wood]}
script:
  - {cast: V.A.T.S., targets: [Grizzly Bears, Hill Giant], refused: true}
  - {cast: V.A.T.S., targets: [Hill Giant, Wall of Wood]}
  - resolve: all
  - expect: {Bob: {battlefield: {Grizzly Bears: 1}, graveyard: {Hill Giant: 1, Wall of Wood: 1}}}
