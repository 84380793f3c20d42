title: A wish brings nothing into a Commander game
format: commander
players:
  Alice: {command: ["Krenko, Mob Boss"], hand: [Burning Wish], sideboard: [Lava Spike], mana: RR}
  Bob: {}
script:
  - cast: Burning Wish
  - resolve: all
  - expect: {Alice: {hand: 0}}
---
title: A commander's creature types are found in a library
format: commander
players:
  Alice: {battlefield: [Path of Ancestry], hand: [Raging Goblin], library: [{card: "Krenko, Mob Boss", commander: true}]}
  Bob: {}
script:
  - cast: Raging Goblin
  - expect: {stack: 2}
---
title: Nothing is cast from outside a Commander game
format: commander
players:
  Alice: {command: ["Krenko, Mob Boss"], hand: [Wish], sideboard: [Shock], mana: RRRR}
  Bob: {}
script:
  - cast: Wish
  - resolve: all
  - {cast: Shock, targets: [Bob], refused: true}
---
title: In a pod, one combat can attack every opponent
format: commander
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant, Memnite]}
  Bob: {}
  Carol: {}
  Dave: {}
script:
  - attack: {Grizzly Bears: Bob, Hill Giant: Carol, Memnite: Dave}
  - go_to: main2
  - expect: {Bob: {life: 38}, Carol: {life: 37}, Dave: {life: 39}}
---
title: A commander that changes color keeps its identity
format: commander
players:
  Alice: {battlefield: [{card: "Krenko, Mob Boss", commander: true}, Command Tower], hand: [Deathlace], mana: B}
  Bob: {}
script:
  - {cast: Deathlace, targets: ["Krenko, Mob Boss"]}
  - resolve: all
  - expect: {Command Tower: {could_produce: R}}
---
title: Reminder text adds nothing to an identity
format: commander
cards:
  - {name: Tithe Lord, cost: "{W}", type: Legendary Creature — Human, pt: 1/1, text: "Extort (Whenever you cast a spell, you may pay {W/B}.)"}
players:
  Alice: {command: [Tithe Lord], battlefield: [Command Tower]}
  Bob: {}
script:
  - expect: {Command Tower: {could_produce: W}}
---
title: An Adventure's color is part of the identity
format: commander
players:
  Alice: {command: ["Kellan, Daring Traveler"], battlefield: [Command Tower]}
  Bob: {}
script:
  - expect: {Command Tower: {could_produce: WG}}
---
title: A game begins with the commander in its zone, 40 life and seven cards from the deck
format: commander
start: pregame
players:
  Alice: {command: ["Krenko, Mob Boss"]}
  Bob: {command: ["Isamaru, Hound of Konda"]}
script:
  - expect: {Alice: {life: 40, hand: 7, library: 33, command: 1, battlefield: 0}, "Krenko, Mob Boss": {zone: command, seen_by: [Alice, Bob]}}
