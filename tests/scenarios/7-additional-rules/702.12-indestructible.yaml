title: Indestructible ignores lethal damage and destruction, until it is lost
cards:
  - {name: Anvil, cost: "{0}", type: Creature — Beast, pt: 1/1,
     text: "Indestructible, indestructible"}
  - {name: Soften, cost: "{0}", type: Instant,
     text: "Target creature loses indestructible until end of turn."}
  - {name: Quick Zap, cost: "{0}", type: Instant, text: "Quick Zap deals 2 damage to any target."}
  - {name: Quick Ruin, cost: "{0}", type: Instant, text: "Destroy target permanent."}
players:
  Alice: {battlefield: [Anvil], hand: [Quick Zap, Quick Ruin, Soften]}
  Bob: {}
script:
  - {cast: Quick Zap, targets: [Anvil]}
  - {cast: Quick Ruin, targets: [Anvil]}
  - resolve: all
  - expect: {Anvil: {damage: 2}}
  - {cast: Soften, targets: [Anvil]}
  - resolve: all
  - expect: {Anvil: {zone: graveyard}}
