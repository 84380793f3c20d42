title: A new creature can't be enlisted
players:
  Alice: {battlefield: [Hexbane Tortoise, Hill Giant, {card: Craw Wurm, new: true}]}
  Bob: {}
script:
  - attack: [Hexbane Tortoise]
  - {choose: Craw Wurm, refused: true}
  - choose: Hill Giant
  - resolve: all
  - expect: {Hexbane Tortoise: {pt: 6/2}, Hill Giant: {tapped: true}}
