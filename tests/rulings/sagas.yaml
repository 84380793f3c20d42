title: A Saga gets a lore counter as it enters and as each first main phase begins, with no stack
rulings: [hwaj7w, hbtgv6, pdlr4c, uqlqkb]
type: Saga
text: not Read ahead
Alice: {hand: [$card]}
given: [cast]
script:
  - resolve: 1
  - expect: {stack: [$card], $card: {counters: {lore: 1}}}
  - do: Counter target triggered ability.
  - go_to: {turn: 3, step: draw}
  - expect: {$card: {counters: {lore: 1}}}
  - go_to: main1
  - expect: {$card: {counters: {lore: 2}}}
---
title: Chapters that trigger together all go on the stack, and passed ones don't trigger again
rulings: [p57qc6, kg5qdq, 5fyydw, ngep72]
type: Saga
start: upkeep
Alice: {battlefield: [{card: $card, counters: {}}, 2 Free Artifact]}
script:
  - do: Put two lore counters on target permanent.
  - expect: {stack: 2}
  - do: Put a lore counter on target permanent.
  - expect: {stack: 3}
---
title: Removing lore counters triggers nothing, and a chapter that is reached again triggers again
rulings: [yroqaj]
type: Saga
start: upkeep
Alice: {battlefield: [{card: $card, counters: {lore: 2}}]}
script:
  - do: Remove a lore counter from target permanent.
  - expect: {stack: 0}
  - do: Put a lore counter on target permanent.
  - expect: {stack: 1}
---
title: A chapter ability resolves the same if the Saga has lost its counters and left
rulings: [7g2hzo, ulf5d6]
type: Saga
text: not (I|II) — .*(this Saga|until this)
start: upkeep
Alice: {battlefield: [{card: $card, counters: {}}]}
given: [{do: Put a lore counter on target permanent.}]
script: [{do: Remove a lore counter from target permanent.}, {do: Exile target permanent.}, resolve]
same_as: {script: [resolve, {do: Exile target permanent.}]}
unlike: {script: [{do: Counter target triggered ability.}, {do: Exile target permanent.}]}
---
title: A Saga is sacrificed as soon as its last chapter has left the stack
rulings: [xzlkmb, pvbmkb]
type: Saga
text: [III, not IV]
start: upkeep
Alice: {battlefield: [{card: $card, counters: {lore: 2}}]}
script:
  - do: Put a lore counter on target permanent.
  - expect: {$card: {}, stack: 1}
  - do: Counter target triggered ability.
  - expect: {$card: {zone: graveyard}, stack: 0}
