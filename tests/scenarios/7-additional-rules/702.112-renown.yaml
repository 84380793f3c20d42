title: Renown works once
players:
  Alice: {battlefield: [Stalwart Aven]}
  Bob: {}
script:
  - attack: [Stalwart Aven]
  - go_to: {turn: 3, step: main1}
  - attack: [Stalwart Aven]
  - go_to: main2
  - expect: {Stalwart Aven: {counters: {+1/+1: 1}, is: renowned}, Bob: {life: 17}}
---
title: Double strike gives renown in time for the second blow
players:
  Alice: {battlefield: [{card: Stalwart Aven, counters: {double strike: 1}}]}
  Bob: {}
script:
  - attack: [Stalwart Aven]
  - go_to: main2
  - expect: {Bob: {life: 17}, Stalwart Aven: {counters: {+1/+1: 1}}}
---
title: Being renowned outlasts abilities, is not copied, and ends with the permanent
cards:
  - {name: Quick Twin, cost: "{0}", type: Instant, text: "Create a token that's a copy of target permanent."}
  - {name: Quick Blank, cost: "{0}", type: Instant, text: "Target creature loses all abilities until end of turn."}
  - {name: Quick Blink, cost: "{0}", type: Instant, text: "Exile target permanent, then return it to the battlefield under its owner's control."}
players:
  Alice: {battlefield: [{card: Stalwart Aven, marked: {renowned: true}, as: hero}], hand: [Quick Twin, Quick Blank, Quick Blink]}
  Bob: {}
script:
  - {cast: Quick Twin, targets: [hero]}
  - {cast: Quick Blank, targets: [hero]}
  - resolve: all
  - expect: {hero: {is: renowned}, Stalwart Aven: {is: token, is_not: renowned}}
  - {cast: Quick Blink, targets: [hero]}
  - resolve: all
  - expect: {hero: {is_not: renowned}}
