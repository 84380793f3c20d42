title: Modes that must target different players are as many as there are players
players:
  Alice: {battlefield: [Vindictive Lich, Mountain], hand: [Shock]}
  Bob: {hand: [2 Opt]}
  Carol: {hand: [2 Opt]}
script:
  - {cast: Shock, targets: [Vindictive Lich]}
  - resolve: all
  - {choose: {modes: [1, 2, 3]}, refused: "603.1a"}
  - choose: {modes: [2, 3]}
  - choose: Bob
  - expect: {Bob: {hand: 0, life: 20}, Carol: {hand: 2, life: 15}}
---
title: Shadrix has two modes or none
players:
  Alice: {battlefield: [Shadrix Silverquill]}
  Bob: {}
script:
  - go_to: begin_combat
  - {choose: {modes: [2]}, refused: true}
  - choose: {modes: [1, 2]}
  - choose: Alice
  - resolve: all
  - expect: {Alice: {battlefield: {Inkling: 1}}, Bob: {life: 19, hand: 1}}
---
title: All four conditions count, even from before the permanent was there
cards:
  - {name: Well, cost: "{0}", type: Artifact, text: "Waterbend {1}: You gain 1 life."}
  - {name: Quake, cost: "{0}", type: Instant, text: "Earthbend 1."}
  - {name: Gust, cost: "{0}", type: Instant, text: "Airbend target creature."}
  - {name: Rouse, cost: "{0}", type: Enchantment, text: "Creatures you control have haste."}
players:
  Alice: {battlefield: [Well, Rouse, 2 Island, Mountain, Forest, Plains], hand: [Avatar Aang, Quake, Gust]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {activate: Well, pay: [Island]}
  - resolve: all
  - cast: Avatar Aang
  - resolve: all
  - {cast: Quake, targets: [Forest]}
  - resolve: all
  - {cast: Gust, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {hand: 2, battlefield: {"Aang, Master of Elements": 0}}}
  - attack: [Avatar Aang]
  - resolve: all
  - expect: {Alice: {hand: 3, battlefield: {"Aang, Master of Elements": 1}}}
