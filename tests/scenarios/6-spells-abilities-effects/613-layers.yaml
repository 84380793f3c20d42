title: Dependency beats timestamps
players:
  Alice: {battlefield: ["Urborg, Tomb of Yawgmoth", Forest]}
  Bob: {battlefield: [Blood Moon]}
script:
  - expect:
      "Urborg, Tomb of Yawgmoth": {is: [Mountain], is_not: [Swamp], could_produce: R}
      Forest: {is_not: [Swamp]}
---
title: 613.4d (1) A boost that comes after a switch is applied before it
cards:
  - name: Stat Dial
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Target creature gets +0/+1 until end of turn.
      {0}: Switch target creature's power and toughness until end of turn.
      {0}: Target creature gets +5/+0 until end of turn.
players:
  Alice: {battlefield: [Stat Dial, {card: Maritime Guard, as: guard}]}
  Bob: {}
script:
  - {activate: Stat Dial, targets: [guard], ability: 1}
  - resolve: all
  - {activate: Stat Dial, targets: [guard], ability: 2}
  - resolve: all
  - expect: {guard: {pt: 4/1}}
  - {activate: Stat Dial, targets: [guard], ability: 3}
  - resolve: all
  - expect: {guard: {pt: 4/6}}
---
title: 613.4d (2) When a boost ends, the switch applies to what is left
cards:
  - name: Thick Hide
    cost: "{0}"
    type: Enchantment
    text: Creatures get +0/+1.
  - name: Trapdoor
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Destroy target permanent.
      {0}: Exile target permanent.
      {0}: Return target permanent to its owner's hand.
  - name: Stat Dial
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Target creature gets +0/+1 until end of turn.
      {0}: Switch target creature's power and toughness until end of turn.
      {0}: Target creature gets +5/+0 until end of turn.
players:
  Alice: {battlefield: [Stat Dial, Thick Hide, Trapdoor, {card: Maritime Guard, as: guard}]}
  Bob: {}
script:
  - {activate: Stat Dial, targets: [guard], ability: 2}
  - resolve: all
  - expect: {guard: {pt: 4/1}}
  - {activate: Trapdoor, targets: [Thick Hide]}
  - resolve: all
  - expect: {guard: {pt: 3/1}}
---
title: 613.4d (3) Two switches undo each other
cards:
  - name: Stat Dial
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Target creature gets +0/+1 until end of turn.
      {0}: Switch target creature's power and toughness until end of turn.
      {0}: Target creature gets +5/+0 until end of turn.
players:
  Alice: {battlefield: [Stat Dial, {card: Maritime Guard, as: guard}]}
  Bob: {}
script:
  - {activate: Stat Dial, targets: [guard], ability: 1}
  - resolve: all
  - {activate: Stat Dial, targets: [guard], ability: 2}
  - resolve: all
  - {activate: Stat Dial, targets: [guard], ability: 2}
  - resolve: all
  - expect: {guard: {pt: 1/4}}
---
title: 613.5 (1) A change of color is felt at once by a boost in a later layer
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
  Alice: {battlefield: [Honor of the Pure, Walking Corpse, Dye Vat]}
  Bob: {}
script:
  - {activate: Dye Vat, targets: [Walking Corpse]}
  - resolve: all
  - expect: {Walking Corpse: {pt: 3/3}}
  - {activate: Dye Vat, targets: [Walking Corpse], ability: 3}
  - resolve: all
  - expect: {Walking Corpse: {pt: 2/2}}
---
title: 613.5 (2) A new base size goes under the counters and boosts that came before
cards:
  - name: Shrink Ray
    cost: "{0}"
    type: Instant
    text: Target creature has base power and toughness 0/1 until end of turn. You gain 1 life.
players:
  Alice:
    battlefield: [{card: Gray Ogre, as: ogre}]
    hand: [Battlegrowth, Titanic Growth, Castle, Shrink Ray]
    mana: GGGWWWW
  Bob: {}
