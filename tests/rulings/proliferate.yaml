title: Proliferating gives one of each kind to those chosen as it resolves, whoever's they are
rulings: [vrjupu, tkftnq, 7vme7a, iivdbw, ffiqhk]
ability: [proliferate, 'not when(ever)? you proliferate|\bif\b|twice|again|choose one|X times|"']
Alice: {counters: {experience: 1}, battlefield: [{card: Free Land, counters: {charge: 1}}]}
Bob:
  counters: {experience: 1, energy: 1}
  battlefield: [{card: Wastes, counters: {charge: 1, oil: 2}}]
  exile: [{card: Free Sorcery, counters: {time: 1}}]
given: [use, uncover]
script:
  - resolve: 1
  - {choose: [Free Sorcery], refused: true}
  - choose: [Wastes, Bob]
  - change: {Alice: {experience: 0}, Bob: {experience: 1, energy: 1}}
  - expect: {Wastes: {counters: {charge: 2, oil: 3}}, Free Land: {counters: {charge: 1}}}
---
title: Proliferating with nothing chosen still triggers
rulings: [iivdbw, jxbphv]
ability: [proliferate, 'not when(ever)? you proliferate|\bif\b|twice|again|choose one|X times|"|discard|sacrifice']
cards: [{name: Spread Watcher, type: Enchantment, text: "Whenever you proliferate, you get an experience counter."}]
Alice: {battlefield: [Spread Watcher, {card: Free Land, counters: {charge: 1}}]}
given: [use, uncover]
script: [{resolve: 1}, {choose: []}, {on_stack: {experience: 1}}, {expect: {Free Land: {counters: {charge: 1}}}}]
---
title: A proliferated +1/+1 counter and a -1/-1 counter cancel
rulings: [uc27uk]
ability: [proliferate, 'not when(ever)? you proliferate|\bif\b|twice|again|choose one|X times|"']
Bob: {battlefield: [{card: Free Land, counters: {+1/+1: 1}}]}
given: [use, uncover]
script:
  - resolve: 1
  - choose: [Free Land]
  - {do: Put a -1/-1 counter on target land., targets: Free Land}
  - expect: {Free Land: {counters: {+1/+1: 1, -1/-1: 0}}}
