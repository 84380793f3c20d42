title: Damage that is healed is removed
cards:
  - {name: Salve, cost: "{0}", type: Instant, text: "Heal all damage already dealt to target creature."}
players:
  Alice: {battlefield: [{card: Hill Giant, damage: 2}], hand: [Salve]}
  Bob: {}
script:
  - {cast: Salve, targets: [Hill Giant]}
  - resolve: all
  - expect: {Hill Giant: {damage: 0}}
