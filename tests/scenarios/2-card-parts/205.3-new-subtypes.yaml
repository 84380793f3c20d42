title: A changeling has a custom set's creature types, and not its artifact types
cards:
  - {name: Borogove Chief, cost: "{1}", type: Creature — Borogove, pt: 1/1,
     text: "Other Borogoves you control get +1/+1.\nThingummies you control have flying."}
  - {name: Plain Thingummy, cost: "{1}", type: Artifact — Thingummy}
players:
  Alice: {battlefield: [Borogove Chief, Plain Thingummy, Universal Automaton]}
  Bob: {}
script:
  - expect: {Universal Automaton: {pt: 2/2, lacks: [flying]}, Plain Thingummy: {has: [flying]}}
---
title: A new creature type that only a token has can be chosen, and is lost to a change of type
cards:
  - {name: Rath Nest, cost: "{0}", type: Sorcery, text: Create a 1/1 green Mome creature token.}
  - {name: Whistle, cost: "{0}", type: Instant,
     text: "Choose a creature type. Creatures of the chosen type get +2/+2 until end of turn."}
  - {name: Hex, cost: "{0}", type: Instant, text: Target creature becomes a Frog until end of turn.}
players:
  Alice: {hand: [Rath Nest, Whistle, Hex]}
  Bob: {}
script:
  - cast: Rath Nest
  - resolve: all
  - cast: Whistle
  - resolve: all
  - choose: Mome
  - expect: {Mome: {pt: 3/3}}
  - {cast: Hex, targets: [Mome]}
  - resolve: all
  - expect: {Frog: {is_not: [Mome]}}
