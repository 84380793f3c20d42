title: 611.2b (1) An effect whose duration is already over never begins
cards:
  - name: Quick Theft
    cost: "{0}"
    type: Instant
    text: Gain control of target creature until end of turn. You gain 1 life.
players:
  Alice: {hand: [Master Thief], mana: UUUU}
  Bob: {battlefield: [Sol Ring], hand: [Quick Theft]}
script:
  - cast: Master Thief
  - resolve: 1
  - {cast: Quick Theft, targets: [Master Thief], by: Bob}
  - resolve: all
  - expect: {Sol Ring: {controller: Bob}}
  - go_to: {turn: 2, step: upkeep}
  - expect: {Sol Ring: {controller: Bob}, Master Thief: {controller: Alice}}
---
title: 611.2c (1) A resolved boost keeps to the creatures that it found
cards:
  - name: White Rally
    cost: "{0}"
    type: Instant
    text: All white creatures get +2/+2 until end of turn.
  - name: Dye Vat
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Target creature becomes white until end of turn.
      {0}: Target creature becomes black until end of turn.
      {0}: Target creature becomes red until end of turn.
      {0}: Target creature becomes green until end of turn.
players:
  Alice:
    battlefield: [Savannah Lions, Runeclaw Bear, Dye Vat]
    hand: [White Rally, Elite Vanguard]
    mana: W
  Bob: {}
script:
  - cast: White Rally
  - resolve: all
  - {activate: Dye Vat, targets: [Savannah Lions], ability: 3}
  - resolve: all
  - {activate: Dye Vat, targets: [Runeclaw Bear]}
  - resolve: all
  - cast: Elite Vanguard
  - resolve: all
  - expect: {Savannah Lions: {pt: 4/3}, Runeclaw Bear: {pt: 2/2}, Elite Vanguard: {pt: 2/1}}
---
title: 611.2c (2) A prevention effect reaches creatures that come later
cards:
  - name: Truce Horn
    cost: "{0}"
    type: Instant
    text: Prevent all damage creatures would deal this turn. You gain 1 life.
players:
  Alice: {battlefield: [Chimeric Staff], hand: [Truce Horn, Raging Goblin], mana: RCCC}
  Bob: {}
script:
  - cast: Truce Horn
  - resolve: all
  - cast: Raging Goblin
  - resolve: all
  - {activate: Chimeric Staff, x: 3}
  - resolve: all
  - attack: [Raging Goblin, Chimeric Staff]
  - go_to: main2
  - expect: {Bob: {life: 20}}
---
title: 611.2e (1) What a permanent "is" holds already as it enters
cards:
  - name: Dream Return
    cost: "{0}"
    type: Sorcery
    text: Return target creature card from your graveyard to the battlefield. It's an enchantment in addition to its other types.
  - name: Star Chart
    cost: "{1}"
    type: Artifact
    text: Whenever an enchantment enters, you gain 4 life.
players:
  Alice: {battlefield: [Star Chart], hand: [Dream Return], graveyard: [Runeclaw Bear]}
  Bob: {}
script:
  - {cast: Dream Return, targets: [Runeclaw Bear]}
  - resolve: all
  - expect: {Alice: {life: 24}}
---
title: 611.3b (1) A static boost follows the creatures' colors as they change
cards:
  - name: Dye Vat
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Target creature becomes white until end of turn.
      {0}: Target creature becomes black until end of turn.
      {0}: Target creature becomes red until end of turn.
      {0}: Target creature becomes green until end of turn.
players:
  Alice: {battlefield: [Crusade, Savannah Lions, Runeclaw Bear, Dye Vat]}
  Bob: {}
script:
  - {activate: Dye Vat, targets: [Savannah Lions], ability: 3}
  - resolve: all
  - {activate: Dye Vat, targets: [Runeclaw Bear]}
  - resolve: all
  - expect: {Savannah Lions: {pt: 2/1}, Runeclaw Bear: {pt: 3/3}}
---
title: 611.3c (1) A creature enters with a static boost already applied
cards:
  - name: Size Gauge
    cost: "{1}"
    type: Artifact
    text: |-
      Whenever a creature with power 1 or less enters, you lose 3 life.
      Whenever a creature with power 2 or greater enters, you gain 4 life.
players:
  Alice: {battlefield: [Crusade, Size Gauge], hand: [Eager Cadet], mana: W}
  Bob: {}
script:
  - cast: Eager Cadet
  - resolve: all
  - expect: {Alice: {life: 24}}
---
title: Only cards that are there as it resolves gain flashback
players:
  Alice:
    battlefield: [3 Wastes, 4 Mountain]
    hand: [Past in Flames, Shock]
    graveyard: [Lightning Bolt]
  Bob: {}
script:
  - cast: Past in Flames
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - {cast: Shock, targets: [Bob], with: flashback, refused: true}
  - {cast: Lightning Bolt, targets: [Bob], with: flashback}
  - resolve: all
  - expect: {Bob: {life: 15}}
---
title: Only what is there loses the abilities
players:
  Alice: {battlefield: [Shadowspear, 2 Wastes, 2 Swamp], hand: [Murder]}
  Bob: {battlefield: [Darksteel Myr]}
script:
  - {activate: Shadowspear, ability: 1}
  - resolve: all
  - {cast: Murder, targets: [Darksteel Myr]}
  - resolve: all
  - expect: {Bob: {graveyard: 1}}
---
title: The ban on blocking covers later creatures too
players:
  Alice: {battlefield: [Grizzly Bears, 2 Wastes, Mountain], hand: [Sundering Eruption]}
  Bob: {battlefield: [Taiga, Wastes, Forest], hand: [Ashcoat Bear]}
