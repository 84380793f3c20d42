title: The Mentor sees a creature's ability, but not a land card being cycled
players:
  Alice: {battlefield: [Mogg Fanatic, Mountain], hand: [Forgotten Cave]}
  Bob: {battlefield: [Harsh Mentor]}
script:
  - {activate: Forgotten Cave, ability: Cycling}
  - resolve: all
  - {activate: Mogg Fanatic, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {life: 18}}
---
title: 603.2c (1) One event with three lands in it triggers three times
players:
  Alice: {battlefield: [Dingus Egg, Plains], hand: [Armageddon], mana: WWWW}
  Bob: {battlefield: [2 Forest]}
script:
  - cast: Armageddon
  - resolve: 1
  - expect: {stack: 3}
  - resolve: all
  - expect: {Alice: {life: 18}, Bob: {life: 16}}
---
title: 603.2e (1) Entering tapped, or being tapped again, is not becoming tapped
cards:
  - name: Alarm Cord
    cost: "{1}"
    type: Artifact
    text: |-
      Whenever a creature becomes tapped, you gain 1 life.
      {0}: Tap target creature.
players:
  Alice: {battlefield: [Alarm Cord, Runeclaw Bear], hand: [Rusted Sentinel], mana: CCCC}
  Bob: {}
script:
  - cast: Rusted Sentinel
  - resolve: all
  - {activate: Alarm Cord, targets: [Rusted Sentinel]}
  - resolve: all
  - expect: {Alice: {life: 20}}
  - {activate: Alarm Cord, targets: [Runeclaw Bear]}
  - resolve: all
  - expect: {Alice: {life: 21}}
---
title: 603.2g (1) Damage that is all prevented triggers nothing
players:
  Alice: {battlefield: [Thieving Magpie]}
  Bob: {battlefield: [Forest], hand: [Fog]}
script:
  - attack: [Thieving Magpie]
  - {cast: Fog, by: Bob}
  - resolve: all
  - go_to: main2
  - expect: {Alice: {hand: 0}, Bob: {life: 20}}
---
title: 603.6b (1) A land that is a creature at once triggers as a creature entering
players:
  Alice: {battlefield: [Living Plane, Soul Warden], hand: [Forest]}
  Bob: {}
script:
  - play: Forest
  - resolve: all
  - expect: {Alice: {life: 21}}
---
title: 603.6b (1) A creature that loses its abilities at once has no enters trigger
players:
  Alice: {battlefield: [Humility], hand: [Wall of Omens], mana: WW}
  Bob: {}
script:
  - cast: Wall of Omens
  - resolve: all
  - expect: {Alice: {hand: 0}, Wall of Omens: {pt: 1/1}}
---
title: 603.11 (1) A static ability that reveals a draw is linked to the trigger beside it
players:
  Alice:
    battlefield: [Rowen]
    hand: [2 Reach Through Mists]
    library: [Forest, Island, Swamp, Plains]
    mana: UU
  Bob: {}
script:
  - cast: Reach Through Mists
  - resolve: all
  - expect: {Alice: {hand: {Forest: 1, Island: 1, Swamp: 0}}}
  - cast: Reach Through Mists
  - resolve: all
  - expect: {Alice: {hand: {Swamp: 1, Plains: 0}}}
---
title: Riku triggers twice, and the Prodigy's own prowess once
players:
  Alice:
    battlefield: [Harmonic Prodigy, Riku of Many Paths, Island, Mountain]
    hand: [Izzet Charm]
  Bob: {}
script:
  - {cast: Izzet Charm, modes: 3}
  - choose: {modes: [3]}
  - choose: {modes: [3]}
  - resolve: all
  - expect: {Alice: {battlefield: {Bird: 2}}, Harmonic Prodigy: {pt: 2/4}}
---
title: Casting and copying each trigger twice
players:
  Alice:
    battlefield: [Veyran, Voice of Duality, Storm-Kiln Artist, 3 Island]
    hand: [Opt, Twincast]
  Bob: {}
