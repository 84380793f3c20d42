title: 704.4 (1) State-based actions don't see the middle of a resolution, though triggers do
cards:
  - name: Empty Purse
    cost: "{1}"
    type: Artifact
    text: Whenever you have no cards in hand, you gain 2 life.
players:
  Alice: {battlefield: [Maro, Empty Purse], hand: [Wheel of Fortune, Island], mana: RRR}
  Bob: {}
script:
  - cast: Wheel of Fortune
  - resolve: 1
  - expect: {Maro: {pt: 7/7}, stack: [Empty Purse]}
---
title: 704.7 (1) One replacement covers two reasons for losing at once
players:
  Alice:
    battlefield: [Lich's Mirror, 8 Swamp]
    hand: [Night's Whisper]
    library: [Island]
    filler: none
    life: 1
  Bob: {}
script:
  - cast: Night's Whisper
  - resolve: all
  - expect: {winner: none, Alice: {life: 20, hand: 7, battlefield: 0, library: 4}}
---
title: 704.8 (1) Undying sees the counters from before the state-based actions
cards:
  - name: Three Blights
    cost: "{0}"
    type: Instant
    text: Put three -1/-1 counters on target creature. You gain 1 life.
players:
  Alice: {battlefield: [{card: Young Wolf, counters: {+1/+1: 1}}], hand: [Three Blights]}
  Bob: {}
script:
  - {cast: Three Blights, targets: [Young Wolf]}
  - resolve: all
  - expect: {Alice: {graveyard: {Young Wolf: 1}, battlefield: 0}}
---
title: A player with no life stays in the game (704.5a)
cards:
  - {name: Stubborn Idol, cost: "{1}", type: Artifact,
     text: You don't lose the game for having 0 or less life.}
players:
  Alice: {battlefield: [Stubborn Idol], life: 2, hand: [Shock, Shatter], mana: RRR}
  Bob: {}
script:
  - {cast: Shock, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {life: 0, lost: false}}
  - {cast: Shatter, targets: [Stubborn Idol]}
  - resolve: all
  - expect: {winner: Bob}
---
title: The legend rule doesn't apply (704.5j)
players:
  Alice: {battlefield: [Mirror Gallery, "Isamaru, Hound of Konda"], hand: ["Isamaru, Hound of Konda"], mana: W}
  Bob: {}
script:
  - cast: Isamaru, Hound of Konda
  - resolve: all
  - expect: {Alice: {battlefield: 3}}
---
title: Drawing from an empty library loses, having one does not
cards:
  - {name: Study, cost: "{0}", type: Sorcery, text: You draw a card.}
players:
  Alice: {hand: [Study], filler: none}
  Bob: {}
script:
  - expect: {winner: none}
  - cast: Study
  - resolve: all
  - expect: {winner: Bob, cites: ["704.5b"]}
---
title: Life is checked only after a spell has resolved
cards:
  - {name: Dip, cost: "{0}", type: Sorcery, text: "You lose 25 life, then you gain 10 life."}
players:
  Alice: {hand: [Dip]}
  Bob: {}
script:
  - cast: Dip
  - resolve: all
  - expect: {winner: none, Alice: {life: 5}}
---
title: Ten poison counters lose
cards:
  - {name: Viper, cost: "{0}", type: Creature — Beast, text: Toxic 2, pt: 1/1}
  - {name: Plague, cost: "{0}", type: Creature — Beast, text: Infect, pt: 1/1}
players:
  Alice: {battlefield: [Viper, Plague]}
  Bob: {counters: {poison: 7}}
script:
  - attack: [Viper, Plague]
  - go_to: main2
  - expect: {winner: Alice, Bob: {life: 19}, cites: ["704.5c"]}
---
title: Indestructible survives damage but not zero toughness
cards:
  - {name: Zap, cost: "{0}", type: Instant, text: Zap deals 2 damage to any target.}
  - {name: Slay, cost: "{0}", type: Instant, text: Destroy target creature.}
  - {name: Rock, cost: "{0}", type: Creature — Beast, text: Indestructible, pt: 1/2}
  - {name: Sap, cost: "{0}", type: Instant, text: Target creature gets -0/-2 until end of turn.}
players:
  Alice: {battlefield: [Rock], hand: [Zap, Slay, Sap]}
  Bob: {}
script:
  - {cast: Zap, targets: [Rock]}
  - {cast: Slay, targets: [Rock]}
  - resolve: all
  - expect: {Rock: {damage: 2}}
  - {cast: Sap, targets: [Rock]}
  - resolve: all
  - expect: {Rock: {zone: graveyard}, cites: ["704.5f"]}
---
title: Actions repeat until none applies
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Chief, cost: "{0}", type: Creature — Beast, text: "Other creatures you control get +0/+1.", pt: 2/2}
  - {name: Blast, cost: "{0}", type: Sorcery, text: Blast deals 2 damage to each creature.}
players:
  Alice: {battlefield: [Chief, Cub], hand: [Blast]}
  Bob: {}
script:
  - cast: Blast
  - resolve: 1
  - expect: {Alice: {battlefield: 0}}
---
title: A token dies, triggers, and ceases to exist
cards:
  - {name: Slay, cost: "{0}", type: Instant, text: Destroy target creature.}
  - {name: Mourner, cost: "{0}", type: Creature — Beast, text: "Whenever another creature dies, you gain 1 life.", pt: 1/2}
players:
  Alice: {battlefield: [Mourner, {token: 1/1 blue Bird creature with flying}], hand: [Slay]}
  Bob: {}
script:
  - {cast: Slay, targets: [Bird]}
  - resolve: all
  - expect: {Alice: {life: 21, graveyard: 1}}
---
title: A token that has left does not come back
cards:
  - {name: Blink, cost: "{0}", type: Instant, text: "Exile target creature, then return it to the battlefield under its owner's control."}
players:
  Alice: {battlefield: [{token: 1/1 blue Bird creature with flying}], hand: [Blink]}
  Bob: {}
script:
  - {cast: Blink, targets: [Bird]}
  - resolve: all
  - expect: {Alice: {battlefield: 0, exile: 0}}
---
title: The legend rule is per player
cards:
  - {name: Steal, cost: "{0}", type: Instant, text: Gain control of target creature until end of turn.}
  - {name: Hero, cost: "{G}", type: Legendary Creature — Human, pt: 3/3}
players:
  Alice: {battlefield: [Hero], hand: [Steal]}
  Bob: {battlefield: [Hero]}
script:
  - expect: {anyone: {battlefield: 2}}
  - {cast: Steal, targets: [Bob's Hero]}
  - resolve: all
  - expect: {anyone: {battlefield: 1}, cites: ["704.5j"]}
---
title: The newest world stays
cards:
  - {name: Old Realm, cost: "{0}", type: World Enchantment}
  - {name: New Realm, cost: "{0}", type: World Enchantment}
players:
  Alice: {hand: [New Realm]}
  Bob: {battlefield: [Old Realm]}
script:
  - cast: New Realm
  - resolve: all
  - expect: {Bob: {graveyard: 1}, Alice: {battlefield: 1}}
---
title: An Aura falls and an Equipment stays
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Blink, cost: "{0}", type: Instant, text: "Exile target creature, then return it to the battlefield under its owner's control."}
  - {name: Collar, cost: "{0}", type: Enchantment — Aura, text: "Enchant creature\nEnchanted creature gets +1/+3."}
players:
  Alice: {battlefield: [Cub, {card: Collar, attached_to: Cub}, {card: Wayfarer's Staff, attached_to: Cub}], hand: [Blink]}
  Bob: {}
script:
  - {cast: Blink, targets: [Cub]}
  - resolve: all
  - expect: {Collar: {zone: graveyard}, Wayfarer's Staff: {attached_to: none}, Cub: {pt: 2/2}}
---
title: An Aura falls when its host stops fitting
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Steal, cost: "{0}", type: Instant, text: Gain control of target creature until end of turn.}
  - {name: Bond, cost: "{0}", type: Enchantment — Aura, text: Enchant creature you control}
players:
  Alice: {battlefield: [Cub, {card: Bond, attached_to: Cub}]}
  Bob: {hand: [Steal]}
script:
  - {cast: Steal, targets: [Cub], by: Bob}
  - resolve: all
  - expect: {Bond: {zone: graveyard}}
---
title: Opposite counters cancel
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Scar, cost: "{0}", type: Instant, text: Put two -1/-1 counters on target creature.}
players:
  Alice: {battlefield: [{card: Cub, counters: {+1/+1: 3}}], hand: [Scar]}
  Bob: {}
script:
  - {cast: Scar, targets: [Cub]}
  - resolve: all
  - expect: {Cub: {counters: {+1/+1: 1, -1/-1: 0}}}
---
title: A planeswalker acts once a turn, and dies at no loyalty with its ability still resolving
players:
  Alice: {battlefield: ["Orrin, Ember Herald"]}
  Bob: {battlefield: ["Orrin, Ember Herald"]}
script:
  - {activate: "Orrin, Ember Herald", refused: "606.3", by: Bob}
  - {activate: "Orrin, Ember Herald", ability: 2, targets: [Bob]}
  - expect: {Alice: {graveyard: 1}}
  - resolve: all
  - expect: {Bob: {life: 17}}
---
title: Loyalty can't be overspent or used twice
players:
  Alice: {battlefield: [{card: "Orrin, Ember Herald", counters: {loyalty: 2}}]}
  Bob: {}
script:
  - {activate: "Orrin, Ember Herald", ability: 2, targets: [Bob], refused: "606.6"}
  - {activate: "Orrin, Ember Herald", ability: 1}
  - resolve: all
  - {activate: "Orrin, Ember Herald", ability: 2, targets: [Bob], refused: "606.3"}
---
title: Lethal damage destroys with nothing on the stack, unless the creature regenerates
players:
  Alice: {battlefield: [Drudge Skeletons, Grizzly Bears], hand: [Pyroclasm], mana: BRR}
  Bob: {}
script:
  - activate: Drudge Skeletons
  - resolve: all
  - cast: Pyroclasm
  - resolve: 1
  - expect: {stack: 0, Drudge Skeletons: {tapped: true, damage: 0}, Grizzly Bears: {zone: graveyard}}
---
title: A Saga is sacrificed by the rules, though opponents can't make its controller sacrifice
players:
  Alice:
    battlefield: [{card: History of Benalia, counters: {lore: 2}}, "Sigarda, Host of Herons"]
  Bob: {}
script:
  - resolve: all
  - expect: {Alice: {graveyard: {History of Benalia: 1}}}
---
title: Actions are one event, and come before triggers choose their targets
cards:
  - name: Last Rites Imp
    cost: "{0}"
    type: Creature — Imp
    pt: 1/1
    text: |-
      When this creature dies, return another target creature card from your graveyard to your hand.
  - name: Chief
    cost: "{0}"
    type: Creature — Beast
    pt: 2/2
    text: Other creatures you control get +0/+1.
players:
  Alice: {battlefield: [Last Rites Imp, Chief, Grizzly Bears], hand: [Pyroclasm], mana: RR}
  Bob: {battlefield: [Blood Artist]}
script:
  - cast: Pyroclasm
  - resolve: 1
  - choose: Grizzly Bears
  - expect: {Alice: {battlefield: 0}, stack: 4}
  - resolve: all
  - expect: {Alice: {hand: {Grizzly Bears: 1}}}
---
title: An action in the cleanup step gives priority
cards:
  - name: Grow
    cost: "{0}"
    type: Instant
    text: Target creature gets +0/+3 until end of turn. Put two -1/-1 counters on it.
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Grow]}
  Bob: {battlefield: [Blood Artist]}
script:
  - {cast: Grow, targets: [Grizzly Bears]}
  - resolve: all
  - {choose: Alice, by: Bob}
  - go_to: {turn: 2, step: upkeep}
  - expect: {Alice: {life: 19, battlefield: 0}}
---
title: A token in a hand is gone before anyone has priority
cards:
  - name: Recall
    cost: "{0}"
    type: Instant
    text: Return target permanent to its owner's hand.
players:
  Alice: {battlefield: [{token: Treasure}], hand: [Recall]}
  Bob: {}
script:
  - {cast: Recall, targets: [Treasure]}
  - resolve: all
  - expect: {Alice: {hand: 0, battlefield: 0}}
---
title: A copy of a card that isn't cast ceases to exist, and so does a countered copy
players:
  Alice: {battlefield: [4 Mountain, Island, Island], hand: [Isochron Scepter, Shock, Remand]}
  Bob: {}
script:
  - cast: Isochron Scepter
  - resolve: all
  - activate: Isochron Scepter
  - choose: yes
  - choose: Bob
  - resolve: 1
  - {cast: Remand, targets: [Shock]}
  - resolve: all
  - expect: {Alice: {hand: {Shock: 0}, exile: 1, graveyard: 1}, Bob: {life: 20}}
---
title: Regeneration doesn't save a creature with no toughness
players:
  Alice: {battlefield: [Drudge Skeletons], hand: [Disfigure], mana: BB}
  Bob: {}
script:
  - activate: Drudge Skeletons
  - resolve: all
  - {cast: Disfigure, targets: [Drudge Skeletons]}
  - resolve: all
  - expect: {Drudge Skeletons: {zone: graveyard}}
---
title: Deathtouch counts at one check only, and regeneration answers it
cards:
  - name: Sting
    cost: "{0}"
    type: Creature — Insect
    pt: 1/1
    text: |-
      Deathtouch
      {0}: This creature deals 1 damage to each other creature.
  - name: Soften
    cost: "{0}"
    type: Instant
    text: Creatures lose indestructible until end of turn.
players:
  Alice:
    battlefield: [Sting, Uthden Troll, Darksteel Sentinel, Craw Wurm]
    hand: [Soften]
    mana: R
  Bob: {}
script:
  - activate: Uthden Troll
  - resolve: all
  - activate: Sting
  - resolve: all
  - cast: Soften
  - resolve: all
  - expect: {Craw Wurm: {zone: graveyard}, Uthden Troll: {tapped: true}, Darksteel Sentinel: {damage: 1}}
---
title: Deathtouch is forgotten if what it damaged is no creature at the next check
cards:
  - name: Sting
    cost: "{0}"
    type: Creature — Insect
    pt: 1/1
    text: |-
      Deathtouch
      {0}: This creature deals 1 damage to each planeswalker.
  - name: Old Sage
    cost: "{0}"
    type: Planeswalker — Jace
    loyalty: 5
    text: |-
      0: Until end of turn, this planeswalker becomes a 4/4 creature that's still a planeswalker.
players:
  Alice: {battlefield: [Sting, Old Sage]}
  Bob: {}
script:
  - activate: Sting
  - resolve: all
  - activate: Old Sage
  - resolve: all
  - expect: {Old Sage: {pt: 4/4, counters: {loyalty: 4}}}
---
title: The other legend goes to its owner's graveyard, indestructible or not
cards:
  - name: Hero
    cost: "{0}"
    type: Legendary Creature — Human
    pt: 3/3
    text: Indestructible
players:
  Alice: {battlefield: [{card: Hero, as: old, owner: Bob}], hand: [{card: Hero, as: young}]}
  Bob: {battlefield: [{card: Hero, as: other}]}
script:
  - cast: young
  - resolve: all
  - choose: young
  - expect: {Alice: {battlefield: 1, graveyard: 0}, Bob: {battlefield: 1, graveyard: 1}}
---
title: Worlds that enter together all go
cards:
  - name: Old Realm
    cost: "{0}"
    type: World Enchantment
  - name: New Realm
    cost: "{0}"
    type: World Enchantment
players:
  Alice: {graveyard: [Old Realm, New Realm], hand: [Replenish], mana: WWWW}
  Bob: {}
script:
  - cast: Replenish
  - resolve: all
  - expect: {Alice: {battlefield: 0, graveyard: 3}}
---
title: The world that stays is the last to become one, however old the permanent
cards:
  - name: Old Realm
    cost: "{0}"
    type: World Enchantment
  - name: Mimic Glass
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Target permanent becomes a copy of another target permanent.
players:
  Alice: {battlefield: [{card: Sol Ring, as: ring}, Mimic Glass]}
  Bob: {battlefield: [Old Realm]}
script:
  - {activate: Mimic Glass, targets: [ring, Old Realm]}
  - resolve: all
  - expect: {ring: {is: enchantment}, Bob: {graveyard: 1}}
---
title: Equipment falls off what stops being a creature, and stays
cards:
  - name: Mimic Glass
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Target permanent becomes a copy of another target permanent.
players:
  Alice:
    battlefield: [{card: Grizzly Bears, as: bears}, {card: Bonesplitter, attached_to: bears}, Mimic Glass, Forest]
  Bob: {}
script:
  - {activate: Mimic Glass, targets: [bears, Forest]}
  - resolve: all
  - expect: {Bonesplitter: {attached_to: none}}
---
title: What becomes a creature, or stops being an Aura, falls off and stays
cards:
  - name: Mimic Glass
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Target permanent becomes a copy of another target permanent.
players:
  Alice:
    battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}, {card: Holy Strength, attached_to: Grizzly Bears, as: aura}, Mimic Glass, Glorious Anthem]
    hand: [March of the Machines]
    mana: UUUU
  Bob: {}
script:
  - {activate: Mimic Glass, targets: [aura, Glorious Anthem]}
  - resolve: all
  - cast: March of the Machines
  - resolve: all
  - expect: {aura: {attached_to: none}, Bonesplitter: {attached_to: none, is: creature}}
---
title: A battle that is no Siege goes when it has no defense
cards:
  - name: Escalate
    cost: "{0}"
    type: Instant
    text: Target permanent becomes a battle in addition to its other types.
players:
  Alice: {battlefield: [Sol Ring], hand: [Escalate]}
  Bob: {}
script:
  - {cast: Escalate, targets: [Sol Ring]}
  - resolve: all
  - expect: {Sol Ring: {zone: graveyard}}
---
title: A Siege with no defense stays until its trigger has left the stack
players:
  Alice: {battlefield: [Invasion of Zendikar, Vampire Hexmage], hand: [Stifle], mana: U}
  Bob: {}
script:
  - {activate: Vampire Hexmage, targets: [Invasion of Zendikar]}
  - resolve: 1
  - expect: {Invasion of Zendikar: {counters: {defense: 0}}, stack: 1}
  - {cast: Stifle, targets: [Invasion of Zendikar]}
  - resolve: all
  - expect: {Invasion of Zendikar: {zone: graveyard}}
---
title: A Siege whose protector leaves the game gets another
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Invasion of Zendikar, Shock], mana: GGGGR}
  Bob: {life: 2}
  Carol: {battlefield: [Wall of Omens]}
