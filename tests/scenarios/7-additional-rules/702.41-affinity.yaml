title: Affinity and improvise
cards:
  - {name: Relic, cost: "{0}", type: Artifact}
  - {name: Engine, cost: "{4}", type: Artifact, text: "Affinity for artifacts\nImprovise"}
players:
  Alice: {battlefield: [2 Relic], hand: [Engine]}
  Bob: {}
script:
  - cast: Engine
  - expect: {Alice: {tapped: 2}}
