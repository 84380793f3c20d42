title: A Powerstone's mana pays for anything but a nonartifact spell, and its copy enters untapped
rulings: [wh4a2v, egd3ee, xl7ke5]
ability: create.* Powerstone
face: front
cards:
  - {name: Small Relic, type: Artifact, cost: "{1}"}
  - {name: Small Shrine, type: Enchantment, cost: "{1}", text: "{1}: You gain 1 life."}
Alice: {battlefield: [Small Shrine], hand: [Small Shrine]}
given: [use, resolve, {expect: {Alice's Powerstone: {tapped: true}}}]
script:
  - {do: Create a token that's a copy of target artifact., targets: Powerstone}
  - resolve
  - expect: {Powerstone: {tapped: false, is: artifact, could_produce: C}}
  - {cast: Small Shrine, pay: Powerstone, legal: no}
  - {cast: Small Relic, pay: Powerstone, legal: yes}
  - {activate: Small Shrine, pay: Powerstone}
