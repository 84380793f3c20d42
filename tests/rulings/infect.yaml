title: Infect applies outside combat, with lifelink and triggers, and normally to a planeswalker
rulings: [tc4kzo, ithkmu, vws2ml]
ability: ^Infect
text: not protection
cards: [{name: Hurt Watcher, type: Enchantment, text: "Whenever a creature deals damage to a player, you get an experience counter."}]
Bob: {battlefield: [Free Wall, Free Walker, Hurt Watcher]}
given: [{do: Target creature gains lifelink until end of turn.}]
script:
  - do: Target creature deals 2 damage to each Wall and each planeswalker.
  - do: Target creature deals 2 damage to each opponent.
  - change: {Alice: {life: 6}, Bob: {life: 0, poison: 2}}
  - expect: {Free Wall: {damage: 0, counters: {-1/-1: 2}}, Free Walker: {counters: {loyalty: 28, -1/-1: 0}}}
  - on_stack: {experience: 1}
---
title: Prevented damage from infect gives no counters
rulings: [hlqy36, tc4kzo]
ability: ^Infect
text: not protection
Bob: {battlefield: [Free Wall]}
given: [{do: Prevent all damage that would be dealt this turn.}]
script: [{do: Target creature deals 2 damage to each opponent and each Wall.}, {change: nothing}]
---
title: Infect's counters outlast regeneration and the turn, and the tenth poison counter loses the game
rulings: [6tcihv, ybbz5b]
ability: ^Infect
text: not protection
Bob: {battlefield: [Free Wall], counters: {poison: 9}}
script:
  - do: Target creature deals 2 damage to each Wall.
  - do: Regenerate each Wall. Destroy all Walls.
  - do: Target creature loses all abilities and gains infect.
  - go_to: {turn: 2}
  - expect: {Free Wall: {counters: {-1/-1: 2}}}
  - do: Target creature deals 1 damage to each opponent.
  - expect: {winner: Alice, cites: "704.5c"}
---
title: Damage from infect that is redirected gives its counters to the new recipient
rulings: [tc4kzo]
ability: ^Infect
text: not protection
Bob: {battlefield: [Free Wall]}
given: [{cast: Captain's Maneuver, by: Bob, x: 1, targets: [Bob, Free Wall]}, resolve]
script:
  - do: Target creature deals 3 damage to each opponent.
  - expect: {Bob: {counters: {poison: 2}}, Free Wall: {damage: 0, counters: {-1/-1: 1}}}
