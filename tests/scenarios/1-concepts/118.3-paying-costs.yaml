title: A cost is paid in full or not at all, and paid life is lost
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Altar, cost: "{0}", type: Artifact, text: "Pay 2 life, Tap an untapped creature you control: Draw a card."}
  - {name: Clerk, cost: "{0}", type: Enchantment, text: "Whenever you lose life, you get {E}."}
players:
  Alice: {battlefield: [Altar, Clerk, 2 Cub], life: 3}
  Bob: {battlefield: [Altar, {card: Ox, tapped: true}]}
script:
  - activate: Altar
  - resolve: all
  - expect: {Alice: {life: 1, tapped: 1, counters: {energy: 1}}}
  - {activate: Altar, refused: true}
  - {activate: Altar, by: Bob, refused: true}
---
title: A player with untapped lands need not make mana for a payment that is demanded
cards:
  - {name: Debt, cost: "{0}", type: Enchantment, text: "At the beginning of your end step, pay {1}. If you don't, you lose 3 life."}
players:
  Alice: {battlefield: [Debt, Island]}
  Bob: {}
script:
  - go_to: end
  - choose: no
  - resolve: all
  - expect: {Alice: {tapped: 0, life: 17}}
---
title: A cost of nothing is still not paid by itself
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Pinger, cost: "{0}", type: Creature — Wizard, pt: 1/1, text: "{0}: This creature deals 1 damage to any target."}
  - {name: Toll, cost: "{0}", type: Instant, text: "Target player loses 3 life unless they pay {0}."}
players:
  Alice: {battlefield: [Pinger], hand: [Toll, Cub]}
  Bob: {}
script:
  - {cast: Toll, targets: [Bob]}
  - {choose: no, by: Bob}
  - resolve: all
  - go_to: end
  - expect: {Bob: {life: 17}, Alice: {hand: {Cub: 1}}}
  - {activate: Pinger, targets: [Bob], dry_run: true}
---
title: No mana cost can't be paid, even with an increase, but an alternative can
cards:
  - {name: Vision, type: Sorcery, text: "You gain 1 life."}
  - {name: Tax, cost: "{0}", type: Enchantment, text: "Spells cost {1} more to cast."}
players:
  Alice: {battlefield: [Tax, 3 Wastes], hand: [Vision]}
  Bob: {battlefield: [Omniscience, Wastes], hand: [Vision]}
script:
  - {cast: Vision, refused: true}
  - go_to: {turn: 2, step: main1}
  - {cast: Vision, by: Bob}
  - resolve: all
  - expect: {Bob: {life: 21, tapped: 1}}
---
title: A cost that is based on no mana cost can't be paid
cards:
  - {name: Vision, type: Sorcery, text: "You gain 1 life."}
players:
  Alice: {battlefield: [3 Island], hand: [Snapcaster Mage], graveyard: [Vision]}
  Bob: {}
script:
  - cast: Snapcaster Mage
  - resolve: all
  - {cast: Vision, with: flashback, refused: true}
---
title: A generic reduction leaves colored and colorless symbols, and a reduced kicker is paid
cards:
  - {name: Subsidy, cost: "{0}", type: Enchantment, text: "Spells you cast cost {5} less to cast."}
  - {name: Sip, cost: "{1}{G}{C}", type: Instant, text: "Kicker {2}\nIf this spell was kicked, you gain 3 life."}
players:
  Alice: {battlefield: [Subsidy], hand: [Sip], mana: GGCC}
  Bob: {}
script:
  - {cast: Sip, with: kicker}
  - resolve: all
  - expect: {Alice: {mana: GC, life: 23}}
---
title: A colored reduction that finds no such symbol takes generic mana
cards:
  - {name: Subsidy, cost: "{0}", type: Enchantment, text: "Spells you cast cost {G}{G} less to cast."}
  - {name: Sip, cost: "{2}{G}", type: Instant, text: "You gain 1 life."}
  - {name: Gulp, cost: "{3}{U}", type: Instant, text: "You gain 1 life."}
players:
  Alice: {battlefield: [Subsidy, 9 Island], hand: [Sip, Gulp]}
  Bob: {}
script:
  - cast: Sip
  - expect: {Alice: {tapped: 1}}
  - cast: Gulp
  - expect: {Alice: {tapped: 3}}
---
title: A colorless reduction takes its own symbol first, and then generic mana
cards:
  - {name: Subsidy, cost: "{0}", type: Enchantment, text: "Spells you cast cost {C}{C} less to cast."}
  - {name: Sip, cost: "{2}{C}", type: Instant, text: "You gain 1 life."}
players:
  Alice: {battlefield: [Subsidy, 3 Island], hand: [Sip]}
  Bob: {}
script:
  - cast: Sip
  - expect: {Alice: {tapped: 1}}
---
title: An offered hybrid symbol takes off the half that its player likes
cards:
  - {name: Kit, cost: "{W/U}{2/B}", type: Creature — Fox, pt: 1/1}
  - {name: Patron, cost: "{2}{W}{U}", type: Creature — Spirit, pt: 5/5, text: "Fox offering"}
players:
  Alice: {battlefield: [Kit], hand: [Patron], mana: W}
  Bob: {battlefield: [Kit], hand: [Patron], mana: WU}
script:
  - {cast: Patron, with: offering}
  - expect: {Alice: {mana: ""}}
  - {cast: Patron, by: Bob, with: offering}
  - {choose: {option: "{2}{W}"}, by: Bob}
  - expect: {Bob: {mana: W}}
