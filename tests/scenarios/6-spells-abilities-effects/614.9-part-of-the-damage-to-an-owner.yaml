title: Personal Incarnation redirects the next 1 damage to its owner, whoever controls it
players:
  Alice: {battlefield: [{card: Personal Incarnation, owner: Bob}, Mountain], hand: [Lightning Bolt]}
  Bob: {}
script:
  - {cast: Lightning Bolt, targets: [Personal Incarnation]}
  - {activate: Personal Incarnation, by: Bob}
  - resolve: all
  - expect: {Alice: {life: 20}, Bob: {life: 19}, Personal Incarnation: {damage: 2}}
