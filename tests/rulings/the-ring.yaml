title: The Ring tempts with one emblem, and a creature must be chosen, which is the only Ring-bearer
rulings: [qt6o5c, t3qnza, bjujwk]
ability: [the Ring tempts you\., 'not \bif\b|"|whenever the Ring|all creatures|scry']
Alice: {battlefield: [Free Wall, Free Giant]}
given: [{do: The Ring tempts you.}, {choose: Free Wall}, resolve, use, uncover]
script:
  - resolve: 1
  - {choose: [], refused: true}
  - choose: Free Giant
  - expect: {Free Giant: {is: legendary}, Free Wall: {is_not: legendary}}
---
title: Choosing the same Ring-bearer again counts, and the Ring gains its second ability and keeps its first
rulings: [prysje, dm5xwx]
ability: [the Ring tempts you\., 'not \bif\b|"|whenever the Ring|all creatures']
cards: [{name: Ring Watcher, type: Enchantment, text: "Whenever you choose a creature as your Ring-bearer, you get an experience counter."}]
Alice: {battlefield: [Free Wall, Ring Watcher]}
given: [{do: The Ring tempts you.}, {choose: Free Wall}, resolve, use, uncover]
script:
  - resolve
  - choose: Free Wall
  - change: {Alice: {experience: 1}}
  - attack: Free Wall
  - on_stack: {power 2: 1}
  - expect: {Free Wall: {is: legendary}}
---
title: The Ring tempts a player who has no creature
rulings: [zqh6a6]
ability: [the Ring tempts you\., 'not \bif\b|"|whenever the Ring|target creature|create']
cards: [{name: Ring Watcher, type: Enchantment, text: "Whenever the Ring tempts you, you get an experience counter."}]
Alice: {battlefield: [Ring Watcher]}
given: [use, uncover, {do: Exile all creatures you control.}]
script: [{resolve: 1}, {on_stack: {experience: 1}}]
---
title: With its targets gone, the Ring does not tempt
rulings: [mr5icc]
ability: target.*the Ring tempts
given: [use, {remove_targets: all}]
script: [{resolve: 1}, {change: nothing}, {expect: {Free Wall: {is_not: legendary}}}]
Alice: {battlefield: [Free Wall]}
---
title: The Ring's last ability comes with the fourth temptation, and the earlier ones stay
rulings: [dm5xwx]
ability: [the Ring tempts you\., 'not \bif\b|"|whenever the Ring|all creatures']
given: [{do: The Ring tempts you. The Ring tempts you.}, resolve, use, resolve, {do: Exile all permanents.}]
script:
  - do: Create a 1/1 red Ox creature token with haste. The Ring tempts you.
  - attack: Ox
  - on_stack: {power 2: 1}
  - go_to: main2
  - change: {Bob: {life: -4}}