---
title: An offered Phyrexian symbol takes off its color, and a snow symbol generic mana
cards:
  - {name: Kit, cost: "{W/P}{S}", type: Creature — Fox, pt: 1/1}
  - {name: Patron, cost: "{2}{W}", type: Creature — Spirit, pt: 5/5, text: "Fox offering"}
players:
  Alice: {battlefield: [Kit, 3 Island], hand: [Patron]}
  Bob: {}
script:
  - {cast: Patron, with: offering}
  - expect: {Alice: {tapped: 1}}
---
title: Additional costs add up, some by choice, and leave the mana value alone
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Tax, cost: "{0}", type: Enchantment, text: "Spells cost {1} more to cast."}
  - {name: Rite, cost: "{1}", type: Instant, text: "Kicker {2}\nAs an additional cost to cast this spell, sacrifice a creature.\nYou gain 1 life."}
players:
  Alice: {battlefield: [Tax, 2 Cub, 9 Wastes], hand: [3 Rite]}
  Bob: {}
script:
  - cast: Rite
  - expect: {Alice: {tapped: 2}}
  - resolve: all
  - {cast: Rite, with: kicker}
  - expect: {Rite: {zone: stack, mana_value: 1}, Alice: {tapped: 6}}
  - {cast: Rite, refused: true}
---
title: An alternative cost is optional, unless it is what lets the spell be cast
cards:
  - {name: Sip, cost: "{1}", type: Instant, text: "You may pay 2 life rather than pay this spell's mana cost.\nDraw a card."}
  - {name: Gulp, cost: "{1}", type: Instant, text: "You gain 1 life.\nFlashback {3}"}
players:
  Alice: {battlefield: [2 Wastes], hand: [2 Sip], graveyard: [Gulp]}
  Bob: {}
script:
  - {cast: Gulp, refused: true}
  - cast: Sip
  - choose: yes
  - expect: {Alice: {life: 18, tapped: 0}}
  - cast: Sip
  - choose: no
  - expect: {Alice: {life: 18, tapped: 1}}
---
title: Increases, reductions and additional costs apply to an alternative cost
cards:
  - {name: Tax, cost: "{0}", type: Enchantment, text: "Spells cost {3} more to cast."}
  - {name: Subsidy, cost: "{0}", type: Enchantment, text: "Spells you cast cost {1} less to cast."}
  - {name: Gulp, cost: "{9}", type: Instant, text: "As an additional cost to cast this spell, pay 2 life.\nDraw a card.\nFlashback {1}"}
players:
  Alice: {battlefield: [Tax, Subsidy, 5 Wastes], graveyard: [Gulp]}
  Bob: {}
script:
  - {cast: Gulp, with: flashback}
  - expect: {Alice: {tapped: 3, life: 18}}
---
title: One sacrifice pays for one ability
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Altar, cost: "{0}", type: Artifact, text: "Sacrifice a creature: You gain 1 life."}
players:
  Alice: {battlefield: [2 Altar, Cub]}
  Bob: {}
script:
  - activate: Altar
  - {activate: Altar, refused: true}
  - resolve: all
  - expect: {Alice: {life: 21}}
---
title: "\"If you do\" after a search asks whether the player searched, not what they found"
cards:
  - {name: Seek, cost: "{0}", type: Sorcery, text: "You may search your library for a Goblin card, reveal it, and put it into your hand. If you do, you gain 3 life."}
players:
  Alice: {hand: [Seek]}
  Bob: {}
script:
  - cast: Seek
  - choose: yes
  - resolve: all
  - expect: {Alice: {life: 23, hand: 0}}
---
title: A Phyrexian symbol that is asked for on resolution may be paid with life
cards:
  - {name: Offer, cost: "{0}", type: Instant, text: "You may pay {G/P}{W/U}. If you do, draw a card."}
players:
  Alice: {battlefield: [Island], hand: [Offer]}
  Bob: {}
script:
  - cast: Offer
  - choose: yes
  - resolve: all
  - expect: {Alice: {life: 18, tapped: 1, hand: 1}}
---
title: A special action's Phyrexian and hybrid symbols are paid as its player likes
cards:
  - {name: Lurker, cost: "{9}", type: Creature — Beast, pt: 4/4, text: "Morph {G/P}{W/U}"}
players:
  Alice: {battlefield: [{card: Lurker, face_down: true}, Forest, Island, Plains]}
  Bob: {}
script:
  - {special: Lurker, pay: [life, Plains]}
  - expect: {Lurker: {pt: 4/4}, Alice: {life: 18, tapped: {Plains: 1, Forest: 0, Island: 0}}}
---
title: Mana of any type pays colorless symbols too, and only for the spell that is cast that way
cards:
  - {name: Pilfer, cost: "{0}", type: Sorcery, text: "Exile the top card of target player's library. You may cast that card this turn, and mana of any type can be spent to cast it."}
  - {name: Void, cost: "{C}{G}", type: Instant, text: "You gain 1 life."}
players:
  Alice: {battlefield: [4 Island], hand: [Pilfer, Void]}
  Bob: {library: [{card: Void, as: taken}]}
script:
  - {cast: Pilfer, targets: [Bob]}
  - resolve: all
  - {cast: Void, from: hand, refused: true}
  - cast: taken
  - resolve: all
  - expect: {Alice: {life: 21}}
