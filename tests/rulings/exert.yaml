title: Exerting lapses at the next untap step although the creature is already untapped
rulings: [quwqon, kn7if4]
ability: exert (this creature|\w+) as
given: [{attack: $card}, {choose: yes}, resolve, {do: Untap target creature.}]
script:
  - go_to: {turn: 3, step: main1}
  - do: Tap target creature.
  - go_to: {turn: 5}
  - expect: {$card: {tapped: false}}
---
title: A borrowed creature that is exerted untaps in its own controller's untap step
rulings: [k4koi7]
ability: exert (this creature|\w+) as
Bob: {battlefield: [$card]}
given: [{do: Gain control of target creature until end of turn. It gains haste.}, {attack: $card}, {choose: yes}, resolve]
script: [{go_to: {turn: 2}}, {expect: {$card: {controller: Bob, tapped: false}}}]
---
title: Only an effect that says so exerts, and tapping a creature for its next untap step does not
rulings: [myh6jx]
ability: exert
cards: [{name: Effort Watcher, type: Enchantment, text: "Whenever you exert a creature, you get an experience counter."}]
type: Creature
Alice: {battlefield: [Effort Watcher, Free Creature]}
script:
  - do: Tap target creature. It doesn't untap during its controller's next untap step.
  - attack: Free Creature
  - expect: {stack: 0}
---
title: A creature is exerted as it is declared, and not if it is put onto the battlefield attacking
rulings: [2bw7bw]
ability: exert (this creature|\w+) as
cards: [{name: Effort Watcher, type: Enchantment, text: "Whenever you exert a creature, you get an experience counter."}]
Alice: {battlefield: [Effort Watcher, $card], hand: [$card]}
script:
  - attack: $card
  - choose: yes
  - resolve
  - expect: {step: attackers, Alice: {counters: {experience: 1}}}
  - do: Put a creature card from your hand onto the battlefield tapped and attacking.
  - expect: {stack: 0}
