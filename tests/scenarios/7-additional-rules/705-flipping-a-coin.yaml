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
