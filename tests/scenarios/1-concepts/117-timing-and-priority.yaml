title: Sorceries and creatures need an empty stack, but flash does not
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Zap, cost: "{0}", type: Instant, text: Zap deals 2 damage to any target.}
  - {name: Study, cost: "{0}", type: Sorcery, text: You draw a card.}
  - {name: Lurker, cost: "{0}", type: Creature — Beast, text: Flash, pt: 1/2}
players:
  Alice: {hand: [Zap, Study, Cub, Lurker, Forest]}
  Bob: {}
script:
  - {cast: Zap, targets: [Bob]}
  - {cast: Study, refused: "307.1"}
  - {cast: Cub, refused: "302.1"}
  - {play: Forest, refused: "305.1"}
  - {cast: Lurker, dry_run: true}
