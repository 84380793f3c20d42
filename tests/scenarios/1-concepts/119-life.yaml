title: Damage and loss of life both lower a total, and only one is damage
cards:
  - {name: Zap, cost: "{0}", type: Instant, text: "Zap deals 2 damage to any target."}
  - {name: Drain, cost: "{0}", type: Instant, text: "Target player loses 3 life and you gain 4 life."}
  - {name: Clerk, cost: "{0}", type: Enchantment, text: "Whenever an opponent loses life, you get {E}.\nWhenever an opponent is dealt damage, draw a card."}
players:
  Alice: {battlefield: [Clerk], hand: [Drain, Zap]}
  Bob: {}
script:
  - {cast: Drain, targets: [Bob]}
  - {cast: Zap, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 15}, Alice: {life: 24, hand: 1, counters: {energy: 2}}}
---
title: No life can be paid below zero, and by a player who can't pay life
cards:
  - {name: Altar, cost: "{0}", type: Artifact, text: "Pay X life: Draw a card."}
players:
  Alice: {battlefield: [Altar, Platinum Angel, Platinum Emperion], life: -3}
  Bob: {}
script:
  - {activate: Altar, x: 1, refused: true}
  - {activate: Altar, x: 0}
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: Setting a life total gains or loses the difference
cards:
  - {name: Level, cost: "{0}", type: Sorcery, text: "Each player's life total becomes 10."}
  - {name: Clerk, cost: "{0}", type: Enchantment, text: "Whenever an opponent loses life, you get that many {E}."}
players:
  Alice: {battlefield: [Boon Reflection, Clerk], hand: [Level], life: 7}
  Bob: {}
script:
  - cast: Level
  - resolve: all
  - expect: {Alice: {life: 13, counters: {energy: 10}}, Bob: {life: 10}}
---
title: Who can't gain life makes no upward exchange, takes no option to, and has no gain to replace
cards:
  - {name: Mend, cost: "{0}", type: Instant, text: "You gain 1 life."}
  - {name: Famine, cost: "{0}", type: Enchantment, text: "Players can't gain life."}
  - {name: Scholar, cost: "{0}", type: Enchantment, text: "If you would gain life, draw that many cards instead."}
  - {name: Offer, cost: "{0}", type: Instant, text: "You may have target opponent gain 3 life. If you do, draw a card."}
players:
  Alice: {battlefield: [Famine, Scholar, Soul Conduit, 6 Wastes], hand: [Mend, Offer], life: 5}
  Bob: {}
script:
  - {activate: Soul Conduit, targets: [Alice, Bob]}
  - cast: Mend
  - {cast: Offer, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {life: 5, hand: 0}, Bob: {life: 20}}
---
title: Who can't lose life makes no downward exchange, and pays none
cards:
  - {name: Altar, cost: "{0}", type: Artifact, text: "Pay 1 life: Draw a card."}
players:
  Alice: {battlefield: [Platinum Emperion, Altar, Soul Conduit, 6 Wastes]}
  Bob: {life: 5}
script:
  - {activate: Altar, refused: true}
  - {activate: Soul Conduit, targets: [Alice, Bob]}
  - resolve: all
  - expect: {Alice: {life: 20}, Bob: {life: 5}}
---
title: Life is gained source by source, and gaining none is no event
cards:
  - {name: Bloom, cost: "{0}", type: Enchantment, text: "Whenever you gain life, draw a card."}
  - {name: Leech, cost: "{0}", type: Creature — Leech, pt: 2/2, text: "Lifelink"}
  - {name: Bonus, cost: "{0}", type: Enchantment, text: "If you would gain life, you gain that much life plus 1 instead."}
  - {name: Surge, cost: "{X}", type: Instant, text: "You gain X life."}
players:
  Alice: {battlefield: [Bloom, Bonus, 2 Leech], hand: [Surge]}
  Bob: {}
script:
  - {cast: Surge, x: 0}
  - resolve: all
  - expect: {Alice: {life: 20, hand: 0}}
  - attack: [Leech, Leech]
  - go_to: main2
  - expect: {Alice: {life: 26, hand: 2}}
