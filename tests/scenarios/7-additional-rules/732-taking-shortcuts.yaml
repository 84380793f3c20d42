title: 732.5 (1) Nobody has to use an ability that would break a mandatory loop
cards:
  - name: Restless Gear
    cost: "{1}"
    type: Artifact
    text: Whenever you control an artifact, untap this artifact.
players:
  Alice: {hand: [Restless Gear], mana: C}
  Bob: {battlefield: [Seal of Cleansing]}
script:
  - cast: Restless Gear
  - resolve: all
  - expect: {winner: draw, Bob: {battlefield: {Seal of Cleansing: 1}}, cites: ["104.4b"]}
---
title: Nobody has to pay to stop a loop that goes on unless they do
cards:
  - name: Toll Gear
    cost: "{0}"
    type: Artifact
    text: |-
      Whenever you control an artifact, if this artifact is untapped, you gain 1 life unless you pay {1}.
players:
  Alice: {battlefield: [Forest], hand: [Toll Gear]}
  Bob: {}
script:
  - cast: Toll Gear
  - resolve: all
  - expect: {winner: draw, Forest: {tapped: false}}
---
title: 732.2a (1) One proposal makes thousands of tokens
players:
  Alice: {battlefield: [Grizzly Bears, {card: Presence of Gond, attached_to: Grizzly Bears}]}
  Bob: {battlefield: [Intruder Alarm]}
script:
  - repeat: 1000000
    do: [{activate: Grizzly Bears}, {resolve: all}]
    shorten: {Bob: 0}
    refused: "732.2c"
  - repeat: 1999
    do: [{activate: Grizzly Bears}, {resolve: all}]
  - activate: Grizzly Bears
  - resolve: 1
  - expect:
      Alice: {battlefield: {Elf: 2000}}
      stack: [Intruder Alarm]
      events: {entered: 2000}
      cites: ["732.2a", "732.2c"]
---
title: 732.2b (1) A player who is told to go stops the passing at the beginning of combat
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Mountain], hand: [Into the Fray]}
start: draw
script:
  - go_to: begin_combat
  - {cast: Into the Fray, by: Bob, targets: [Grizzly Bears]}
  - expect: {step: begin_combat, stack: [Into the Fray]}
  - go_to: end
  - expect: {Bob: {life: 18}}
---
title: An opponent shortens a loop, and acts where it now ends
players:
  Alice: {battlefield: [Grizzly Bears, {card: Presence of Gond, attached_to: Grizzly Bears}]}
  Bob: {battlefield: [Intruder Alarm, Mountain], hand: [Shock]}
script:
  - repeat: 1000000
    do: [{activate: Grizzly Bears}, {resolve: all}]
    shorten: {Bob: 3}
  - expect: {Alice: {battlefield: {Elf: 3}}, stack: [Grizzly Bears], priority: Bob}
  - {cast: Shock, by: Bob, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {battlefield: {Elf: 4, Grizzly Bears: 0}}, cites: ["732.2b"]}
---
title: Whoever shortens a loop may not then just let it go on
players:
  Alice: {battlefield: [Grizzly Bears, {card: Presence of Gond, attached_to: Grizzly Bears}]}
  Bob: {battlefield: [Intruder Alarm]}
script:
  - repeat: 10
    do: [{activate: Grizzly Bears}, {resolve: all}]
    shorten: {Bob: 3}
    refused: "732.2c"
  - resolve: all
  - expect: {Alice: {battlefield: {Elf: 0}}}
---
title: A million rounds of mana and life are taken at once
cards:
  - {name: Spring, type: Artifact, cost: "{1}", text: "{0}: You gain 2 life."}
players:
  Alice: {battlefield: [Spring, Basalt Monolith, "Kinnan, Bonder Prodigy"], hand: [Blaze], mana: R}
  Bob: {life: 900}
script:
  - repeat: 1000000
    do: [{activate: Spring}, {resolve: 1}]
  - repeat: 900
    do: [{activate: Basalt Monolith, ability: 1}, {activate: Basalt Monolith, ability: 2}, {resolve: 1}]
  - expect: {Alice: {life: 2000020}, cites: ["732.2c"]}
  - {cast: Blaze, x: 900, targets: [Bob]}
  - resolve: all
  - expect: {winner: Alice}
---
title: Rounds that are taken at once stop for an ability that is waiting for a number
cards:
  - {name: Spring, type: Artifact, cost: "{1}", text: "{0}: You gain 1 life."}
  - name: Brim
    type: Enchantment
    cost: "{1}"
    text: When you have 5000 or more life, sacrifice this enchantment. If you do, you lose 4000 life.
players:
  Alice: {battlefield: [Spring, Brim]}
  Bob: {}
script:
  - repeat: 6000
    do: [{activate: Spring}, {resolve: all}]
  - expect: {Alice: {life: 2020, graveyard: {Brim: 1}}}
---
title: A loop ends with the game, however many rounds were proposed
cards:
  - {name: Sling, type: Artifact, cost: "{1}", text: "{0}: Each opponent loses 3 life."}
players:
  Alice: {battlefield: [Sling]}
  Bob: {life: 100000}
script:
  - repeat: 1000000
    do: [{activate: Sling}, {resolve: 1}]
  - expect: {winner: Alice, Bob: {life: -2}}
---
title: A round with a coin in it is no shortcut
cards:
  - {name: Penny, type: Artifact, cost: "{1}", text: "{0}: Flip a coin. If you win the flip, you gain 1 life."}
players:
  Alice: {battlefield: [Penny]}
  Bob: {}
script:
  - {repeat: 50, do: [{activate: Penny}, {resolve: 1}], refused: "732.2a"}
  - expect: {Alice: {life: 20}}
---
title: 732.3 (1) The active player can't keep answering an answer that undoes their action
cards:
  - {name: Hopper, type: Creature — Frog, cost: "{1}", pt: 1/1, text: "{0}: This creature gains flying."}
  - {name: Anchor, type: Artifact, cost: "{1}", text: "{0}: Target creature loses flying."}
players:
  Alice: {battlefield: [Hopper]}
  Bob: {battlefield: [Anchor]}
script:
  - repeat: 2
    do: &round
      - activate: Hopper
      - resolve: 1
      - {activate: Anchor, by: Bob, targets: [Hopper]}
      - resolve: 1
    refused: "732.3"
  - {repeat: 1, do: *round}
  - expect: {Hopper: {lacks: [flying]}}
