title: A proliferated lore counter tells the next chapter
players:
  Alice: {battlefield: [2 Wastes, 2 Plains, Island], hand: [History of Benalia, Contentious Plan]}
  Bob: {}
script:
  - cast: History of Benalia
  - resolve: all
  - cast: Contentious Plan
  - resolve: all
  - expect: {Alice: {battlefield: {Knight: 2}}}
---
title: A Saga that regains its chapters past the last is sacrificed
players:
  Alice:
    battlefield: [{card: Urza's Saga, counters: {lore: 3}}, Blood Moon, Wastes, Plains]
    hand: [Disenchant]
  Bob: {}
script:
  - {cast: Disenchant, targets: [Blood Moon]}
  - resolve: all
  - expect: {Alice: {graveyard: {Urza's Saga: 1}}}
---
title: A Saga tells a chapter each turn, and stays until the last has left the stack
players:
  Alice: {battlefield: [Wastes, 2 Plains], hand: [History of Benalia]}
  Bob: {}
script:
  - cast: History of Benalia
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - resolve: all
  - expect: {Alice: {battlefield: {Knight: 2}}}
  - go_to: {turn: 5, step: main1}
  - expect: {stack: 1, History of Benalia: {counters: {lore: 3}}}
  - resolve: all
  - expect: {Alice: {graveyard: {History of Benalia: 1}}, Knight: {pt: 4/3}}
---
title: Doubling takes in a Saga's first lore counter, but not the one for the turn
players:
  Alice: {battlefield: [Doubling Season, Wastes, 2 Plains], hand: [History of Benalia]}
  Bob: {}
script:
  - cast: History of Benalia
  - resolve: all
  - expect: {History of Benalia: {counters: {lore: 2}}, Alice: {battlefield: {Knight: 4}}}
  - go_to: {turn: 3, step: main1}
  - expect: {History of Benalia: {counters: {lore: 3}}}
---
title: A Saga that returns transformed is a new creature, with no lore
players:
  Alice:
    battlefield: [{card: Fable of the Mirror-Breaker, counters: {lore: 2}}, Grizzly Bears, Wastes]
  Bob: {}
script:
  - resolve: all
  - expect: {Reflection of Kiki-Jiki: {counters: {lore: 0}, mana_value: 3}}
  - {activate: Reflection of Kiki-Jiki, targets: [Grizzly Bears], refused: "302.6"}
---
title: A Saga that has lost its chapters is not sacrificed, and keeps what it had gained
players:
  Alice: {battlefield: [2 Wastes, Mountain], hand: [Urza's Saga, Blood Moon]}
  Bob: {}
script:
  - play: Urza's Saga
  - resolve: all
  - {cast: Blood Moon, pay: [Mountain, Wastes, Wastes]}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {Urza's Saga: {counters: {lore: 1}, could_produce: RC, is: [Saga, Mountain]}}
---
title: The last chapter finds by mana cost, with time for one more Construct
players:
  Alice:
    battlefield: [2 Wastes]
    hand: [Urza's Saga]
    library: [Walking Ballista, Darksteel Citadel, Sol Ring]
  Bob: {}
script:
  - play: Urza's Saga
  - resolve: all
  - go_to: {turn: 5, step: main1}
  - {activate: Urza's Saga, ability: 2}
  - {choose: Walking Ballista, refused: true}
  - choose: Sol Ring
  - resolve: all
  - expect: {Construct: {pt: 2/2}, Alice: {graveyard: {Urza's Saga: 1}}}
---
title: The second chapter grows only the next creature
players:
  Alice:
    battlefield: [{card: Kumano Faces Kakkazan, counters: {lore: 1}}, 4 Wastes, Mountain, Forest]
    hand: [Grizzly Bears, Hill Giant]
  Bob: {}
script:
  - resolve: all
  - cast: Grizzly Bears
  - resolve: all
  - cast: Hill Giant
  - resolve: all
  - expect: {Grizzly Bears: {counters: {+1/+1: 1}}, Hill Giant: {counters: {+1/+1: 0}}}
---
title: A Saga gains lore after each draw step and is sacrificed after its last chapter
cards:
  - {name: Tale, cost: "{0}", type: Enchantment — Saga, text: "I, II — You gain 1 life.\nIII — You gain 5 life."}
players:
  Alice: {hand: [Tale]}
  Bob: {}
script:
  - cast: Tale
  - resolve: all
  - expect: {Alice: {life: 21}}
  - go_to: {turn: 5, step: main1}
  - expect: {Tale: {counters: {lore: 3}}, stack: 1}
  - resolve: all
  - expect: {Alice: {life: 27, graveyard: 1}}
---
title: A Saga creature has its other abilities at every chapter
players:
  Alice: {hand: ["Summon: Bahamut"], mana: CCCCCCCCC}
  Bob: {}
script:
  - cast: "Summon: Bahamut"
  - resolve: 1
  - expect: {"Summon: Bahamut": {has: flying, counters: {lore: 1}}}
---
title: Chapters trigger as lore passes them, again after it is removed, and never by removal
cards:
  - name: Tale
    cost: "{0}"
    type: Enchantment — Saga
    text: |-
      I — You gain 1 life.
      II — You gain 10 life.
      III — You gain 100 life.
      IV — You gain 1000 life.
  - name: Quill
    cost: "{0}"
    type: Artifact
    text: |-
      {0}: Put two lore counters on target permanent.
      {0}: Remove a lore counter from target permanent.
players:
  Alice: {battlefield: [Quill], hand: [Tale]}
  Bob: {}
script:
  - cast: Tale
  - resolve: all
  - {activate: Quill, ability: 1, targets: [Tale]}
  - resolve: all
  - {activate: Quill, ability: 2, targets: [Tale]}
  - resolve: all
  - expect: {Alice: {life: 131}, Tale: {counters: {lore: 2}}}
  - {activate: Quill, ability: 1, targets: [Tale]}
  - resolve: all
  - expect: {Alice: {life: 1231}, Tale: {zone: graveyard}}
---
title: A Saga's first lore counter needs no chapter, but is an ability that can be lost
players:
  Alice:
    battlefield: [Blood Moon, Humility]
    hand: [Urza's Saga, "Summon: Bahamut"]
    mana: CCCCCCCCC
  Bob: {}
script:
  - play: Urza's Saga
  - cast: "Summon: Bahamut"
  - resolve: all
  - expect: {Urza's Saga: {counters: {lore: 1}}, "Summon: Bahamut": {counters: {lore: 0}}}
---
title: Only a Saga's last chapter is its final one, as it triggers and as it resolves
players:
  Alice:
    battlefield: [Historian's Boon, "Narci, Fable Singer", {card: History of Benalia, counters: {lore: 1}}]
  Bob: {}
start: upkeep
script:
  - go_to: end
  - expect: {Alice: {battlefield: {Angel: 0}}, Bob: {life: 20}}
  - go_to: {turn: 3, step: main1}
  - expect: {stack: 2}
  - resolve: all
  - expect: {Alice: {battlefield: {Angel: 1}, life: 23}, Bob: {life: 17}}
