title: Abilities that are given work, and an additional cost is one too
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Brute, cost: "{0}", type: Creature — Ogre, pt: 1/1, text: "As an additional cost to cast this spell, pay 1 life."}
  - {name: Gift, cost: "{0}", type: Enchantment, text: "Beasts have \"{0}: You gain 1 life.\""}
players:
  Alice: {battlefield: [Muraganda Petroglyphs, Brute, Cub, Ox, Gift]}
  Bob: {}
script:
  - expect: {Brute: {pt: 1/1}, Cub: {pt: 2/2}, Ox: {pt: 6/6}}
  - activate: Cub
  - resolve: all
  - expect: {Alice: {life: 21}}
---
title: A player can have an ability
cards:
  - {name: Zap, cost: "{0}", type: Instant, text: "Zap deals 2 damage to any target."}
  - {name: Ward, cost: "{0}", type: Enchantment, text: "You have hexproof."}
players:
  Alice: {hand: [Zap]}
  Bob: {battlefield: [Ward]}
script:
  - {cast: Zap, targets: [Bob], refused: true}
  - {cast: Zap, targets: [Alice], dry_run: true}
---
title: An ability on the stack is an object, which only what counters abilities can counter
cards:
  - {name: Deny, cost: "{0}", type: Instant, text: "Counter target spell."}
  - {name: Idol, cost: "{0}", type: Artifact, text: "When this artifact enters, you gain 1 life.\n{0}: You gain 2 life.\nCreatures get +1/+1."}
  - {name: Stifling, cost: "{0}", type: Instant, text: "Counter target activated or triggered ability."}
players:
  Alice: {hand: [Idol]}
  Bob: {hand: [Deny, 3 Stifling]}
script:
  - cast: Idol
  - {cast: Stifling, by: Bob, targets: [Idol], refused: true}
  - resolve: 1
  - activate: Idol
  - {cast: Deny, by: Bob, targets: [Idol], refused: true}
  - {cast: Stifling, by: Bob, targets: [Idol]}
  - resolve: 1
  - {cast: Stifling, by: Bob, targets: [Idol]}
  - resolve: all
  - {cast: Stifling, by: Bob, targets: [Idol], refused: true}
  - expect: {Alice: {life: 20}}
---
title: Two instances of an ability work apart
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Gift, cost: "{0}", type: Enchantment, text: "Creatures have \"{0}: You gain 1 life. Activate only once each turn.\" and \"Whenever this creature attacks, draw a card.\""}
players:
  Alice: {battlefield: [2 Gift, Cub]}
  Bob: {}
script:
  - activate: Cub
  - activate: Cub
  - {activate: Cub, refused: true}
  - resolve: all
  - attack: [Cub]
  - resolve: all
  - expect: {Alice: {life: 22, hand: 2}}
---
title: A spell follows its spell abilities, and not its other text
cards:
  - {name: Lesson, cost: "{0}", type: Sorcery, text: "This spell can't be countered.\nYou gain 1 life.\n{0}, Discard this card: You gain 10 life.\nDraw a card."}
players:
  Alice: {hand: [Lesson]}
  Bob: {}
script:
  - cast: Lesson
  - resolve: all
  - expect: {Alice: {life: 21, hand: 1}}
---
title: A static ability works only on the battlefield, and only while it is had
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Blank, cost: "{0}", type: Instant, text: "Target creature loses all abilities until end of turn."}
  - {name: Lord, cost: "{0}", type: Creature — Noble, pt: 1/1, text: "Other creatures get +1/+1."}
players:
  Alice: {battlefield: [Cub], hand: [Lord, Blank], graveyard: [Lord]}
  Bob: {}
script:
  - cast: Lord
  - expect: {Cub: {pt: 2/2}}
  - resolve: all
  - expect: {Cub: {pt: 3/3}}
  - {cast: Blank, targets: [Lord]}
  - resolve: all
  - expect: {Cub: {pt: 2/2}}
