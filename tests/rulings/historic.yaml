title: A spell that is historic in two ways triggers once, and a Saga is historic
rulings: [e3mor4]
ability: Whenever you cast a historic spell
cards:
  - {name: Old Relic, type: Legendary Artifact, cost: "{0}", text: Flash}
  - {name: Old Tale, type: Enchantment — Saga, cost: "{0}", text: "I — You gain 1 life."}
script: [{cast: Old Tale}, {on_stack: 1}, {cast: Old Relic}, {on_stack: 2}, {cast: Free Instant}, {on_stack: 2}]
