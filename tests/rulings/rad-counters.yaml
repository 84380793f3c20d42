title: Rad counters are the player's, outlast turns, and can be proliferated
rulings: [bjb5vg, elrvw4, 7zyj34]
ability: ['gets? (a|two|three|four) rad counter', 'not \bif\b|"']
given: [use, resolve, {do: Exile all permanents.}, {do: Each player gets a rad counter.}]
script:
  - do: Proliferate.
  - choose: [Alice, Bob]
  - go_to: {turn: 3, step: main2}
  - change: {Alice: {rad: 1}, Bob: {rad: 1}}
---
title: Radiation mills all that it can at once, and each nonland card costs a life and a counter
rulings: [axpecr, fei75t, 5jb4pg]
cards: [{name: Mill Watcher, type: Enchantment, text: "Whenever one or more nonland cards are milled, you get an experience counter."}]
start: draw
Alice: {counters: {rad: 5}, library: [2 Free Sorcery, Free Land], filler: none, battlefield: [Mill Watcher]}
text: not rather than lose
script:
  - go_to: main1
  - resolve: 1
  - change: {Alice: {library: -3, life: -2, rad: -2}}
  - on_stack: {experience: 1}
---
rulings: [nvi375]
out of scope: Shared team turns.