script:
  - {cast: Battlegrowth, targets: [ogre]}
  - resolve: all
  - {cast: Titanic Growth, targets: [ogre]}
  - resolve: all
  - expect: {ogre: {pt: 7/7}}
  - cast: Castle
  - resolve: all
  - expect: {ogre: {pt: 7/9}}
  - {cast: Shrink Ray, targets: [ogre]}
  - resolve: all
  - expect: {ogre: {pt: 5/8}}
---
title: 613.6 (1) One effect changes color in one layer and size in another
players:
  Alice: {battlefield: [Crusade, Wild Mongrel], hand: [Forest]}
  Bob: {}
script:
  - activate: Wild Mongrel
  - resolve: all
  - choose: white
  - expect: {Wild Mongrel: {colors: W, pt: 4/4}, cites: ["613.1e", "613.4c"]}
---
title: 613.6 (2) Act of Treason changes control in one layer and grants haste in another
players:
  Alice: {battlefield: [Glorious Anthem], hand: [Act of Treason], mana: RRR}
  Bob: {battlefield: [{card: Runeclaw Bear, tapped: true}]}
script:
  - {cast: Act of Treason, targets: [Runeclaw Bear]}
  - resolve: all
  - attack: [Runeclaw Bear]
  - go_to: main2
  - expect: {Bob: {life: 17}, cites: ["613.1b", "613.1f"]}
---
title: 613.6 (3) An effect keeps in later layers the objects that its first part changed
cards:
  - name: Gear Waltz
    cost: "{0}"
    type: Instant
    text: All noncreature artifacts become 3/3 artifact creatures until end of turn.
players:
  Alice: {battlefield: [Sol Ring, Ornithopter], hand: [Gear Waltz]}
  Bob: {}
script:
  - cast: Gear Waltz
  - resolve: all
  - expect: {Sol Ring: {pt: 3/3}, Ornithopter: {pt: 0/2}}
---
title: 613.6 (3) A static ability keeps them too
players:
  Alice: {battlefield: [March of the Machines, Vedalken Orrery, Ornithopter]}
  Bob: {}
script:
  - expect: {Vedalken Orrery: {pt: 4/4}, Ornithopter: {pt: 0/2}}
---
title: 613.6 (4) A granted size and a set size take turns by timestamp
cards:
  - name: Land Waker
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Until end of turn, target land becomes a 3/3 creature that's still a land.
      {0}: Target creature gets +1/+1 until end of turn.
players:
  Alice:
    battlefield: [{card: "Svogthos, the Restless Tomb", as: tomb}, Land Waker]
    graveyard: [10 Runeclaw Bear]
    hand: [Raise Dead]
    mana: BBBBBG
  Bob: {}
script:
  - {activate: Land Waker, targets: [tomb], ability: 1}
  - resolve: all
  - {activate: Land Waker, targets: [tomb], ability: 2}
  - resolve: all
  - expect: {tomb: {pt: 4/4}}
  - {activate: tomb, ability: 2}
  - resolve: all
  - expect: {tomb: {pt: 11/11}}
  - {cast: Raise Dead, targets: [Runeclaw Bear]}
  - resolve: all
  - expect: {tomb: {pt: 10/10}}
  - {activate: Land Waker, targets: [tomb], ability: 1}
  - resolve: all
  - expect: {tomb: {pt: 4/4}}
---
title: 613.7a (1) An ability that a Rune grants stays later than its Equipment's own
players:
  Alice:
    battlefield: [Runeclaw Bear, Gray Ogre, {card: Colossus Hammer, attached_to: Runeclaw Bear}]
    hand: [Rune of Flight]
    mana: UUCCCCCCCC
  Bob: {}
script:
  - {cast: Rune of Flight, targets: [Colossus Hammer]}
  - resolve: all
  - expect: {Runeclaw Bear: {pt: 12/12, has: [flying]}}
  - {activate: Colossus Hammer, targets: [Gray Ogre]}
  - resolve: all
  - expect: {Gray Ogre: {pt: 12/12, has: [flying]}, Runeclaw Bear: {lacks: [flying]}}
