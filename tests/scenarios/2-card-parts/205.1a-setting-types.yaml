title: A set type replaces the others and their subtypes, and leaves damage and counters
cards:
  - {name: Arm, cost: "{0}", type: Instant, text: "Target permanent becomes a 2/9 creature in addition to its other types until end of turn."}
  - {name: Petrify, cost: "{0}", type: Instant, text: "Target permanent becomes an enchantment until end of turn."}
players:
  Alice: {battlefield: [{card: Memnite, counters: {+1/+1: 2}, damage: 2}], hand: [Petrify, Arm]}
  Bob: {}
script:
  - {cast: Petrify, targets: [Memnite]}
  - resolve: all
  - expect: {Memnite: {is: enchantment, is_not: [artifact, creature, Construct], damage: 2, counters: {+1/+1: 2}}}
---
title: An instant whose type is set is still an instant
cards:
  - {name: Sip, cost: "{0}", type: Instant, text: "You gain 1 life."}
  - {name: Spell Ward, cost: "{0}", type: Instant, text: "Target spell becomes an artifact."}
players:
  Alice: {hand: [Sip, Spell Ward]}
  Bob: {}
script:
  - cast: Sip
  - {cast: Spell Ward, targets: [Sip]}
  - resolve: 1
  - expect: {Sip: {zone: stack, is: [artifact, instant]}}
  - resolve: all
  - expect: {Alice: {life: 21, battlefield: 0}}
---
title: Each subtype goes only to the card type that it belongs to
cards:
  - {name: Label All, cost: "{0}", type: Enchantment, text: "All permanents are Goblins in addition to their other types.\nAll permanents are Forests in addition to their other types.\nAll permanents are Clues in addition to their other types.\nAll permanents are Shrines in addition to their other types."}
players:
  Alice: {battlefield: [Label All, Sol Ring, Island, Grizzly Bears]}
  Bob: {}
script:
  - expect: {Label All: {is: [Shrine], is_not: [Goblin, Forest, Clue]}}
  - expect: {Sol Ring: {is: [Clue], is_not: [Goblin, Forest, Shrine]}}
  - expect: {Island: {is: [Forest], is_not: [Goblin, Clue, Shrine]}}
  - expect: {Grizzly Bears: {is: [Goblin], is_not: [Forest, Clue, Shrine]}}
---
title: A planeswalker's and a battle's subtypes go with those types
cards:
  - {name: Petrify, cost: "{0}", type: Instant, text: "Target permanent becomes an enchantment until end of turn."}
  - {name: Sage, cost: "{0}", type: Planeswalker — Jace, loyalty: 5, text: "+1: You gain 1 life."}
players:
  Alice: {battlefield: [Sage, Invasion of Dominaria], hand: [2 Petrify]}
  Bob: {}
script:
  - expect: {Sage: {is: [Jace]}, Invasion of Dominaria: {is: [Siege]}}
  - {cast: Petrify, targets: [Sage]}
  - {cast: Petrify, targets: [Invasion of Dominaria]}
  - resolve: all
  - expect: {Sage: {is_not: [Jace]}, Invasion of Dominaria: {is_not: [Siege]}}
---
title: Instants and sorceries share their subtypes
players:
  Alice: {battlefield: [Kami of the Hunt], hand: [Lava Spike, Glacial Ray, Shock], mana: RRRR}
  Bob: {}
script:
  - {cast: Lava Spike, targets: [Bob]}
  - {cast: Glacial Ray, targets: [Bob]}
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Kami of the Hunt: {pt: 4/4}}
---
title: Time Lord is one creature type
cards:
  - {name: Time Sage, cost: "{0}", type: Creature — Time Lord Doctor, pt: 1/1}
players:
  Alice: {battlefield: [Universal Automaton, Time Sage]}
  Bob: {}
script:
  - expect: {Time Sage: {is: [Time Lord, Doctor]}, Universal Automaton: {is: [Time Lord]}}
