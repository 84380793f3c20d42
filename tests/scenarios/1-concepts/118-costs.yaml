title: 118.11 (1) A cost whose draw was skipped has still been paid
start: upkeep
players:
  Alice: {battlefield: [Psychic Vortex, Obstinate Familiar]}
  Bob: {}
script:
  - resolve: all
  - choose: yes
  - choose: yes
  - expect: {Alice: {hand: 0}, Psychic Vortex: {counters: {age: 1}}}
---
title: Ten oil counters are gathered from the Sylex and others
players:
  Alice:
    battlefield: [{card: The Filigree Sylex, counters: {oil: 4}}, {card: Grizzly Bears, counters: {oil: 6}}]
  Bob: {}
script:
  - {activate: The Filigree Sylex, targets: [Bob], ability: 3}
  - resolve: all
  - expect: {Bob: {life: 10}, Grizzly Bears: {counters: {oil: 0}}}
---
title: A wholly convoked spell had no mana spent on it
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Gather Courage]}
  Bob: {battlefield: [Vexing Bauble]}
script:
  - {cast: Gather Courage, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 2/2}}
---
title: Life can't be paid for abilities but mana abilities
players:
  Alice: {battlefield: [Karn's Sylex, Polluted Delta, Mana Confluence], hand: [Gitaxian Probe]}
  Bob: {}
script:
  - {activate: Polluted Delta, refused: true}
  - activate: Mana Confluence
  - choose: red
  - {cast: Gitaxian Probe, targets: [Bob], refused: true}
---
title: The land returned as a cost draws a card
players:
  Alice: {battlefield: [Tameshi, Reality Architect, Plains], graveyard: [Lotus Petal]}
  Bob: {}
script:
  - {activate: Tameshi, Reality Architect, targets: [Lotus Petal], x: 0}
  - resolve: all
  - expect: {Alice: {hand: 2, battlefield: {Lotus Petal: 1}}}
---
title: No life and no creature pays for a spell or an ability
players:
  Alice: {battlefield: [Mana Confluence, Ashnod's Altar, Grizzly Bears], hand: [Gut Shot]}
  Bob: {battlefield: [Angel of Jubilation]}
script:
  - {cast: Gut Shot, targets: [Bob], refused: true}
  - {activate: Ashnod's Altar, refused: true}
---
title: Unattaching is a cost
players:
  Alice: {battlefield: [Memnite, {card: Sunforger, attached_to: Memnite}], library: [Shock], mana: RW}
  Bob: {}
script:
  - {activate: Sunforger, ability: 1}
  - choose: Shock
  - choose: Bob
  - resolve: all
  - expect: {Bob: {life: 18}, Memnite: {pt: 1/1}}
---
title: No mana cost is an unpayable cost
cards:
  - {name: Priceless, type: Sorcery, text: You gain 1 life.}
players:
  Alice: {battlefield: [Forest], hand: [Priceless]}
  Bob: {}
script:
  - {cast: Priceless, refused: "118.6"}
---
title: Counters and energy as costs
cards:
  - {name: Cell, cost: "{0}", type: Artifact, text: "Remove two charge counters from this artifact, Pay {E}: You gain 3 life."}
players:
  Alice: {battlefield: [{card: Cell, counters: {charge: 3}}], counters: {energy: 2}}
  Bob: {}
script:
  - activate: Cell
  - {activate: Cell, refused: true}
  - resolve: all
  - expect: {Alice: {life: 23, counters: {energy: 1}}, Cell: {counters: {charge: 1}}}
