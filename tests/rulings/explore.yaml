title: Exploring puts a land into the hand, and gives no counter
rulings: [sdpwn3]
ability: ['(it|this creature|^When \w+ enters, \w+) explores\.', not whenever a creature|"]
Alice: {library: [Free Land]}
given: [use, uncover]
script: [{resolve: 1}, {expect: {Free Land: {zone: hand, seen_by: [Alice, Bob]}, $card: {counters: {+1/+1: 0}}}}]
---
title: Exploring a nonland card gives a counter at once, and the card may go to the graveyard
rulings: [cisay5, sdpwn3]
ability: ['(it|this creature) explores\.', not whenever a creature|"]
Alice: {library: [Free Sorcery]}
given: [use, uncover]
script: [{resolve: 1}, {choose: yes}, {expect: {Free Sorcery: {zone: graveyard}, $card: {counters: {+1/+1: 1}}}}]
---
title: Exploring an empty library gives a counter, even to what is no longer a creature
rulings: [igorpb, e5gwwo]
ability: ['(it|this creature) explores\.', not whenever a creature|"]
Alice: {filler: none}
given: [use, uncover, {do: Target creature becomes an enchantment until end of turn.}]
script: [{resolve: 1}, {expect: {$card: {counters: {+1/+1: 1}}}}]
---
title: A creature that has left still explores, and that still triggers
rulings: [3pxtvd, iz637f]
ability: ['(it|this creature) explores\.', not whenever a creature|"]
cards: [{name: Trail Watcher, type: Enchantment, text: "Whenever a creature you control explores, you get an experience counter."}]
Alice: {library: [Free Sorcery], battlefield: [Trail Watcher]}
given: [use, {do: Exile target creature.}, uncover]
script:
  - resolve: 1
  - choose: yes
  - expect: {Free Sorcery: {zone: graveyard}, $card: {zone: exile, counters: {+1/+1: 0}}}
  - on_stack: {experience: 1}
---
title: A nonland card that is left on top is revealed by the next exploring
rulings: [mifblr]
ability: ['(it|this creature) explores[.,]', not whenever a creature|"]
strict: false
Alice: {library: [Free Sorcery, Free Land]}
given: [use, uncover]
script:
  - resolve: 1
  - choose: no
  - choose: no
  - do: Target creature explores.
  - choose: no
  - expect: {Free Sorcery: {zone: library}, Free Land: {zone: library}}
---
title: A Map is sacrificed for {1} and {T}, as a sorcery, and a creature of yours explores
rulings: [jcmb3b, igorpb]
ability: create.* Map
type: not Land
Alice: {battlefield: [Free Wall]}
given: [use, resolve, {expect: {Alice's Map: {tapped: false}}}, {do: Exile all cards from your library.}]
script:
  - expect: {Map: {is: artifact, colors: ""}}
  - {activate: Map, targets: Free Wall, mana: "", legal: no}
  - cast: Free Instant
  - {activate: Map, targets: Free Wall, legal: no}
  - resolve
  - {activate: Map, targets: Free Wall, mana: C}
  - resolve
  - expect: {Free Wall: {counters: {+1/+1: 1}}}
