title: Two attackers remove a planeswalker's loyalty at once
players:
  Alice: {battlefield: [Grizzly Bears, Savannah Lions]}
  Bob: {battlefield: ["Chandra, Fire Artisan"]}
script:
  - attack: {Grizzly Bears: "Chandra, Fire Artisan", Savannah Lions: "Chandra, Fire Artisan"}
  - go_to: combat_damage
  - expect: {stack: 1}
  - resolve: all
  - expect: {Alice: {life: 16}}
---
title: The number of counters to be removed limits the target
players:
  Alice: {battlefield: [{card: Simic Manipulator, counters: {+1/+1: 3}}]}
  Bob: {battlefield: [Hill Giant, Ornithopter]}
script:
  - {activate: Simic Manipulator, x: 0, targets: [Ornithopter], refused: true}
  - {activate: Simic Manipulator, x: 2, targets: [Hill Giant], refused: true}
  - {activate: Simic Manipulator, x: 3, targets: [Hill Giant]}
  - resolve: all
  - expect: {Hill Giant: {controller: Alice}}
---
title: One or more counters pay for as much mana, automatically
players:
  Alice: {battlefield: [{card: "Rasputin, the Oneiromancer", counters: {dream: 3}}], hand: [Mind Stone]}
  Bob: {}
script:
  - cast: Mind Stone
  - resolve: all
  - expect: {Alice: {battlefield: {Mind Stone: 1}}}
---
title: Counters come off only those that have them
players:
  Alice:
    battlefield:
      - Hill Giant
      - {card: "Dyadrine, Synthesis Amalgam", counters: {+1/+1: 1}}
      - {card: Grizzly Bears, counters: {+1/+1: 1}}
  Bob: {}
script:
  - attack: [Hill Giant]
  - resolve: all
  - expect: {Grizzly Bears: {pt: 2/2}, "Dyadrine, Synthesis Amalgam": {pt: 0/1}, Alice: {hand: 1}}
---
title: It triggers for each counter that is removed
players:
  Alice: {battlefield: [Mountain, {card: Protean Hydra, counters: {+1/+1: 4}}], hand: [Shock]}
  Bob: {}
script:
  - {cast: Shock, targets: [Protean Hydra]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {Protean Hydra: {pt: 6/6}}
