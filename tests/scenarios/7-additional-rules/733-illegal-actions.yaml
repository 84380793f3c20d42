title: A spell that can't be paid for is undone, triggers nothing, and may be cast again
players:
  Alice: {battlefield: [Monastery Swiftspear, Mountain, City of Brass], hand: [Blaze]}
  Bob: {}
script:
  - {cast: Blaze, x: 5, targets: [Bob], refused: true}
  - expect: {stack: 0, priority: Alice, Alice: {hand: 1, tapped: 0, life: 20, mana: ""}}
  - {cast: Blaze, x: 1, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 19}, Monastery Swiftspear: {pt: 2/3}}
