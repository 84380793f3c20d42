title: Only the player who flips wins or loses the flip
players:
  Alice: {battlefield: [Chance Encounter, 2 Tavern Swindler]}
  Bob: {battlefield: [{card: Chance Encounter, as: theirs}]}
script:
  - activate: Tavern Swindler
  - choose: {flip: win}
  - resolve: all
  - activate: Tavern Swindler
  - choose: {flip: lose}
  - resolve: all
  - expect: {Alice: {life: 20}, Alice's Chance Encounter: {counters: {luck: 1}}, theirs: {counters: {luck: 0}}}
---
title: Nobody wins a flip that only counts heads
cards:
  - name: Toss Up
    cost: "{0}"
    type: Instant
    text: Flip two coins. You gain life equal to the number of coins that came up heads.
players:
  Alice: {battlefield: [Chance Encounter], hand: [Toss Up]}
  Bob: {}
script:
  - cast: Toss Up
  - choose: {flip: win}
  - choose: {flip: win}
  - resolve: all
  - expect: {Alice: {life: 22}, Chance Encounter: {counters: {luck: 0}}}
---
title: Edgar wins all the first coins of a turn, even those that nobody calls, and no later one
cards:
  - {name: Toss, cost: "{0}", type: Instant, text: "Flip three coins. You gain life equal to the number of coins that came up heads."}
  - {name: Wager, cost: "{0}", type: Instant, text: "Flip a coin. If you lose the flip, you lose 10 life."}
players:
  Alice: {battlefield: ["Edgar, King of Figaro", "Zndrsplt, Eye of Wisdom"], hand: [Toss, Wager]}
  Bob: {}
script:
  - cast: Toss
  - resolve: all
  - expect: {Alice: {life: 23, hand: 4}}
  - cast: Wager
  - choose: {flip: lose}
  - resolve: all
  - expect: {Alice: {life: 13}}
---
title: With Krark's Thumb each flip is the chosen one of two, until one is lost
players:
  Alice: {battlefield: ["Krark's Thumb", 7 Mountain], hand: [Crazed Firecat]}
  Bob: {}
script:
  - cast: Crazed Firecat
  - resolve: all
  - choose: {flip: lose}
  - choose: {flip: win}
  - choose: win
  - choose: {flip: win}
  - choose: {flip: win}
  - choose: {flip: lose}
  - choose: {flip: lose}
  - expect: {Crazed Firecat: {counters: {+1/+1: 2}}}