script:
  - cast: Invasion of Zendikar
  - choose: Bob
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - attack: {Grizzly Bears: Invasion of Zendikar}
  - block: {Wall of Omens: Grizzly Bears}
  - expect: {Wall of Omens: {is: blocking}}
---
title: A protector who gains control of a Siege chooses another protector
cards:
  - name: Seize
    cost: "{0}"
    type: Instant
    text: Gain control of target permanent.
players:
  Alice: {battlefield: [Invasion of Zendikar, Wall of Omens]}
  Bob: {battlefield: [Grizzly Bears], hand: [Seize]}
script:
  - go_to: {turn: 2, step: main1}
  - {cast: Seize, targets: [Invasion of Zendikar], by: Bob}
  - resolve: all
  - attack: {Grizzly Bears: Invasion of Zendikar}
  - block: {Wall of Omens: Grizzly Bears}
  - expect: {Wall of Omens: {is: blocking}}
---
title: Each player's newest Role stays
cards:
  - name: Cast Part
    cost: "{0}"
    type: Instant
    text: Create a Monster Role token attached to target creature.
  - name: Recast Part
    cost: "{0}"
    type: Instant
    text: Create a Royal Role token attached to target creature.
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Cast Part, Recast Part]}
  Bob: {hand: [Cast Part]}