---
title: 613.9 (1) Between gaining and losing flying, the later effect wins
cards:
  - name: Lead Boots
    cost: "{0}"
    type: Enchantment — Aura
    text: |-
      Enchant creature
      Enchanted creature gets +0/+1 and loses flying.
players:
  Alice: {battlefield: [{card: Runeclaw Bear, as: bear}], hand: [2 Flight, Lead Boots], mana: UU}
  Bob: {}
script:
  - {cast: Flight, targets: [bear]}
  - resolve: all
  - {cast: Lead Boots, targets: [bear]}
  - resolve: all
  - expect: {bear: {lacks: [flying]}}
  - {cast: Flight, targets: [bear]}
  - resolve: all
  - expect: {bear: {has: [flying]}}
---
title: 613.9 (2) A creature that an Aura makes white gets an older boost for white creatures
cards:
  - name: White Paint
    cost: "{0}"
    type: Enchantment — Aura
    text: |-
      Enchant creature
      Enchanted creature is white.
players:
  Alice: {battlefield: [Crusade, Walking Corpse], hand: [White Paint]}
  Bob: {}
script:
  - {cast: White Paint, targets: [Walking Corpse]}
  - resolve: all
  - expect: {Walking Corpse: {pt: 3/3, colors: W}}
---
title: Every type and color, until a later Moon takes the nonbasic land
players:
  Alice: {battlefield: [Leyline of the Guildpact, Tundra, Wastes], hand: [Scion of Draco]}
  Bob: {}
script:
  - cast: Scion of Draco
  - resolve: all
  - expect: {Scion of Draco: {colors: WUBRG, has: [vigilance, hexproof, lifelink, first strike, trample]}, Tundra: {could_produce: WUBRG}}
