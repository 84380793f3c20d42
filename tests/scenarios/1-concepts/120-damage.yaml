title: 120.4d (1) Prevention comes first, then wither and lifelink, then the doubled life gain
cards:
  - name: Sap Leech
    cost: "{3}"
    type: Creature — Leech
    pt: 3/3
    text: Wither, lifelink
  - name: Thin Shield
    cost: "{0}"
    type: Instant
    text: Prevent the next 2 damage that would be dealt to target blocking creature this turn.
players:
  Alice: {battlefield: [Boon Reflection, Sap Leech]}
  Bob: {battlefield: [Runeclaw Bear], hand: [Thin Shield]}
script:
  - attack: [Sap Leech]
  - block: {Runeclaw Bear: Sap Leech}
  - {cast: Thin Shield, targets: [Runeclaw Bear], by: Bob}
  - resolve: all
  - go_to: end_combat
  - expect:
      Alice: {life: 22}
      Sap Leech: {damage: 2}
      Runeclaw Bear: {damage: 0, counters: {-1/-1: 1}}
---
title: 120.4d (2) Worship sees the life gained in the same damage event
players:
  Alice:
    battlefield: [{card: Hollowhenge Beast, as: first}, {card: Hollowhenge Beast, as: second}]
  Bob: {battlefield: [Worship, Runeclaw Bear, Plains], hand: [Awe Strike], life: 2}
script:
  - attack: [first, second]
  - {cast: Awe Strike, targets: [first], by: Bob}
  - resolve: all
  - go_to: end_combat
  - expect: {Bob: {life: 2}}
---
title: 120.4d (2) Without that life gain, Worship leaves its controller at 1
players:
  Alice:
    battlefield: [{card: Hollowhenge Beast, as: first}, {card: Hollowhenge Beast, as: second}]
  Bob: {battlefield: [Worship, Runeclaw Bear], life: 2}
script:
  - attack: [first, second]
  - go_to: end_combat
  - expect: {Bob: {life: 1}, winner: none}
---
title: 120.5 (1) Lethal damage destroys by a state-based action, so the spell destroyed nothing
cards:
  - name: Grudge Stone
    cost: "{1}"
    type: Artifact
    text: Whenever a spell or ability an opponent controls destroys a creature you control, you gain 5 life.
players:
  Alice: {hand: [Lightning Bolt, Murder], mana: RBBB}
  Bob: {battlefield: [Grudge Stone, 2 Runeclaw Bear]}
script:
  - {cast: Lightning Bolt, targets: [Runeclaw Bear]}
  - resolve: all
  - expect: {Bob: {life: 20, graveyard: 1}, cites: ["704.5g"]}
  - {cast: Murder, targets: [Runeclaw Bear]}
  - resolve: all
  - expect: {Bob: {life: 25}}
---
title: Only excess damage draws a card
players:
  Alice:
    battlefield: [{card: Vikya, Scorching Stalwart, tapped: true}, 8 Wastes, 2 Mountain]
    hand: [2 Forest]
  Bob: {battlefield: [Grizzly Bears, Llanowar Elves]}
script:
  - {activate: Vikya, Scorching Stalwart, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {hand: 1}}
  - attack: [Vikya, Scorching Stalwart]
  - {activate: Vikya, Scorching Stalwart, targets: [Llanowar Elves]}
  - resolve: all
  - expect: {Alice: {hand: 1, graveyard: 2}, Bob: {graveyard: 2}}
---
title: The entering Dragon is the source of the damage
players:
  Alice:
    battlefield: [Scourge of Valkas, Dragon Tempest, 4 Wastes, 2 Mountain]
    hand: [Shivan Dragon]
  Bob: {}
script:
  - cast: Shivan Dragon
  - choose: Bob
  - choose: Bob
  - resolve: all
  - expect: {Bob: {life: 16}, Shivan Dragon: {has: haste}}