script:
  - {cast: Sundering Eruption, targets: [Taiga]}
  - resolve: all
  - attack: [Grizzly Bears]
  - {cast: Ashcoat Bear, by: Bob}
  - resolve: all
  - {block: {Ashcoat Bear: Grizzly Bears}, refused: true}
---
title: The Forests that were found become creatures
players:
  Alice: {battlefield: [8 Forest], hand: [Hunting Wilds], library: [2 Forest]}
  Bob: {}
script:
  - {cast: Hunting Wilds, with: kicker}
  - resolve: all
  - attack: [Forest, Forest]
  - go_to: end
  - expect: {Bob: {life: 14}}
---
title: The cards can be played until one's own next end step begins
players:
  Alice: {battlefield: [Wastes, 3 Mountain], hand: [Questing Druid], library: [2 Lightning Bolt]}
  Bob: {}
script:
  - go_to: end
  - cast: Seek the Beast
  - resolve: all
  - go_to: {turn: 3, step: main2}
  - {cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - go_to: {turn: 3, step: end}
  - {cast: Lightning Bolt, targets: [Bob], refused: true}
---
title: It returns once, as no creature, and a copy of it is a creature
players:
  Alice:
    battlefield: [{card: Enduring Curiosity, as: real}, 3 Wastes, Plains, Island, Mountain]
    hand: [Lightning Bolt, Disenchant, {card: Copy Enchantment, as: twin}]
  Bob: {}
script:
  - {cast: Lightning Bolt, targets: [Enduring Curiosity]}
  - resolve: all
  - expect: {real: {is: enchantment, is_not: [creature, Cat]}}
  - cast: Copy Enchantment
  - resolve: all
  - expect: {twin: {pt: 4/3}}
  - {cast: Disenchant, targets: [real]}
  - resolve: all
  - expect: {Alice: {graveyard: {real: 1}}}
---
title: The silenced permanent recovers when the Tidebinder leaves
players:
  Alice: {battlefield: [2 Wastes, Island], hand: [Tishana's Tidebinder]}
  Bob: {battlefield: [Prodigal Sorcerer, Mountain], hand: [Shock]}
script:
  - {activate: Prodigal Sorcerer, targets: [Alice], by: Bob}
  - cast: Tishana's Tidebinder
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - {activate: Prodigal Sorcerer, targets: [Alice], by: Bob, refused: true}
  - {cast: Shock, targets: [Tishana's Tidebinder], by: Bob}
  - resolve: all
  - {activate: Prodigal Sorcerer, targets: [Alice], by: Bob}
  - resolve: all
  - expect: {Alice: {life: 19}}
---
title: A land keeps its abilities
players:
  Alice: {battlefield: [Grizzly Bears, 2 Wastes, Island], hand: [Tishana's Tidebinder]}
  Bob: {battlefield: [Maze of Ith]}
script:
  - attack: [Grizzly Bears]
  - {activate: Maze of Ith, targets: [Grizzly Bears], by: Bob}
  - cast: Tishana's Tidebinder
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - attack: [Grizzly Bears]
  - {activate: Maze of Ith, targets: [Grizzly Bears], by: Bob}
---
title: He is a land and no creature until his controller's next turn
players:
  Alice: {battlefield: [Hydro-Man, Fluid Felon]}
  Bob: {}
script:
  - go_to: {turn: 2, step: main1}
  - expect: {Hydro-Man, Fluid Felon: {is: [land, legendary], is_not: creature, could_produce: U}}
  - go_to: {turn: 3, step: upkeep}
  - expect: {Hydro-Man, Fluid Felon: {pt: 2/2}}
---
title: Only the next spell is safe
players:
  Alice: {battlefield: [Mistrise Village, Island, 2 Mountain], hand: [2 Shock]}
  Bob: {battlefield: [4 Island], hand: [2 Counterspell]}
script:
  - {activate: Mistrise Village, ability: 2}
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - {cast: Counterspell, targets: [Shock], by: Bob}
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - {cast: Counterspell, targets: [Shock], by: Bob}
  - resolve: all
  - expect: {Bob: {life: 18}}
---
title: The gained trigger outlasts the next change
players:
  Alice: {battlefield: [Kellan, Planar Trailblazer, 3 Wastes, 2 Mountain]}
  Bob: {}
script:
  - {activate: Kellan, Planar Trailblazer, ability: 1}
  - resolve: all
  - {activate: Kellan, Planar Trailblazer, ability: 2}
  - resolve: all
  - attack: [Kellan, Planar Trailblazer]
  - go_to: main2
  - expect: {Alice: {exile: 2}, Bob: {life: 14}, Kellan, Planar Trailblazer: {is_not: [Scout, Detective]}}
---
title: An effect lasts while its source stays tapped, which it may (611.2b, 502.3)
players:
  Alice: {battlefield: [Endoskeleton, Memnite, 2 Wastes]}
  Bob: {}
script:
  - {activate: Endoskeleton, targets: [Memnite]}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - choose: no
  - expect: {Memnite: {pt: 1/4}}
  - go_to: {turn: 5, step: main1}
  - choose: yes
  - expect: {Memnite: {pt: 1/1}}
---
title: 611.3a An ability for your turn ends though the next untap step is skipped
players:
  Alice: {battlefield: [Leonin Surveyor]}
  Bob: {battlefield: [Stasis]}
script:
  - expect: {Leonin Surveyor: {has: [first strike]}}
  - go_to: {turn: 2, step: upkeep}
  - expect: {Leonin Surveyor: {lacks: [first strike]}}
