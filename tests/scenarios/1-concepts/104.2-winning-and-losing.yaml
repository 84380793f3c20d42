title: The game ends in the middle of the spell that wins it
cards:
  - {name: Triumph, cost: "{0}", type: Sorcery, text: "You win the game. You lose the game."}
players:
  Alice: {hand: [Triumph]}
  Bob: {}
script:
  - cast: Triumph
  - resolve: all
  - expect: {winner: Alice, Alice: {lost: false}}
---
title: The last player left wins, though they can't win
cards:
  - {name: Zap, cost: "{0}", type: Instant, text: "Zap deals 2 damage to any target."}
  - {name: Jailer, cost: "{0}", type: Enchantment, text: "You can't win the game."}
players:
  Alice: {battlefield: [Jailer], hand: [Zap]}
  Bob: {life: 2}
script:
  - {cast: Zap, targets: [Bob]}
  - resolve: all
  - expect: {winner: Alice}
---
title: A player who wins by an effect beats those who can't lose, too
cards:
  - {name: Triumph, cost: "{0}", type: Sorcery, text: "You win the game."}
  - {name: Haven, cost: "{0}", type: Enchantment, text: "You can't lose the game."}
players:
  Alice: {hand: [Triumph]}
  Bob: {battlefield: [Haven]}
  Carol: {}
script:
  - cast: Triumph
  - resolve: all
  - expect: {winner: Alice}
---
title: A player may concede without priority, though they can't lose
cards:
  - {name: Zap, cost: "{0}", type: Instant, text: "Zap deals 2 damage to any target."}
players:
  Alice: {hand: [Zap]}
  Bob: {battlefield: [Platinum Angel, Exquisite Archangel]}
  Carol: {}
script:
  - {cast: Zap, targets: [Bob]}
  - concede: Bob
  - expect: {priority: Alice, Bob: {lost: true, battlefield: 0}}
  - concede: Alice
  - expect: {winner: Carol}
---
title: No life loses the game only when someone would next get priority
cards:
  - {name: Dip, cost: "{0}", type: Instant, text: "You lose 5 life. You gain 6 life."}
  - {name: Dive, cost: "{0}", type: Instant, text: "You lose 6 life."}
players:
  Alice: {hand: [Dip, Dive], life: 5}
  Bob: {}
script:
  - cast: Dip
  - resolve: all
  - expect: {winner: none, Alice: {life: 6}}
  - cast: Dive
  - resolve: all
  - expect: {winner: Bob}
---
title: A player draws what is left, and loses afterwards even if the library is filled again
cards:
  - {name: Churn, cost: "{0}", type: Sorcery, text: "Draw two cards. Shuffle your graveyard into your library. Each opponent loses 3 life."}
players:
  Alice: {hand: [Churn], library: [Forest], graveyard: [Island], filler: none}
  Bob: {}
script:
  - cast: Churn
  - resolve: all
  - expect: {winner: Bob, Bob: {life: 17}, Alice: {hand: 1, library: 1}}
---
title: The tenth poison counter loses the game
cards:
  - {name: Taint, cost: "{0}", type: Instant, text: "Target player gets a poison counter."}
players:
  Alice: {hand: [2 Taint]}
  Bob: {counters: {poison: 8}}
script:
  - {cast: Taint, targets: [Bob]}
  - resolve: all
  - expect: {winner: none}
  - {cast: Taint, targets: [Bob]}
  - resolve: all
  - expect: {winner: Alice}
---
title: Only combat damage from one commander counts toward 21
format: commander
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Chief, cost: "{0}", type: Legendary Creature — Ogre, pt: 2/2, text: "{0}: Chief deals 1 damage to any target."}
players:
  Alice: {battlefield: [{card: Chief, commander: true}, Ox]}
  Bob: {commander_damage: {Chief: 19}}
  Carol: {commander_damage: {Chief: 20}}
script:
  - {activate: Chief, targets: [Carol]}
  - resolve: all
  - attack: {Chief: Bob, Ox: Carol}
  - go_to: main2
  - expect: {Bob: {lost: true}, Carol: {lost: false}}
---
title: Players who lose together for different reasons draw
cards:
  - {name: Ruin, cost: "{0}", type: Sorcery, text: "Each opponent loses 20 life. Draw a card."}
players:
  Alice: {hand: [Ruin], filler: none}
  Bob: {}
script:
  - cast: Ruin
  - resolve: all
  - expect: {winner: draw}
---
title: A player who loses leaves, and so do their cards
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Zap, cost: "{0}", type: Instant, text: "Zap deals 2 damage to any target."}
players:
  Alice: {battlefield: [{card: Cub, owner: Bob}], hand: [Zap]}
  Bob: {life: 2}
  Carol: {}
script:
  - {cast: Zap, targets: [Bob]}
  - resolve: all
  - expect: {winner: none, Alice: {battlefield: 0}}
---
title: An effect can make the game a draw, though a player can't lose
cards:
  - {name: Truce, cost: "{0}", type: Sorcery, text: "The game is a draw."}
players:
  Alice: {battlefield: [Platinum Angel], hand: [Truce]}
  Bob: {}
script:
  - cast: Truce
  - resolve: all
  - expect: {winner: draw}
