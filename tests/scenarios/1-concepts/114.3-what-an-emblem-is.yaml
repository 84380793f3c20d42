title: An emblem works from the command zone, and is no permanent
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Oath, cost: "{0}", type: Sorcery, text: "You get an emblem with \"Creatures you control get +1/+1.\""}
  - {name: Census, cost: "{0}", type: Sorcery, text: "You gain 1 life for each permanent you control."}
  - {name: Wipe, cost: "{0}", type: Sorcery, text: "Exile all noncreature permanents."}
players:
  Alice: {battlefield: [Cub], hand: [Oath, Census, Wipe]}
  Bob: {}
script:
  - cast: Oath
  - resolve: all
  - cast: Census
  - resolve: all
  - cast: Wipe
  - resolve: all
  - expect: {Cub: {pt: 3/3}, Alice: {life: 21}}
---
title: An emblem has neither the color nor the type of what made it
cards:
  - {name: Oath, cost: "{R}", type: Creature — Shaman, pt: 1/1, text: "Lifelink\n{0}: You get an emblem with \"At the beginning of your end step, this emblem deals 1 damage to any target.\""}
  - {name: Knight, cost: "{0}", type: Creature — Knight, pt: 2/2, text: "Protection from red, protection from creatures"}
players:
  Alice: {battlefield: [Oath]}
  Bob: {battlefield: [Knight]}
script:
  - activate: Oath
  - resolve: all
  - go_to: end
  - choose: Knight
  - resolve: all
  - expect: {Knight: {damage: 1}, Alice: {life: 20}}
---
title: A white planeswalker's emblem can target a creature with protection from white
players:
  Alice: {battlefield: [{card: "Teferi, Hero of Dominaria", counters: {loyalty: 9}}]}
  Bob: {battlefield: [Black Knight]}
script:
  - {activate: "Teferi, Hero of Dominaria", ability: 3}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {Bob: {exile: {Black Knight: 1}}}
---
title: An emblem's triggered ability is from a colorless source
players:
  Alice:
    battlefield: [Abstruse Archaic, Forest, {card: Kaya the Inexorable, counters: {loyalty: 8}}]
  Bob: {}
script:
  - {activate: Kaya the Inexorable, ability: 3}
  - resolve: all
  - go_to: {turn: 3, step: upkeep}
  - activate: Abstruse Archaic
  - resolve: 1
  - expect: {stack: 2}
