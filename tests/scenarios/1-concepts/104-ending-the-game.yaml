title: Players who lose together leave the last one the winner
players:
  Alice: {battlefield: [Wastes, Mountain], hand: [Flame Rift]}
  Bob: {life: 4}
  Carol: {life: 4}
script:
  - cast: Flame Rift
  - resolve: all
  - expect: {winner: Alice}
---
title: A player kept alive by a departing player's card loses next
players:
  Alice:
    battlefield: [{card: Platinum Angel, owner: Bob}, Mountain]
    hand: [Lightning Bolt]
    life: 0
  Bob: {life: 3}
  Carol: {}
script:
  - {cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {winner: Carol}
---
title: A loop that ends the game is no draw
players:
  Alice: {battlefield: [Sanguine Bond, Exquisite Blood, Mountain], hand: [Shock]}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {winner: Alice}
---
title: Three exilers with nothing else to exile draw the game
players:
  Alice: {battlefield: [6 Wastes, 3 Plains], hand: [3 Oblivion Ring]}
  Bob: {}
script:
  - cast: Oblivion Ring
  - resolve: all
  - cast: Oblivion Ring
  - resolve: all
  - cast: Oblivion Ring
  - resolve: all
  - expect: {winner: draw}
---
title: An empty library wins even if the Oracle has died
players:
  Alice: {battlefield: [2 Island], hand: [Thassa's Oracle], filler: none}
  Bob: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - cast: Thassa's Oracle
  - resolve: 1
  - {cast: Lightning Bolt, targets: [Thassa's Oracle], by: Bob}
  - resolve: all
  - expect: {winner: Alice}
---
title: A player who can't lose stays in when another wins
cards:
  - {name: Test Doom, cost: "{0}", type: Sorcery, text: Each opponent loses the game.}
players:
  Alice: {hand: [Test Doom]}
  Bob: {battlefield: [Platinum Angel]}
  Carol: {}
script:
  - cast: Test Doom
  - resolve: all
  - expect: {winner: none, Carol: {lost: true}, Bob: {lost: false}}
---
title: 104.3e An effect's loss of the game can be replaced
cards:
  - name: Exit Door
    cost: "{1}"
    type: Artifact
    text: "{0}: Target player loses the game."
players:
  Alice: {battlefield: [Exit Door]}
  Bob: {battlefield: [Exquisite Archangel], life: 4}
script:
  - {activate: Exit Door, targets: [Bob]}
  - resolve: all
  - expect: {winner: none, Bob: {life: 20, exile: 1}}
---
title: An opponent can't win the game (104.2b)
start: upkeep
players:
  Alice: {battlefield: [Felidar Sovereign], life: 40}
  Bob: {battlefield: [Platinum Angel]}
script:
  - expect: {stack: 1}
  - resolve: all
  - expect: {winner: none}
---
title: An effect can win the game
cards:
  - {name: Crown, cost: "{0}", type: Artifact, text: "At the beginning of your end step, if you have 21 or more life, you win the game."}
players:
  Alice: {battlefield: [Crown], life: 21}
  Bob: {}
script:
  - go_to: upkeep
  - expect: {winner: Alice}
