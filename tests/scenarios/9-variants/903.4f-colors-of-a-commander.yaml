title: War Room costs a life for each color of both commanders, wherever they are
format: commander
players:
  Alice:
    battlefield: [War Room, 3 Wastes]
    command: ["Tymna the Weaver"]
    library: [Forest, {card: "Rograkh, Son of Rohgahh", commander: true}]
  Bob: {}
script:
  - {activate: War Room, ability: 2}
  - resolve: all
  - expect: {Alice: {life: 37, hand: 1}}
---
title: War Room costs no life with a colorless commander, and can't be used with none
format: commander
players:
  Alice: {battlefield: [War Room, 3 Wastes], command: ["Kozilek, Butcher of Truth"]}
  Bob: {battlefield: [War Room, 3 Wastes]}
script:
  - {activate: Bob's War Room, by: Bob, ability: 2, refused: "118.3"}
  - {activate: Alice's War Room, ability: 2}
  - resolve: all
  - expect: {Alice: {life: 40, hand: 1}}
---
title: The color chosen for a commander before the game is its color and identity in every zone
format: commander
start: pregame
players:
  Alice: {command: [The Prismatic Piper], battlefield: [Command Tower, 5 Wastes], library: [20 Forest]}
  Bob: {battlefield: [The Prismatic Piper], library: [20 Island]}
script:
  - choose: red
  - go_to: main1
  - expect: {Alice's The Prismatic Piper: {zone: command, colors: R}, Bob's The Prismatic Piper: {colors: ""}, Command Tower: {could_produce: R}}
  - cast: The Prismatic Piper
  - resolve: all
  - expect: {Alice's The Prismatic Piper: {colors: R}}
