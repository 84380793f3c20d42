title: Final Fortune's caster loses in the extra turn's end step, and not in this one's
players:
  Alice: {battlefield: [2 Mountain], hand: [Final Fortune]}
  Bob: {}
script:
  - cast: Final Fortune
  - resolve: all
  - go_to: {turn: 2, step: end}
  - expect: {stack: [Final Fortune], winner: none}
  - resolve: all
  - expect: {winner: Bob}
---
title: A later extra turn is taken before Final Fortune's, and is safe
players:
  Alice: {battlefield: [2 Mountain, 5 Island], hand: [Final Fortune, Time Warp]}
  Bob: {}
script:
  - cast: Final Fortune
  - resolve: all
  - {cast: Time Warp, targets: [Alice]}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {winner: none}
  - go_to: end
  - resolve: all
  - expect: {winner: Bob}
---
title: A player who skips Final Fortune's turn doesn't lose, in a later extra turn either
players:
  Alice: {battlefield: [2 Mountain, 8 Island], hand: [Final Fortune, Meditate, Time Warp]}
  Bob: {}
script:
  - cast: Final Fortune
  - resolve: all
  - cast: Meditate
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - {cast: Time Warp, targets: [Alice]}
  - resolve: all
  - go_to: {turn: 5, step: main1}
  - expect: {winner: none}
---
title: Ending Final Fortune's turn before its end step avoids the loss for good
players:
  Alice: {battlefield: [2 Mountain, Sundial of the Infinite], hand: [Final Fortune]}
  Bob: {}
script:
  - cast: Final Fortune
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - activate: Sundial of the Infinite
  - resolve: all
  - go_to: {turn: 5, step: main1}
  - expect: {winner: none}
---
title: Emrakul's caster makes the opponent's decisions for a turn, and an extra turn follows
players:
  Alice:
    battlefield: [9 Wastes]
    hand: ["Emrakul, the Promised End"]
    graveyard: [Memnite, Opt, Forest]
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Emrakul, the Promised End
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - {cast: Shock, by: Bob, targets: ["Emrakul, the Promised End"], refused: "702.16b"}
  - {cast: Shock, by: Bob}
  - choose: Bob
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {hand: 0}, Bob: {hand: 2, life: 18}, cites: ["723.1"]}
  - go_to: {turn: 4, step: main1}
  - expect: {Alice: {hand: 1}, Bob: {hand: 2}}
---
title: If Emrakul's target skips a turn, the extra turn follows the one that they do take
players:
  Alice: {battlefield: [13 Wastes], hand: ["Emrakul, the Promised End"]}
  Bob: {battlefield: [5 Island], hand: [Meditate, Counterspell]}
script:
  - cast: Emrakul, the Promised End
  - {cast: Counterspell, by: Bob, targets: ["Emrakul, the Promised End"]}
  - {cast: Meditate, by: Bob}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Alice: {hand: 1, graveyard: 1}, Bob: {hand: 4}}
  - go_to: {turn: 4, step: main1}
  - expect: {Alice: {hand: 1}, Bob: {hand: 6}}
  - go_to: {turn: 5, step: main1}
  - expect: {Alice: {hand: 2}}
---
title: An effect for "that turn" applies in the extra turn, and not before
players:
  Alice: {battlefield: [5 Mountain], hand: [Alchemist's Gambit, 2 Shock]}
  Bob: {battlefield: ["Cho-Manno, Revolutionary"]}
script:
  - cast: Alchemist's Gambit
  - resolve: all
  - {cast: Shock, targets: ["Cho-Manno, Revolutionary"]}
  - resolve: all
  - expect: {Bob: {battlefield: 1}}
  - go_to: {turn: 2, step: main1}
  - {cast: Shock, targets: ["Cho-Manno, Revolutionary"]}
  - resolve: all
  - expect: {Bob: {battlefield: 0}}