script:
  - {cast: Cast Part, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Cast Part, targets: [Grizzly Bears], by: Bob}
  - resolve: all
  - {cast: Recast Part, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {battlefield: {Royal: 1, Monster: 0}}, Bob: {battlefield: 1}, Grizzly Bears: {pt: 4/4}}
---
title: Gaining control of a permanent starts one's engines
cards:
  - name: Racer
    cost: "{0}"
    type: Creature — Human
    pt: 1/1
    text: Start your engines!
players:
  Alice: {hand: [Act of Treason], mana: RRR}
  Bob: {battlefield: [Racer], speed: 3}
script:
  - {cast: Act of Treason, targets: [Racer]}
  - resolve: all
  - expect: {Alice: {speed: 1}, Bob: {speed: 3}}
---
title: Twenty-one combat damage from one commander loses, and twenty doesn't
format: commander
players:
  Alice: {battlefield: [{card: "Isamaru, Hound of Konda", commander: true, as: dog}]}
  Bob: {commander_damage: {"Isamaru, Hound of Konda": 18}}
  Carol: {commander_damage: {"Isamaru, Hound of Konda": 19}}
script:
  - attack: {dog: Bob}
  - go_to: {turn: 4, step: main1}
  - attack: {dog: Carol}
  - go_to: main2
  - expect: {Bob: {lost: false}, Carol: {lost: true}}
---
title: A commander may go home once, as it arrives in a graveyard or in exile
format: commander
cards:
  - name: Undo
    cost: "{0}"
    type: Instant
    text: Destroy target permanent.
players:
  Alice:
    battlefield: [{card: "Isamaru, Hound of Konda", commander: true, as: dog}]
    hand: [Undo, Cremate]
    mana: B
  Bob: {}
script:
  - {cast: Undo, targets: [dog]}
  - resolve: all
  - choose: no
  - expect: {Alice: {command: 0, graveyard: 2}}
  - {cast: Cremate, targets: [dog]}
  - resolve: all
  - choose: yes
  - expect: {Alice: {command: 1, exile: 0}}
