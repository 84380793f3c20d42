title: Only its controller activates an ability, though another player owns the card
players:
  Alice: {battlefield: [{card: Prodigal Sorcerer, owner: Bob}]}
  Bob: {}
script:
  - {activate: Prodigal Sorcerer, targets: [Alice], by: Bob, refused: true}
  - {activate: Prodigal Sorcerer, targets: [Bob]}
  - expect: {stack: 1, Bob: {life: 20}}
  - resolve: all
  - expect: {Bob: {life: 19}}
