title: What phases out and in keeps its choices and counters, triggers nothing, and can attack
rulings: [etelvm, iiprzm, w6kamo]
ability: phases? out
cards:
  - {name: Drifter, type: Creature — Spirit, pt: 1/9,
     text: "As this creature enters, choose a color.\nThis creature is the chosen color.\nWhen this creature enters or leaves the battlefield, you get a poison counter."}
Alice: {battlefield: [{card: Drifter, tapped: true, counters: {charge: 1}, as: Aim}]}
text: not until .* leaves
given:
  - choose: green
  - use
  - resolve
  - expect: {Alice: {battlefield: {Drifter: 0}, exile: {Drifter: 0}}}
script:
  - go_to: {turn: 3, step: main1}
  - expect: {Drifter: {colors: G, tapped: false, counters: {charge: 1}}, Alice: {counters: {poison: 0}}}
  - attack: Drifter
---
title: A permanent that phases itself out keeps its counters, triggers nothing, and can attack next turn
rulings: [iiprzm, w6kamo]
ability: this creature phases out
Alice: {battlefield: [{card: $card, new: true, tapped: true, counters: {charge: 1}}, Entry Watcher]}
given: [use, resolve]
script:
  - expect: {Alice: {battlefield: {$card: 0}}}
  - go_to: {turn: 3, step: main1}
  - expect: {$card: {tapped: false, counters: {charge: 1}}, Alice: {counters: {experience: 0}}}
  - attack: $card
---
title: An attacker that phases out is removed from combat
rulings: [b6ujit]
ability: phases? out
Alice: {battlefield: [{card: Free Giant, as: Aim}]}
given: [{attack: Free Giant}, use, resolve, {expect: {Alice: {battlefield: {Free Giant: 0}}}}]
script: [{go_to: main2}, {change: {Bob: {life: 0}}}]