---
title: A mana ability uses no stack, and can be used during a resolution
cards:
  - {name: Toll, cost: "{0}", type: Instant, text: "Target player loses 3 life unless they pay {1}."}
players:
  Alice: {battlefield: [Forest], hand: [Toll]}
  Bob: {battlefield: [Island]}
script:
  - activate: Forest
  - expect: {stack: 0, Alice: {mana: G}}
  - {cast: Toll, targets: [Bob]}
  - {choose: yes, by: Bob}
  - resolve: all
  - expect: {Bob: {life: 20, tapped: 1}}
---
title: A defining ability works in a hand and outside the game
cards:
  - {name: Sage, cost: "{0}", type: Creature — Elf, pt: "*/*", text: "Sage's power and toughness are each equal to the number of lands you control."}
  - {name: Shifter, cost: "{0}", type: Creature — Shapeshifter, pt: 1/1, text: "Changeling"}
players:
  Alice: {battlefield: [2 Forest], hand: [Sage], sideboard: [Shifter, {card: Sage, as: outside}]}
  Bob: {}
script:
  - expect: {Sage: {zone: hand, pt: 2/2}, Shifter: {zone: sideboard, is: Goblin}, outside: {zone: sideboard, pt: 2/2}}
---
title: An ability that names its zone works there and nowhere else
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target permanent."}
players:
  Alice: {battlefield: [Mountain, Cub, Anger], hand: [Anger, Slay]}
  Bob: {}
script:
  - expect: {Cub: {lacks: haste}}
  - {cast: Slay, targets: [Anger]}
  - resolve: all
  - expect: {Cub: {has: haste}}
---
title: An ability that excepts the battlefield works everywhere else
players:
  Alice: {battlefield: [{card: "Grist, the Hunger Tide", as: standing}], graveyard: [{card: "Grist, the Hunger Tide", as: buried}], sideboard: [{card: "Grist, the Hunger Tide", as: outside}]}
  Bob: {}
script:
  - expect: {standing: {is_not: creature}, buried: {zone: graveyard, is: Insect, pt: 1/1}, outside: {zone: sideboard, is: creature}}
---
title: A spell's own discount works on the stack, for it alone
cards:
  - {name: Giant, cost: "{3}", type: Creature — Giant, pt: 3/3, text: "This spell costs {2} less to cast."}
players:
  Alice: {battlefield: [Giant, 2 Wastes], hand: [Giant]}
  Bob: {}
script:
  - cast: Giant
  - expect: {Alice: {tapped: 1}}
---
title: A limit on casting works from whatever zone the card is cast
cards:
  - {name: Ambush, cost: "{0}", type: Instant, text: "Cast this spell only during combat.\nYou gain 1 life.\nFlashback {0}"}
players:
  Alice: {graveyard: [Ambush]}
  Bob: {}
script:
  - {cast: Ambush, with: flashback, refused: true}
  - go_to: begin_combat
  - {cast: Ambush, with: flashback, dry_run: true}
---
title: A spell's own protection from counters and copies works on the stack
cards:
  - {name: Deny, cost: "{0}", type: Instant, text: "Counter target spell."}
  - {name: Twin, cost: "{0}", type: Instant, text: "Copy target spell. You may choose new targets for the copy."}
  - {name: Stubborn, cost: "{0}", type: Creature — Ox, pt: 1/1, text: "This spell can't be countered."}
  - {name: Unique, cost: "{0}", type: Instant, text: "This spell can't be copied.\nYou gain 1 life."}
players:
  Alice: {hand: [Stubborn, Unique, Deny, Twin]}
  Bob: {}
script:
  - cast: Stubborn
  - {cast: Deny, targets: [Stubborn]}
  - cast: Unique
  - {cast: Twin, targets: [Unique]}
  - resolve: all
  - expect: {Alice: {battlefield: 1, life: 21}}
