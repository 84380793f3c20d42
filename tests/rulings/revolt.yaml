title: Revolt asks only whether a permanent of yours left, a token too, and not why, where to or how often
rulings: [p5gudf, unyljq, gxinur]
ability: left the battlefield under your control this turn
Alice: {hand: [$card], battlefield: [{token: 2 Treasure}, Free Land], counters: {energy: 1}}
let: {first: Exile all Treasures., last: Exile all lands you control.}
script: [{do: $first, by: Bob}, cast, resolve, {go_to: end}, resolve, {do: Exile all Treasures. Exile all lands.}]
same_as: {script: [{do: Exile all lands you control.}, cast, resolve, {go_to: end}, resolve, {do: Exile all Treasures. Exile all lands.}]}
unlike: {let: {first: Untap all lands.}}
---
title: Paying energy is no revolt, so nothing triggers
rulings: [ntwsea, jktj4g]
ability: When this creature enters, if a permanent left the battlefield
cards: [{name: Dynamo, type: Artifact, text: "Pay {E}: You gain 1 life."}]
Alice: {hand: [$card], battlefield: [Dynamo], counters: {energy: 1}}
given: [{activate: Dynamo}, resolve, cast]
script: [{resolve: 1}, {expect: {stack: 0}}]
