title: Shroud stops its own controller too, on a player as on a permanent
cards:
  - {name: Mist, cost: "{0}", type: Creature — Beast, pt: 1/1, text: "Shroud, shroud"}
  - {name: Quick Zap, cost: "{0}", type: Instant, text: "Quick Zap deals 2 damage to any target."}
players:
  Alice: {battlefield: [Mist, 2 Ivory Mask], hand: [Quick Zap]}
  Bob: {}
script:
  - {cast: Quick Zap, targets: [Mist], refused: "702.18a"}
  - {cast: Quick Zap, targets: [Alice], refused: "601.2c"}
  - {cast: Quick Zap, targets: [Bob], dry_run: true}