---
title: Abilities about entering and about counters work as the permanent enters
cards:
  - {name: Scarecrow, cost: "{0}", type: Artifact Creature — Scarecrow, pt: 1/1, text: "This creature enters tapped.\nThis creature can't have counters put on it."}
  - {name: Raise, cost: "{0}", type: Sorcery, text: "Return target creature card from your graveyard to the battlefield with a +1/+1 counter on it."}
players:
  Alice: {hand: [Raise], graveyard: [Scarecrow]}
  Bob: {}
script:
  - {cast: Raise, targets: [Scarecrow]}
  - resolve: all
  - expect: {Scarecrow: {tapped: true, pt: 1/1}}
---
title: An ability works where its cost can be paid
cards:
  - {name: Spirit, cost: "{0}", type: Creature — Spirit, pt: 1/1, text: "Exile this card from your hand: You gain 1 life.\nExile this card from your graveyard: You gain 5 life."}
players:
  Alice: {battlefield: [{card: Spirit, as: standing}], hand: [{card: Spirit, as: held}], graveyard: [{card: Spirit, as: buried}]}
  Bob: {}
script:
  - {activate: standing, refused: true}
  - {activate: held, ability: 2, refused: true}
  - activate: held
  - activate: buried
  - resolve: all
  - expect: {Alice: {life: 26}}
---
title: An ability outlives its source, which deals the damage as it last was
cards:
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target permanent."}
  - {name: Grow, cost: "{0}", type: Instant, text: "Target creature gets +3/+3 until end of turn."}
  - {name: Brawler, cost: "{0}", type: Creature — Ogre, pt: 2/2, text: "Lifelink\n{0}: This creature deals damage equal to its power to any target."}
players:
  Alice: {battlefield: [Brawler], hand: [Grow, Slay]}
  Bob: {}
script:
  - {activate: Brawler, targets: [Bob]}
  - {cast: Slay, targets: [Brawler]}
  - {cast: Grow, targets: [Brawler]}
  - resolve: all
  - expect: {Bob: {life: 15}, Alice: {life: 25}}
---
title: A given ability keeps its activation instructions
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Gift, cost: "{0}", type: Enchantment, text: "Creatures have \"{0}: You gain 1 life. Activate only as a sorcery.\""}
players:
  Alice: {battlefield: [Gift, Cub]}
  Bob: {}
script:
  - activate: Cub
  - {activate: Cub, refused: true}
---
title: Losing an ability loses every instance of it
cards:
  - {name: Ground, cost: "{0}", type: Instant, text: "Target creature loses flying until end of turn."}
  - {name: Hawk, cost: "{0}", type: Creature — Bird, pt: 1/1, text: "Flying"}
players:
  Alice: {battlefield: [{card: Hawk, counters: {flying: 1}}, {card: Flight, attached_to: Hawk}], hand: [Ground]}
  Bob: {}
script:
  - {cast: Ground, targets: [Hawk]}
  - resolve: all
  - expect: {Hawk: {lacks: flying}}
---
title: What can't have an ability gets the rest of an effect, and never that part
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target permanent."}
  - {name: Soar, cost: "{0}", type: Instant, text: "Target creature gets +1/+1 and gains flying until end of turn."}
  - {name: Wing, cost: "{0}", type: Instant, text: "Put a flying counter on target creature."}
players:
  Alice: {battlefield: [Cub, Ox], hand: [Soar, Wing, Slay]}
  Bob: {battlefield: [Archetype of Imagination]}
script:
  - {cast: Soar, targets: [Cub]}
  - {cast: Wing, targets: [Ox]}
  - resolve: all
  - expect: {Cub: {pt: 3/3, lacks: flying}, Ox: {lacks: flying}}
  - {cast: Slay, targets: [Archetype of Imagination]}
  - resolve: all
  - expect: {Cub: {pt: 3/3, lacks: flying}, Ox: {has: flying}}