script:
  - cast: Opt
  - {cast: Twincast, targets: [Opt]}
  - resolve: all
  - expect: {Veyran, Voice of Duality: {pt: 8/8}, Alice: {battlefield: {Treasure: 6}}}
---
title: The curser and the attacker each get one Gold
players:
  Alice: {battlefield: [{card: Curse of Opulence, attached_to: Carol}, Grizzly Bears]}
  Bob: {battlefield: [2 Grizzly Bears]}
  Carol: {}
script:
  - attack: {Grizzly Bears: Carol}
  - resolve: all
  - expect: {Alice: {battlefield: {Gold: 1}}}
  - go_to: {turn: 2, step: main1}
  - attack: {Bob's Grizzly Bears: Carol}
  - resolve: all
  - expect: {Alice: {battlefield: {Gold: 2}}, Bob: {battlefield: {Gold: 1}}}
---
title: The attacker untaps too
players:
  Alice: {battlefield: [{card: Curse of Bounty, attached_to: Carol}]}
  Bob: {battlefield: [Grizzly Bears]}
  Carol: {}
script:
  - go_to: {turn: 2, step: main1}
  - attack: {Grizzly Bears: Carol}
  - resolve: all
  - expect: {Grizzly Bears: {tapped: false, is: attacking}}
---
title: The amount is fixed as the trigger goes on the stack
players:
  Alice: {battlefield: [3 Wastes], hand: [Ureni, the Song Unending], mana: CCCCCGUR}
  Bob: {battlefield: [Grizzly Bears, Llanowar Elves, 2 Island], hand: [Boomerang]}
script:
  - cast: Ureni, the Song Unending
  - choose: [Grizzly Bears, Llanowar Elves]
  - choose: {divide: {Grizzly Bears: 2, Llanowar Elves: 1}}
  - resolve: 1
  - {cast: Boomerang, targets: [Alice's Wastes], by: Bob}
  - resolve: all
  - expect: {Bob: {graveyard: 3}}
---
title: Cards that are exiled together give one counter
players:
  Alice: {battlefield: ["Laelia, the Blade Reforged", Tormod's Crypt], graveyard: [3 Shock]}
  Bob: {}
script:
  - {activate: Tormod's Crypt, targets: [Alice]}
  - resolve: all
  - attack: ["Laelia, the Blade Reforged"]
  - resolve: all
  - expect: {"Laelia, the Blade Reforged": {pt: 4/4}}
---
title: Several opponents who lose 1 life at once trigger it once
players:
  Alice: {battlefield: ["Ob Nixilis, Captive Kingpin", Thermo-Alchemist, Mountain], hand: [Shock]}
  Bob: {}
  Carol: {}
script:
  - activate: Thermo-Alchemist
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {"Ob Nixilis, Captive Kingpin": {pt: 5/4}}
---
title: A token that is created and then sacrificed drains twice
players:
  Alice: {battlefield: [Mirkwood Bats, Mountain], hand: [Strike It Rich]}
  Bob: {}
script:
  - cast: Strike It Rich
  - resolve: all
  - activate: Treasure
  - resolve: all
  - expect: {Bob: {life: 18}}
---
title: Only an untapped arrival makes Food
players:
  Alice: {battlefield: [2 Forest], hand: [2 Gingerbread Cabin]}
  Bob: {}
script:
  - play: Gingerbread Cabin
  - resolve: all
  - expect: {Alice: {battlefield: {Food: 0}}}
  - go_to: {turn: 3, step: main1}
  - play: Gingerbread Cabin
  - resolve: all
  - expect: {Alice: {battlefield: {Food: 1}}}
---
title: Spawn come even if it is countered
players:
  Alice: {battlefield: [2 Wastes, Mountain, Forest], hand: [Writhing Chrysalis]}
  Bob: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - cast: Writhing Chrysalis
  - {cast: Counterspell, targets: [Writhing Chrysalis], by: Bob}
  - resolve: all
  - expect: {Alice: {battlefield: {Spawn: 2}}}
---
title: It grows with the spell that would have killed it
players:
  Alice: {battlefield: [Mountain], hand: [Lightning Bolt], graveyard: [Forest, Grizzly Bears]}
  Bob: {battlefield: [Barrowgoyf]}
script:
  - {cast: Lightning Bolt, targets: [Barrowgoyf]}
  - resolve: all
  - expect: {Barrowgoyf: {pt: 3/4, damage: 3}}
---
title: Discarding it shuffles the graveyard away
players:
  Alice: {battlefield: [2 Wastes, Swamp], hand: [Mind Rot]}
  Bob: {hand: [Emrakul, the Aeons Torn], graveyard: [Lightning Bolt]}
script:
  - {cast: Mind Rot, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {graveyard: 0, library: 42}}
---
title: An opponent's targeting does not use up valiant
players:
  Alice: {battlefield: [Emberheart Challenger, 2 Forest], hand: [2 Giant Growth]}
  Bob: {battlefield: [Forest], hand: [Giant Growth]}
script:
  - {cast: Giant Growth, targets: [Emberheart Challenger], by: Bob}
  - resolve: all
  - {cast: Giant Growth, targets: [Emberheart Challenger]}
  - resolve: all
  - {cast: Giant Growth, targets: [Emberheart Challenger]}
  - resolve: all
  - expect: {Alice: {exile: 1}}
---
title: The second spell makes a Monk that misses its prowess
players:
  Alice: {battlefield: [Cori-Steel Cutter, 2 Island], hand: [2 Opt]}
  Bob: {}
script:
  - cast: Opt
  - resolve: all
  - cast: Opt
  - resolve: all
  - expect: {Monk: {pt: 2/2, has: haste}}
---
title: Only cards from the hand give Zombies
players:
  Alice: {battlefield: [Wastes, 2 Swamp], hand: [Necromentia]}
  Bob: {hand: [2 Lightning Bolt], graveyard: [Lightning Bolt], library: [Lightning Bolt]}
script:
  - {cast: Necromentia, targets: [Bob]}
  - {choose: Forest, refused: true}
  - choose: Lightning Bolt
  - resolve: all
  - expect: {Bob: {exile: 4, battlefield: {Zombie: 2}}}
---
title: One's own triggers double and opponents' stop
players:
  Alice: {battlefield: [Elesh Norn, Mother of Machines, Soul Warden], hand: [Ornithopter]}
  Bob: {battlefield: [Soul Warden]}
script:
  - cast: Ornithopter
  - resolve: all
  - expect: {Alice: {life: 22}, Bob: {life: 20}}
---
title: A targeted creature spell draws a card
players:
  Alice: {battlefield: [Surrak, Elusive Hunter, Wastes, Forest], hand: [Grizzly Bears]}
  Bob: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - cast: Grizzly Bears
  - {cast: Counterspell, targets: [Grizzly Bears], by: Bob}
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: Another creature's trigger of the chosen type comes twice
players:
  Alice: {battlefield: [Roaming Throne, Wastes, Forest], hand: [Elvish Visionary]}
  Bob: {}
script:
  - choose: Elf
  - cast: Elvish Visionary
  - resolve: all
  - expect: {Alice: {hand: 2}, Roaming Throne: {is: Elf}}
---
title: The draw comes once a turn
players:
  Alice: {battlefield: [Enduring Innocence], hand: [2 Ornithopter]}
  Bob: {}
script:
  - cast: Ornithopter
  - resolve: all
  - cast: Ornithopter
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: Declining keeps the once for later
players:
  Alice:
    battlefield: [Ancient Cornucopia, Plains, Island, 2 Mountain]
    hand: [Shock, Lightning Helix, Opt]
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - choose: no
  - resolve: all
  - {cast: Lightning Helix, targets: [Bob]}
  - resolve: all
  - cast: Opt
  - resolve: all
  - expect: {Alice: {life: 25}}
---
title: An opponent loses exactly 1 life
players:
  Alice: {battlefield: ["Ob Nixilis, Captive Kingpin", Prodigal Sorcerer], hand: [Shock], mana: R}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - {activate: Prodigal Sorcerer, targets: [Bob]}
  - resolve: all
  - expect: {"Ob Nixilis, Captive Kingpin": {counters: {+1/+1: 1}}}
---
title: Triggers go on the stack in turn order
cards:
  - {name: Alarm, cost: "{0}", type: Artifact, text: "At the beginning of each upkeep, you gain 1 life."}
players:
  Alice: {battlefield: [Alarm]}
  Bob: {battlefield: [Alarm]}
  Carol: {battlefield: [Alarm]}
script:
  - go_to: upkeep
  - expect: {stack: [Alice's Alarm, Carol's Alarm, Bob's Alarm]}
---
title: The active player's triggers go on the stack first
cards:
  - {name: Alarm, cost: "{0}", type: Artifact, text: "At the beginning of each end step, you lose 1 life."}
players:
  Alice: {battlefield: [Alarm], life: 1}
  Bob: {battlefield: [Alarm], life: 1}
script:
  - go_to: end
  - expect: {stack: [Bob's Alarm, Alice's Alarm]}
  - resolve: all
  - expect: {winner: Alice}
---
title: Creatures that enter together see each other
cards:
  - {name: Raise, cost: "{0}", type: Sorcery, text: Return all creature cards from your graveyard to the battlefield.}
  - {name: Usher, cost: "{0}", type: Creature — Beast, text: "Whenever another creature enters, you gain 1 life.", pt: 1/2}
players:
  Alice: {hand: [Raise], graveyard: [2 Usher]}
  Bob: {}
script:
  - cast: Raise
  - resolve: all
  - expect: {Alice: {life: 22}}
---
title: One or more triggers once for a batch
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Purge, cost: "{0}", type: Sorcery, text: Destroy all creatures and artifacts.}
  - {name: Tomb, cost: "{0}", type: Enchantment, text: "Whenever one or more creatures die, you gain 1 life."}
players:
  Alice: {battlefield: [Tomb, 3 Cub], hand: [Purge]}
  Bob: {}
script:
  - cast: Purge
  - resolve: all
  - expect: {Alice: {life: 21}}
---
title: A trigger with no legal target is removed
cards:
  - {name: Biter, cost: "{0}", type: Creature — Beast, text: "When this creature enters, destroy target artifact and you gain 2 life.", pt: 1/2}
players:
  Alice: {hand: [Biter]}
  Bob: {}
script:
  - cast: Biter
  - resolve: 1
  - expect: {stack: 0, Alice: {life: 20}}
---
title: Only once each turn
cards:
  - {name: Offer, cost: "{0}", type: Instant, text: You may gain 3 life.}
  - {name: Tally, cost: "{0}", type: Enchantment, text: "Whenever you gain life, draw a card. This ability triggers only once each turn."}
players:
  Alice: {battlefield: [Tally], hand: [2 Offer]}
  Bob: {}
script:
  - cast: Offer
  - cast: Offer
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: A trigger belongs to whoever controlled its source
cards:
  - {name: Slay, cost: "{0}", type: Instant, text: Destroy target creature.}
  - {name: Steal, cost: "{0}", type: Instant, text: Gain control of target creature until end of turn.}
players:
  Alice: {hand: [Steal, Slay]}
  Bob: {battlefield: [Fenland Adder]}
script:
  - {cast: Steal, targets: [Fenland Adder]}
  - resolve: all
  - {cast: Slay, targets: [Fenland Adder]}
  - resolve: all
  - expect: {Alice: {life: 21}, Bob: {life: 20, graveyard: 1}}