---
title: A legendary sorcery needs a legendary creature or planeswalker of one's own
cards:
  - {name: Sage, cost: "{0}", type: Planeswalker — Jace, loyalty: 5, text: "+1: You gain 1 life."}
  - {name: Old Rite, cost: "{0}", type: Legendary Sorcery, text: "You gain 1 life."}
players:
  Alice: {battlefield: [Gaea's Cradle, Sage], hand: [Old Rite, "Isamaru, Hound of Konda"], mana: W}
  Bob: {battlefield: [Jace Beleren]}
script:
  - {cast: Old Rite, refused: "205.4e"}
  - cast: "Isamaru, Hound of Konda"
  - resolve: all
  - cast: Old Rite
---
title: Snow goes by the supertype, and not by the name
players:
  Alice: {battlefield: [Snow-Covered Forest, Boreal Druid, Snow Hound], hand: [Skred], mana: R}
  Bob: {battlefield: [Wall of Stone]}
script:
  - {cast: Skred, targets: [Wall of Stone]}
  - resolve: all
  - expect: {Wall of Stone: {damage: 2}}
---
title: Reminder text, ability words and flavor words do nothing
cards:
  - {name: Wordy Ox, cost: "{0}", type: Creature — Ox, pt: 1/1, text: "Landfall — Whenever you cast a spell, you gain 1 life. (You gain 5 life.)\nGreat Bellow — {0}: You gain 2 life."}
players:
  Alice: {battlefield: [Wordy Ox], hand: [Forest, Memnite]}
  Bob: {}
script:
  - play: Forest
  - cast: Memnite
  - activate: Wordy Ox
  - resolve: all
  - expect: {Alice: {life: 23}}
---
title: A size that is chosen on entering is 0 elsewhere, and is copied
cards:
  - {name: Mimicry, cost: "{0}", type: Instant, text: "Target creature becomes a copy of another target creature."}
players:
  Alice: {hand: [Primal Plasma, Mimicry], battlefield: [Memnite], mana: UUUUUUUU}
  Bob: {}
script:
  - expect: {Primal Plasma: {zone: hand, pt: 0/0}}
  - cast: Primal Plasma
  - choose: {option: 1/6}
  - resolve: all
  - {cast: Mimicry, targets: [Memnite, Primal Plasma]}
  - resolve: all
  - expect: {Primal Plasma: {pt: 1/6, has: defender}, Memnite: {pt: 1/6, has: defender}}
---
title: A copy of Primal Clay chooses again, and keeps the first one's ability
players:
  Alice: {hand: [Primal Clay, Clone], mana: UUUUUUUU}
  Bob: {}
script:
  - cast: Primal Clay
  - choose: {option: 2/2}
  - resolve: all
  - cast: Clone
  - choose: {option: 1/6}
  - resolve: all
  - expect: {Clone: {pt: 1/6, has: [flying, defender], is: [artifact, Wall, Shapeshifter]}}
---
title: A set base size is still changed by older boosts and counters
cards:
  - {name: Boost, cost: "{0}", type: Instant, text: "Target creature gets +2/+2 until end of turn."}
players:
  Alice: {battlefield: [{card: Hill Giant, counters: {+1/+1: 1}}], hand: [Boost, Diminish], mana: U}
  Bob: {}
script:
  - {cast: Boost, targets: [Hill Giant]}
  - resolve: all
  - {cast: Diminish, targets: [Hill Giant]}
  - resolve: all
  - expect: {Hill Giant: {pt: 4/4}}
---
title: A creature with no size of its own is 0/0
cards:
  - {name: Wake, cost: "{0}", type: Instant, text: "Target permanent becomes a creature in addition to its other types until end of turn."}
players:
  Alice: {battlefield: [{card: Sol Ring, counters: {+1/+1: 1}}], hand: [Wake]}
  Bob: {}
script:
  - {cast: Wake, targets: [Sol Ring]}
  - resolve: all
  - expect: {Sol Ring: {pt: 1/1}}
