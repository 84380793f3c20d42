title: The Ring gains its abilities in order, for its bearer
players:
  Alice: {battlefield: [Grizzly Bears, 4 Island], hand: [4 Birthday Escape]}
  Bob: {battlefield: [Hill Giant, Wall of Wood]}
script:
  - cast: Birthday Escape
  - resolve: all
  - cast: Birthday Escape
  - resolve: all
  - cast: Birthday Escape
  - resolve: all
  - expect: {Grizzly Bears: {is: legendary}}
  - attack: [Grizzly Bears]
  - choose: Wastes
  - resolve: all
  - {block: {Hill Giant: Grizzly Bears}, refused: true}
  - block: {Wall of Wood: Grizzly Bears}
  - go_to: main2
  - expect: {Bob: {graveyard: 1}, Alice: {graveyard: 4}}
  - go_to: {turn: 3, step: main1}
  - cast: Birthday Escape
  - resolve: all
  - attack: [Grizzly Bears]
  - go_to: {turn: 3, step: main2}
  - expect: {Bob: {life: 15}}
---
title: A creature stops being a Ring-bearer for good when another player takes it
players:
  Alice: {battlefield: [Grizzly Bears, Island], hand: [Birthday Escape]}
  Bob: {battlefield: [3 Wastes, 2 Mountain], hand: [Act of Aggression]}
script:
  - cast: Birthday Escape
  - resolve: all
  - {cast: Act of Aggression, targets: [Grizzly Bears], by: Bob}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Grizzly Bears: {controller: Alice, is_not: legendary}}
---
title: The Ring tempts a player who has no creature
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: The Ring tempts you.
      Whenever the Ring tempts you, you gain 1 life.
players:
  Alice: {battlefield: [Workbench]}
  Bob: {}
script:
  - {activate: Workbench}
  - resolve: all
  - expect: {Alice: {life: 21}}
---
title: A copy of a Ring-bearer is none
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: The Ring tempts you.
      {0}: Create a token that's a copy of target creature.
  - name: Old Ox
    cost: "{1}"
    type: Creature — Ox
    pt: 2/2
    text: |-
      This creature has flying as long as it's your Ring-bearer.
players:
  Alice: {battlefield: [Workbench, Old Ox]}
  Bob: {}
script:
  - {activate: Workbench, ability: 1}
  - resolve: all
  - {activate: Workbench, ability: 2, targets: [Old Ox]}
  - resolve: all
  - expect: {Old Ox: {is: [legendary], has: [flying]}}
  - expect: {Old Ox: {is: [token], is_not: [legendary], lacks: [flying]}}
---
title: A phased-out Ring-bearer ceases to be one when another is chosen
players:
  Alice: {battlefield: ['Boromir, Warden of the Tower', Grizzly Bears, Hill Giant], hand: [Birthday Escape, Slip Out the Back], mana: UU}
  Bob: {}
script:
  - cast: Birthday Escape
  - {choose: Grizzly Bears}
  - resolve: all
  - {cast: Slip Out the Back, targets: [Grizzly Bears]}
  - resolve: all
  - activate: 'Boromir, Warden of the Tower'
  - {choose: Hill Giant}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {Hill Giant: {is: [legendary]}, Grizzly Bears: {is_not: [legendary]}}
---
title: With no creature to choose, a land that is the Ring-bearer stays so
players:
  Alice: {battlefield: ['Boromir, Warden of the Tower', Mutavault, 3 Wastes], hand: [Birthday Escape], mana: U}
  Bob: {}
script:
  - cast: Birthday Escape
  - {activate: Mutavault, ability: 2, pay: [Wastes]}
  - resolve: 1
  - {choose: Mutavault}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - activate: 'Boromir, Warden of the Tower'
  - resolve: all
  - {activate: Mutavault, ability: 2}
  - resolve: all
  - expect: {Mutavault: {is: [legendary]}}
---
title: The source of the Ring's abilities is the emblem, not the enchantment that tempted
start: upkeep
players:
  Alice: {battlefield: [Hill Giant, 2 Call of the Ring]}
  Bob: {battlefield: [3 Forest], hand: [Green Slime]}
script:
  - resolve: all
  - attack: [Hill Giant]
  - expect: {stack: 1}
  - {cast: Green Slime, by: Bob}
  - resolve: all
  - expect: {Alice: {battlefield: {Call of the Ring: 2}, graveyard: 1}}
