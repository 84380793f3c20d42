title: Cleanup discards to seven, and ends damage and pumps together
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Zap, cost: "{0}", type: Instant, text: Zap deals 2 damage to any target.}
  - {name: Boost, cost: "{0}", type: Instant, text: "Target creature gets +2/+3 until end of turn."}
players:
  Alice: {battlefield: [Cub], hand: [Boost, Zap, 9 Forest]}
  Bob: {}
script:
  - {cast: Boost, targets: [Cub]}
  - resolve: all
  - {cast: Zap, targets: [Cub]}
  - go_to: upkeep
  - expect: {Alice: {hand: 7}, Cub: {pt: 2/2, damage: 0}}