---
title: Opponents hit by a Dragon are counted
players:
  Alice: {battlefield: [Estinien Varlineau, Shivan Dragon, Grizzly Bears]}
  Bob: {}
  Carol: {}
script:
  - attack: {Shivan Dragon: Bob, Grizzly Bears: Carol}
  - go_to: end
  - expect: {Alice: {hand: 1, life: 19}}
---
title: Ten damage in a turn, over two strikes, ends the game
players:
  Alice:
    battlefield: [{card: Vessel of the All-Consuming, counters: {+1/+1: 2, double strike: 1}}]
  Bob: {}
script:
  - attack: [Vessel of the All-Consuming]
  - go_to: main2
  - expect: {winner: Alice, Bob: {life: 9}}
---
title: Lethal damage is still sent on, and stops life gain for good
players:
  Alice: {battlefield: [Screaming Nemesis, Mountain], hand: [Lightning Bolt]}
  Bob: {battlefield: [Plains], hand: [Healing Salve]}
script:
  - {cast: Lightning Bolt, targets: [Screaming Nemesis]}
  - choose: Bob
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - {cast: Healing Salve, targets: [Bob], modes: 1, by: Bob}
  - resolve: all
  - expect: {Bob: {life: 17}}
---
title: Each of the damaged creatures hits back at the first
players:
  Alice: {battlefield: [8 Mountain], hand: [Alpha Brawl]}
  Bob: {battlefield: [Grizzly Bears, 2 Hill Giant]}
script:
  - {cast: Alpha Brawl, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Bob: {battlefield: {Hill Giant: 2, Grizzly Bears: 0}}}
---
title: Four noncombat damage from red sources turns it, whatever was damaged
players:
  Alice: {battlefield: [Temple of Power, 2 Wastes, 3 Mountain], hand: [2 Shock]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - {activate: Temple of Power, ability: 2, refused: true}
  - {cast: Shock, targets: [Craw Wurm]}
  - resolve: all
  - {activate: Temple of Power, ability: 2}
  - resolve: all
  - expect: {Ojer Axonil, Deepest Might: {tapped: true}}
---
title: A flier deals double to itself, with its own lifelink
players:
  Alice: {battlefield: [2 Wastes, Mountain], hand: [Cut Propulsion]}
  Bob: {battlefield: [Vampire Nighthawk]}
script:
  - {cast: Cut Propulsion, targets: [Vampire Nighthawk]}
  - resolve: all
  - expect: {Bob: {life: 24, graveyard: 1}}
---
title: Each of two creatures deals its own damage
players:
  Alice: {battlefield: [Grizzly Bears, Child of Night], hand: [Band Together], mana: GGG}
  Bob: {battlefield: [Colossal Dreadmaw]}
script:
  - {cast: Band Together, targets: [Grizzly Bears, Child of Night, Colossal Dreadmaw]}
  - resolve: all
  - expect: {Colossal Dreadmaw: {damage: 4}, Alice: {life: 22}}
---
title: 120.4b Damage that is redirected point by point is dealt at once
players:
  Alice: {battlefield: [Death Charmer]}
  Bob: {battlefield: [Warrior en-Kor, Hill Giant]}
script:
  - attack: [Death Charmer]
  - block: {Warrior en-Kor: Death Charmer}
  - {activate: Warrior en-Kor, by: Bob, targets: [Hill Giant]}
  - {activate: Warrior en-Kor, by: Bob, targets: [Hill Giant]}
  - resolve: all
  - go_to: main2
  - expect: {Hill Giant: {damage: 2}, Bob: {life: 18}}
---
title: 120.4b Damage that is redirected to where it was going is still one source's one hit
players:
  Alice: {battlefield: [Death Charmer]}
  Bob: {battlefield: [Warrior en-Kor]}
script:
  - attack: [Death Charmer]
  - block: {Warrior en-Kor: Death Charmer}
  - {activate: Warrior en-Kor, by: Bob, targets: [Warrior en-Kor]}
  - resolve: all
  - go_to: main2
  - expect: {Bob: {life: 18}}
