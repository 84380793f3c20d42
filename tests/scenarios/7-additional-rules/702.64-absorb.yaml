title: Each absorb takes its share from each source, each time
cards:
  - {name: Sponge, cost: "{0}", type: Creature — Beast, pt: 1/9, text: "Absorb 1, absorb 1"}
  - {name: Quick Zap, cost: "{0}", type: Instant, text: "Quick Zap deals 2 damage to any target."}
players:
  Alice: {battlefield: [Sponge], hand: [Quick Zap]}
  Bob: {battlefield: [Hill Giant, Craw Wurm]}
script:
  - attack: [Sponge]
  - block: {Hill Giant: Sponge, Craw Wurm: Sponge}
  - go_to: main2
  - expect: {Sponge: {damage: 5}}
  - {cast: Quick Zap, targets: [Sponge]}
  - resolve: all
  - expect: {Sponge: {damage: 5}}
