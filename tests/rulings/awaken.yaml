title: Awaken makes a colorless creature that is still the land it was, and only for its own cost
rulings: [3rkgoj, wbmb3w, ej3avj]
ability: ^Awaken
text: not counters? on target
props: false
Alice: {hand: [2 $card], battlefield: [Snow-Covered Forest], graveyard: [Hill Giant]}
Bob: {battlefield: [{card: Serra Angel, count: 2, tapped: true}]}
given: [cast, resolve]
script:
  - expect: {Snow-Covered Forest: {is_not: creature}}
  - use
  - resolve
  - expect: {Snow-Covered Forest: {is: [creature, land, snow, basic, Forest, Elemental], colors: "", could_produce: G, counters: {+1/+1: $n}}}
control: {script: [{cast: $card, legal: yes}]}
---
title: An awakened spell whose only target is gone does nothing
rulings: [ao332g]
ability: ^Awaken
text: not target
given: [use, {remove_targets: all}]
script: [resolve, {change: nothing}]
---
title: An awakened spell whose land is no longer a legal target does the rest, and leaves the land alone
rulings: [vwvjxy]
ability: ^Awaken
text: target
let: {costs: [awaken]}
given: [{cast: $card, with: $costs}]
script: [{do: Lands you control gain shroud until end of turn.}, resolve]
same_as: {let: {costs: []}}
---
title: Awaken needs the spell's own target as well as a land
rulings: [slmthg]
ability: ^Awaken
text: (?<!up to two )(?<!up to one )target (?!player|opponent|permanent)
props: false
Alice: {hand: [$card], battlefield: [Forest]}
script: [{use: $card, refused: 601.2c}]
