title: To the card, a permanent that was cast with X as 3 has the mana value that it has with X as 0
rulings: [2sxc6e, pkm4s4]
ability: mana value
props: false
Alice: {battlefield: [Llanowar Elves, Serra Angel]}
Bob: {battlefield: [Llanowar Elves, Serra Angel]}
cards: [{name: Prop 1, type: Artifact Creature — Golem, cost: $price, pt: 4/4}]
let: {price: "{X}{X}{1}", size: 3}
given:
  - {cast: Prop 1, x: $size}
  - resolve
  - {do: Gain control of target artifact., targets: [Prop 1], by: Bob}
  - {cast: Prop 1, x: $size}
  - resolve
script: [use, resolve]
same_as: {let: {price: "{1}", size: 0}}
unlike: {let: {price: "{7}", size: 0}}
---
title: To the card, a card in a library has the mana value that it has with X as 0
rulings: [52fz5x]
ability: mana value
props: false
Alice: {library: [Prop 1]}
cards: [{name: Prop 1, type: Artifact Creature — Goblin, cost: $price, pt: 4/4}]
let: {price: "{X}{X}{1}"}
strict: false
script: [use, {choose: 1}, resolve]
same_as: {let: {price: "{1}"}}
unlike: {let: {price: "{7}"}}
---
title: To a card that watches spells being cast, X is what was chosen
rulings: [zxpc3u]
ability: casts? .*mana value|mana value.*cast
props: false
cards: [{name: Prop 1, type: Instant, cost: $price, text: You gain 1 life.}]
let: {price: "{X}", size: 6}
Alice: {hand: [Prop 1]}
Bob: {hand: [Prop 1]}
script: [{cast: Prop 1, x: $size}, {cast: Prop 1, x: $size, by: Bob}, resolve]
same_as: {let: {price: "{6}", size: 0}}
unlike: {let: {price: "{0}", size: 0}}
---
title: To a card that targets a spell, X is what was chosen
rulings: [zxpc3u]
ability: target [^.]*spell.*mana value
props: false
cards: [{name: Prop 1, type: Instant, cost: $price, text: You gain 1 life.}]
let: {price: "{X}", size: 6}
given: [{cast: Free Instant, by: Bob}, {cast: Prop 1, x: $size, by: Bob}]
script: [use, resolve]
same_as: {let: {price: "{6}", size: 0}}
unlike: {let: {price: "{0}", size: 0}}
---
title: What an effect of the card casts without paying its mana cost has X as 0
rulings: [mnypqr, vcveud, iovvay]
ability: cast [^.]*without paying (its|their) mana cost
props: false
Alice: {hand: [Prop 1], graveyard: [Prop 1], library: [Prop 1]}
Bob: {hand: [Prop 1], graveyard: [Prop 1], library: [Prop 1]}
cards: [{name: Prop 1, type: Sorcery, cost: $price, text: $words}]
let: {price: "{X}", words: You get an experience counter. You get X poison counters.}
strict: false
given: [use]
script:
  - {resolve: all, mana: CCCCC}
  - choose: yes
  - choose: 3
  - expect: {anyone: {counters: {experience: 1, poison: 0}}}
control: {let: {price: "{0}", words: You get an experience counter.}}
---
title: What the card lets be cast without paying its mana cost has X as 0
rulings: [mnypqr, vcveud, iovvay]
ability: without paying (its|their) mana cost
props: false
Alice: {hand: [Prop 1], library: [Prop 1]}
cards: [{name: Prop 1, type: Artifact Creature — Dragon, cost: "{X}{1}", pt: 2/2}]
given: [ensure, resolve, {cast: Prop 1, with: free, x: 0, legal: yes}]
script: [{cast: Prop 1, with: free, x: 1, legal: no}]
