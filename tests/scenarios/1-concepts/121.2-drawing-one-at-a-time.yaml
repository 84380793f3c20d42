title: Cards are drawn from the top, each as an event of its own
cards:
  - {name: Study, cost: "{0}", type: Sorcery, text: "Draw two cards."}
  - {name: Clerk, cost: "{0}", type: Enchantment, text: "Whenever you draw a card, you gain 1 life."}
players:
  Alice: {battlefield: [Clerk], hand: [Study], library: [Forest, Island, Swamp]}
  Bob: {}
script:
  - cast: Study
  - resolve: all
  - expect: {Alice: {life: 22, hand: {Forest: 1, Island: 1, Swamp: 0}}}
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {life: 23, hand: {Swamp: 1}}}
---
title: The number of cards is replaced before any single draw is
cards:
  - {name: Study, cost: "{0}", type: Sorcery, text: "Draw two cards."}
players:
  Alice: {battlefield: [Thought Reflection], hand: [Study]}
  Bob: {battlefield: [Alms Collector]}
script:
  - cast: Study
  - resolve: all
  - expect: {Alice: {hand: 2}, Bob: {hand: 1}}
---
title: A limit on draws cuts an instruction short, and bars an option or a cost of more
cards:
  - {name: Study, cost: "{0}", type: Sorcery, text: "Draw two cards."}
  - {name: Limit, cost: "{0}", type: Enchantment, text: "Each player can't draw more than one card each turn."}
  - {name: Offer, cost: "{0}", type: Sorcery, text: "You may draw two cards. If you do, you gain 1 life."}
players:
  Alice: {battlefield: [Limit], hand: [Offer, Study]}
  Bob: {}
script:
  - cast: Offer
  - resolve: all
  - expect: {Alice: {hand: 1, life: 20}}
  - cast: Study
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: The active player draws first, whoever's spell it is
cards:
  - {name: Feast, cost: "{0}", type: Instant, text: "Each player draws two cards."}
  - {name: Scholar, cost: "{0}", type: Enchantment, text: "If you would draw a card, instead you gain life equal to the number of cards your opponents have drawn this turn."}
players:
  Alice: {battlefield: [Scholar], hand: [Feast]}
  Bob: {}
script:
  - go_to: {turn: 2, step: upkeep}
  - cast: Feast
  - resolve: all
  - expect: {Alice: {life: 24}}
---
title: An optional draw may be taken from an empty library, but not by one who can't draw
cards:
  - {name: Lull, cost: "{0}", type: Enchantment, text: "Players can't draw cards."}
  - {name: Offer, cost: "{0}", type: Instant, text: "You may draw a card. If you do, you gain 1 life."}
players:
  Alice: {battlefield: [Platinum Angel], hand: [2 Offer, Lull], filler: none}
  Bob: {}
script:
  - cast: Offer
  - resolve: all
  - expect: {Alice: {life: 21}}
  - cast: Lull
  - resolve: all
  - cast: Offer
  - resolve: all
  - expect: {Alice: {life: 21}}
---
title: The same goes for having another player draw
cards:
  - {name: Lull, cost: "{0}", type: Enchantment, text: "Players can't draw cards."}
  - {name: Offer, cost: "{0}", type: Instant, text: "You may have target opponent draw a card. If you do, you gain 1 life."}
players:
  Alice: {hand: [2 Offer, Lull]}
  Bob: {battlefield: [Platinum Angel], filler: none}
script:
  - {cast: Offer, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {life: 21}}
  - cast: Lull
  - resolve: all
  - {cast: Offer, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {life: 21}}
---
title: A card put into a hand is not drawn
cards:
  - {name: Take, cost: "{0}", type: Sorcery, text: "Put the top two cards of your library into your hand."}
  - {name: Clerk, cost: "{0}", type: Enchantment, text: "Whenever you draw a card, you gain 1 life."}
players:
  Alice: {battlefield: [Clerk, Thought Reflection], hand: [Take], library: [Forest], filler: none}
  Bob: {}
script:
  - cast: Take
  - resolve: all
  - expect: {winner: none, Alice: {life: 20, hand: 1}}
---
title: A draw from an empty library can be replaced
cards:
  - {name: Study, cost: "{0}", type: Sorcery, text: "Draw two cards."}
  - {name: Fast, cost: "{0}", type: Enchantment, text: "If you would draw a card, you gain 2 life instead."}
players:
  Alice: {battlefield: [Fast], hand: [Study], filler: none}
  Bob: {}
script:
  - cast: Study
  - resolve: all
  - expect: {winner: none, Alice: {life: 24}}
---
title: A replacement is finished before the next draw
cards:
  - {name: Study, cost: "{0}", type: Sorcery, text: "Draw two cards."}
players:
  Alice: {hand: [Study], graveyard: [Stinkweed Imp], library: [Darkblast, 4 Forest]}
  Bob: {}
script:
  - cast: Study
  - resolve: all
  - expect: {Alice: {hand: {Stinkweed Imp: 1, Darkblast: 1}}}
---
title: What is done to a drawn card is not done to those drawn in its place
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Peek, cost: "{0}", type: Sorcery, text: "Draw a card and reveal it. If it isn't a land card, discard it."}
players:
  Alice: {battlefield: [Thought Reflection], hand: [Peek], library: [Cub, Ox]}
  Bob: {}
script:
  - cast: Peek
  - resolve: all
  - expect: {Alice: {hand: 2}, Cub: {zone: hand, seen_by: [Alice]}}
---
title: A card that is drawn in place of another still counts among those drawn
players:
  Alice: {battlefield: [Thought Reflection], hand: [Read the Runes], mana: UU}
  Bob: {}
script:
  - {cast: Read the Runes, x: 1}
  - resolve: all
  - expect: {Alice: {hand: 0, graveyard: 3}}
---
title: The rest of an event happens before the draws that replace a part of it
cards:
  - {name: Ward, cost: "{0}", type: Creature — Spirit, pt: 0/1, text: "If damage would be dealt to this creature, prevent that damage and draw that many cards."}
  - {name: Scholar, cost: "{0}", type: Enchantment, text: "If you would draw a card, instead you get an amount of {E} equal to your life total."}
  - {name: Quake, cost: "{0}", type: Sorcery, text: "Quake deals 1 damage to each creature and each player."}
players:
  Alice: {battlefield: [Ward, Scholar], hand: [Quake]}
  Bob: {}
script:
  - cast: Quake
  - resolve: all
  - expect: {Alice: {life: 19, counters: {energy: 19}}}
---
title: A card drawn while a spell is being cast can't pay for it
cards:
  - {name: Sphere, cost: "{0}", type: Artifact, text: "{T}: Add {G}. You gain 1 life."}
  - {name: Scholar, cost: "{0}", type: Enchantment, text: "If you would gain life, draw that many cards instead."}
  - {name: Rite, cost: "{G}", type: Instant, text: "As an additional cost to cast this spell, discard a land card.\nYou gain 1 life."}
players:
  Alice: {battlefield: [Sphere, Scholar], hand: [Rite], library: [Forest]}
  Bob: {}
script:
  - {cast: Rite, refused: true}
  - activate: Sphere
  - {cast: Rite, dry_run: true}
---
title: A player sees a miracle before deciding whether to show it
start: upkeep
cards:
  - {name: Wonder, cost: "{9}", type: Sorcery, text: "You gain 1 life.\nMiracle {0}"}
players:
  Alice: {library: [Wonder]}
  Bob: {}
  Carol: {}
script:
  - go_to: draw
  - choose: no
  - expect: {stack: 0, Wonder: {zone: hand, seen_by: [Alice]}}
