title: A max speed ability works at speed 4 only, from the zone that it names
cards:
  - {name: Quick Zap, cost: "{0}", type: Instant, text: "Quick Zap deals 2 damage to any target."}
players:
  Alice: {graveyard: [Loxodon Surveyor], speed: 3, mana: CCC, hand: [Quick Zap]}
  Bob: {}
script:
  - {activate: Loxodon Surveyor, refused: true}
  - {cast: Quick Zap, targets: [Bob]}
  - resolve: all
  - activate: Loxodon Surveyor
  - resolve: all
  - expect: {Alice: {hand: 1, speed: 4}}