---
title: Every card shares a color, so the whole library goes
players:
  Alice: {battlefield: [Painter's Servant, Grindstone, 3 Wastes]}
  Bob: {}
script:
  - choose: blue
  - {activate: Grindstone, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {library: 0, graveyard: 40}}
---
title: A land in hand is blue enough to pitch
players:
  Alice: {battlefield: [Painter's Servant], hand: [Force of Will, Forest]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - choose: blue
  - {cast: Shock, targets: [Alice], by: Bob}
  - {cast: Force of Will, targets: [Shock]}
  - choose: yes
  - resolve: all
  - expect: {Alice: {exile: {Forest: 1}, life: 19}}
---
title: 613.7a A granted size has the timestamp of the grant
players:
  Alice: {battlefield: [{card: Chimeric Mass, counters: {charge: 5}}], hand: [Diminish], mana: CCU}
  Bob: {}
script:
  - activate: Chimeric Mass
  - resolve: all
  - {cast: Diminish, targets: [Chimeric Mass]}
  - resolve: all
  - expect: {Chimeric Mass: {pt: 1/1}}
  - activate: Chimeric Mass
  - resolve: all
  - expect: {Chimeric Mass: {pt: 5/5}}
---
title: 613.1f Abilities borrowed from graveyards come and go with the cards
players:
  Alice: {battlefield: [Necrotic Ooze], graveyard: [Prodigal Sorcerer]}
  Bob: {battlefield: [Tormod's Crypt]}
script:
  - {activate: Necrotic Ooze, targets: [Bob], dry_run: true}
  - {activate: Tormod's Crypt, targets: [Alice], by: Bob}
  - resolve: all
  - {activate: Necrotic Ooze, targets: [Bob], refused: "602.1"}
---
title: Kaito is a creature and no planeswalker on his controller's turn, and can still use loyalty
players:
  Alice: {battlefield: [Ornithopter, Wastes, Island, Swamp], hand: [Kaito, Bane of Nightmares]}
  Bob: {}
script:
  - attack: [Ornithopter]
  - go_to: blockers
  - {activate: Kaito, Bane of Nightmares, ability: 1}
  - resolve: all
  - go_to: main2
  - expect: {Bob: {life: 17}, Kaito, Bane of Nightmares: {is_not: planeswalker, counters: {loyalty: 4}}}
  - {activate: Kaito, Bane of Nightmares, ability: "+1"}
  - resolve: all
  - expect: {Kaito, Bane of Nightmares: {pt: 4/5}}
  - go_to: {turn: 2, step: main1}
  - expect: {Kaito, Bane of Nightmares: {is: planeswalker, is_not: creature}}
---
title: The named land loses its use and gains mana
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Petrified Hamlet]}
  Bob: {battlefield: [Maze of Ith]}
script:
  - play: Petrified Hamlet
  - choose: Maze of Ith
  - resolve: all
  - attack: [Grizzly Bears]
  - {activate: Maze of Ith, targets: [Grizzly Bears], ability: 1, by: Bob, refused: true}
  - expect: {Maze of Ith: {could_produce: C}}
---
title: Setting comes before modifying and counters, and switching last
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 3/3}
  - {name: Boost, cost: "{0}", type: Instant, text: "Target creature gets +2/+3 until end of turn."}
  - {name: Shrink, cost: "{0}", type: Instant, text: Target creature has base power and toughness 0/1 until end of turn.}
  - {name: Flip, cost: "{0}", type: Instant, text: Switch target creature's power and toughness until end of turn. You gain 1 life.}
players:
  Alice: {battlefield: [{card: Ox, counters: {+1/+1: 1}}], hand: [Shrink, Flip, Boost]}
  Bob: {}
script:
  - {cast: Shrink, targets: [Ox]}
  - {cast: Boost, targets: [Ox]}
  - {cast: Flip, targets: [Ox]}
  - resolve: all
  - expect: {Ox: {pt: 5/3}}
---
title: A defining ability works in every zone
cards:
  - {name: Banner, cost: "{0}", type: Enchantment, text: "Creatures you control get +1/+2."}
  - {name: Grove Soul, cost: "{0}", type: Creature — Beast, text: Grove Soul's power and toughness are each equal to the number of Forests you control., pt: "*/*"}
players:
  Alice: {battlefield: [3 Forest, Grove Soul, Banner], graveyard: [Grove Soul]}
  Bob: {}
script:
  - expect: {Grove Soul: {pt: 4/5}}
  - expect: {Grove Soul: {zone: graveyard, pt: 3/3}}
---
title: The later of granting and removing wins
cards:
  - {name: Imp, cost: "{B}", type: Creature — Imp, text: Flying, pt: 1/1}
  - {name: Wings, cost: "{0}", type: Instant, text: Target creature gains flying until end of turn.}
  - {name: Net, cost: "{0}", type: Enchantment, text: Creatures lose flying.}
players:
  Alice: {battlefield: [Imp], hand: [Wings, Net]}
  Bob: {}
script:
  - cast: Net
  - resolve: all
  - expect: {Imp: {lacks: [flying]}}
  - {cast: Wings, targets: [Imp]}
  - resolve: all
  - expect: {Imp: {has: [flying]}}
---
title: Can't have beats a later grant
cards:
  - {name: Imp, cost: "{B}", type: Creature — Imp, text: Flying, pt: 1/1}
  - {name: Wings, cost: "{0}", type: Instant, text: Target creature gains flying until end of turn.}
  - {name: Net, cost: "{0}", type: Enchantment, text: Creatures you control lose flying and can't have or gain flying.}
players:
  Alice: {battlefield: [Imp, Net], hand: [Wings]}
  Bob: {}
script:
  - {cast: Wings, targets: [Imp]}
  - resolve: all
  - expect: {Imp: {lacks: [flying]}}
---
title: A resolved spell's set is fixed, a static ability's is not
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 3/3}
  - {name: Banner, cost: "{0}", type: Enchantment, text: "Creatures you control get +1/+2."}
  - {name: Cheer, cost: "{0}", type: Instant, text: "Creatures you control get +3/+0 until end of turn."}
players:
  Alice: {battlefield: [Cub, Banner], hand: [Cheer, Ox]}
  Bob: {}
script:
  - cast: Cheer
  - resolve: all
  - cast: Ox
  - resolve: all
  - expect: {Cub: {pt: 6/4}, Ox: {pt: 4/5}}
---
title: Dependency overrides timestamps
cards:
  - {name: Waker, cost: "{0}", type: Enchantment, text: Artifacts are 4/4 creatures in addition to their other types.}
  - {name: Plater, cost: "{0}", type: Enchantment, text: Lands are artifacts in addition to their other types.}
players:
  Alice: {battlefield: [Waker, Plater, Forest]}
  Bob: {}
script:
  - expect: {Forest: {pt: 4/4, is: [Artifact, Creature, Land]}}
---
title: An effect that has begun goes on after its ability is lost
cards:
  - {name: Waker, cost: "{0}", type: Creature — Beast, text: All lands are 3/3 creatures that are still lands., pt: 2/2}
  - {name: Hush, cost: "{0}", type: Enchantment, text: Beasts lose all abilities.}
players:
  Alice: {battlefield: [Waker, Hush, Forest]}
  Bob: {}
script:
  - expect: {Forest: {pt: 3/3}}
---
title: A lord that loses its abilities gives nothing
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 3/3}
  - {name: Chief, cost: "{0}", type: Creature — Beast, text: "Other creatures you control get +1/+1 and have trample.", pt: 2/2}
  - {name: Hush, cost: "{0}", type: Enchantment, text: Beasts lose all abilities.}
players:
  Alice: {battlefield: [Chief, Hush, Ox]}
  Bob: {}
script:
  - expect: {Ox: {pt: 3/3, lacks: [trample]}}
---
title: Color changes before the anthem looks
cards:
  - {name: Imp, cost: "{B}", type: Creature — Imp, text: Flying, pt: 1/1}
  - {name: Dye, cost: "{0}", type: Instant, text: Target creature becomes red until end of turn.}
  - {name: Red Flag, cost: "{0}", type: Enchantment, text: "Red creatures get +2/+0."}
players:
  Alice: {battlefield: [Red Flag, Imp], hand: [Dye]}
  Bob: {}
script:
  - {cast: Dye, targets: [Imp]}
  - resolve: all
  - expect: {Imp: {pt: 3/1, colors: R}}
---
title: Control returns to the earlier effect
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 3/3}
  - {name: Smash, cost: "{0}", type: Instant, text: Destroy target permanent.}
  - {name: Steal, cost: "{0}", type: Instant, text: Gain control of target creature until end of turn.}
  - {name: Leash, cost: "{0}", type: Enchantment — Aura, text: "Enchant creature\nYou control enchanted creature.\nEnchanted creature has vigilance."}
players:
  Alice: {battlefield: [{card: Leash, attached_to: Ox}], hand: [Smash]}
  Bob: {battlefield: [Ox], hand: [Steal]}
script:
  - {cast: Steal, targets: [Ox], by: Bob}
  - resolve: all
  - expect: {Ox: {controller: Bob}}
  - go_to: upkeep
  - expect: {Ox: {controller: Alice}}
  - {cast: Smash, targets: [Leash]}
  - resolve: all
  - expect: {Ox: {controller: Bob}}
---
title: For as long as never starts if it has already ended
cards:
  - {name: Relic, cost: "{0}", type: Artifact}
  - {name: Slay, cost: "{0}", type: Instant, text: Destroy target creature.}
  - {name: Steal, cost: "{0}", type: Instant, text: Gain control of target creature until end of turn.}
  - {name: Charmer, cost: "{0}", type: Creature — Beast, text: "When this creature enters, gain control of target artifact for as long as you control this creature.", pt: 1/2}
players:
  Alice: {hand: [2 Charmer, Slay, Steal]}
  Bob: {battlefield: [Relic], hand: [Steal]}
script:
  - cast: Charmer
  - resolve: 1
  - {cast: Slay, targets: [Charmer]}
  - resolve: all
  - expect: {Relic: {controller: Bob}}
  - cast: Charmer
  - resolve: all
  - expect: {Relic: {controller: Alice}}
  - {cast: Steal, targets: [Charmer], by: Bob}
  - go_to: upkeep
  - expect: {Relic: {controller: Bob}, Charmer: {controller: Alice}}
---
title: Until your next turn
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 3/3}
  - {name: Wither Away, cost: "{0}", type: Instant, text: Target creature gets -2/-0 until your next turn.}
players:
  Alice: {hand: [Wither Away]}
  Bob: {battlefield: [Ox]}
script:
  - {cast: Wither Away, targets: [Ox]}
  - go_to: {turn: 2, step: end}
  - expect: {Ox: {pt: 1/3}}
  - go_to: upkeep
  - expect: {Ox: {pt: 3/3}}
---
title: Moving an Equipment gives it a new timestamp
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 3/3}
  - {name: Kite, cost: "{0}", type: Artifact — Equipment, text: "Equipped creature has flying.\nEquip {0}"}
  - {name: Net, cost: "{0}", type: Enchantment, text: Creatures lose flying.}
players:
  Alice: {battlefield: [Cub, Ox, {card: Kite, attached_to: Cub}, Net]}
  Bob: {}
script:
  - expect: {Cub: {lacks: [flying]}}
  - {activate: Kite, targets: [Cub]}
  - resolve: all
  - expect: {Cub: {lacks: [flying]}}
  - {activate: Kite, targets: [Ox]}
  - resolve: all
  - expect: {Ox: {has: [flying]}}
---
title: Changeling and devoid define characteristics
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 3/3}
  - {name: Anyone, cost: "{G}", type: Creature — Shapeshifter, text: "Changeling\nDevoid", pt: 1/2}
players:
  Alice: {battlefield: [Anyone]}
  Bob: {}
script:
  - expect: {Anyone: {is: [Ox, Elf], is_not: [Forest], colors: ""}}
---
title: A copy takes copiable values only, exceptions included
cards:
  - {name: Medic, cost: "{0}", type: Creature — Beast, text: "When this creature enters, you gain 3 life.", pt: 1/2}
  - {name: Twin, cost: "{0}", type: Instant, text: Create a token that's a copy of target creature.}
players:
  Alice: {hand: [Marsh Mimic, Twin], mana: UUUU}
  Bob: {battlefield: [{card: Medic, tapped: true, counters: {+1/+1: 2}}]}
script:
  - cast: Marsh Mimic
  - resolve: all
  - {cast: Twin, targets: [Alice's Medic]}
  - resolve: all
  - expect: {Alice: {life: 26, battlefield: {Medic: 2}, tapped: 0}, Alice's Medic: {pt: 1/2, is: [token], has: [vigilance]}}
---
title: A copy of a face-down creature is a blank 2/2
cards:
  - {name: Titan, cost: "{0}", type: Creature — Giant, pt: 6/6}
players:
  Alice: {hand: [{card: Marsh Mimic, as: mimic}], mana: UUUU}
  Bob: {battlefield: [{card: Titan, face_down: true}]}
script:
  - cast: mimic
  - resolve: all
  - expect: {mimic: {pt: 2/2, is_not: [Giant], mana_value: 0}}
---
title: 613.8 An effect waits for the first of many that are alike, and for a later one that differs
cards:
  - {name: Waker, cost: "{0}", type: Enchantment, text: Artifacts are 4/4 creatures in addition to their other types.}
  - name: Shifter
    cost: "{0}"
    type: Enchantment
    text: "{0}: Target land becomes an artifact in addition to its other types."
players:
  Alice: {battlefield: [Waker, Shifter, Forest, Island]}
  Bob: {}
script:
  - {activate: Shifter, targets: [Island]}
  - {activate: Shifter, targets: [Forest]}
  - {activate: Shifter, targets: [Forest]}
  - {activate: Shifter, targets: [Forest]}
  - resolve: all
  - expect: {Forest: {pt: 4/4}, Island: {pt: 4/4}}
