title: 702.26b (1) A phased-out creature is not counted
cards:
  - name: Head Count
    cost: "{0}"
    type: Sorcery
    text: Draw a card for each creature you control. You gain 1 life.
players:
  Alice: {battlefield: [2 Runeclaw Bear, Gray Ogre], hand: [Reality Ripple, Head Count], mana: UU}
  Bob: {}
script:
  - {cast: Reality Ripple, targets: [Gray Ogre]}
  - resolve: all
  - cast: Head Count
  - resolve: all
  - expect: {Alice: {hand: 2}}
---
title: 702.26b (2) A phased-out creature is not destroyed with the rest
players:
  Alice:
    battlefield: [Runeclaw Bear, Gray Ogre]
    hand: [Reality Ripple, Day of Judgment]
    mana: UUWWWW
  Bob: {}
script:
  - {cast: Reality Ripple, targets: [Gray Ogre]}
  - resolve: all
  - cast: Day of Judgment
  - resolve: all
  - go_to: {turn: 3, step: upkeep}
  - expect: {Alice: {battlefield: {Gray Ogre: 1, Runeclaw Bear: 0}}}
---
title: Equipment that phased out alone comes back unattached if its bearer has gone
players:
  Alice:
    battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}, Wastes, Island, Mountain]
    hand: [Reality Ripple, Shock]
  Bob: {}
script:
  - {cast: Reality Ripple, targets: [Bonesplitter]}
  - resolve: all
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {Bonesplitter: {attached_to: none}}
---
title: The legend rule applies when the first phases in
players:
  Alice:
    battlefield: [Isamaru, Hound of Konda, Wastes, Plains, Island]
    hand: [Reality Ripple, Isamaru, Hound of Konda]
  Bob: {}
script:
  - {cast: Reality Ripple, targets: [Isamaru, Hound of Konda]}
  - resolve: all
  - cast: Isamaru, Hound of Konda
  - resolve: all
  - expect: {Alice: {graveyard: 1}}
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {graveyard: {Isamaru, Hound of Konda: 1}}}
---
title: An effect made while a creature is phased out never reaches it
players:
  Alice:
    battlefield: [Grizzly Bears, 4 Wastes, 2 Plains, Island]
    hand: [Reality Ripple, Elspeth, Storm Slayer]
  Bob: {}
script:
  - {cast: Reality Ripple, targets: [Grizzly Bears]}
  - resolve: all
  - cast: Elspeth, Storm Slayer
  - resolve: all
  - {activate: Elspeth, Storm Slayer, ability: 2}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {Grizzly Bears: {counters: {+1/+1: 0}}}
---
title: A tapped creature phases in and then untaps
players:
  Alice:
    battlefield: [{card: Grizzly Bears, tapped: true}, Wastes, Island]
    hand: [Reality Ripple]
  Bob: {}
script:
  - {cast: Reality Ripple, targets: [Grizzly Bears]}
  - resolve: all
  - go_to: {turn: 3, step: upkeep}
  - expect: {Grizzly Bears: {tapped: false}}
---
title: A delayed sacrifice misses a phased-out creature for good
players:
  Alice: {battlefield: [Sneak Attack, Wastes, Island, Mountain], hand: [Craw Wurm, Reality Ripple]}
  Bob: {}
script:
  - activate: Sneak Attack
  - resolve: all
  - {cast: Reality Ripple, targets: [Craw Wurm]}
  - resolve: all
  - go_to: {turn: 4, step: main1}
  - expect: {Alice: {battlefield: {Craw Wurm: 1}}}
---
title: A permanent that phased out still knows what it exiled
players:
  Alice:
    battlefield: [3 Wastes, 2 Plains, Island, 2 Swamp]
    hand: [Fiend Hunter, Reality Ripple, Murder]
  Bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Fiend Hunter
  - resolve: all
  - {cast: Reality Ripple, targets: [Fiend Hunter]}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - {cast: Murder, targets: [Fiend Hunter]}
  - resolve: all
  - expect: {Bob: {battlefield: {Grizzly Bears: 1}}}
---
title: Attackers of a planeswalker that phases out deal no damage
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Jace Beleren, Liquimetal Coating, Wastes, Island], hand: [Reality Ripple]}
script:
  - attack: {Grizzly Bears: Jace Beleren}
  - {activate: Liquimetal Coating, targets: [Jace Beleren], by: Bob}
  - resolve: all
  - {cast: Reality Ripple, targets: [Jace Beleren], by: Bob}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Jace Beleren: {counters: {loyalty: 3}}, Bob: {life: 20}}
---
title: A taken creature with phasing phases with its taker's turns, Aura and all
players:
  Alice: {battlefield: [2 Wastes, 2 Island], hand: [Control Magic]}
  Bob: {battlefield: [Breezekeeper]}
script:
  - {cast: Control Magic, targets: [Breezekeeper]}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Alice: {battlefield: {Breezekeeper: 1}}}
  - go_to: {turn: 3, step: main1}
  - expect: {anyone: {battlefield: {Breezekeeper: 0}}}
  - go_to: {turn: 5, step: main1}
  - expect: {Breezekeeper: {controller: Alice}}
  - attack: [Breezekeeper]
---
title: What is attached phases out and in with its host, whoever controls it
players:
  Alice:
    battlefield: [{card: Pacifism, attached_to: Grizzly Bears}, 3 Wastes, 2 Plains, Island]
    hand: [Reality Ripple, Wrath of God]
  Bob: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}, Soul Warden]}
script:
  - {cast: Reality Ripple, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {battlefield: {Pacifism: 0}}}
  - cast: Wrath of God
  - resolve: all
  - go_to: {turn: 2, step: upkeep}
  - expect: {Grizzly Bears: {pt: 3/3}, Pacifism: {attached_to: Grizzly Bears}, Bob: {life: 20}}
---
title: Phasing triggers nothing, and a creature that phases in can attack
players:
  Alice: {battlefield: [Soul Warden, 3 Wastes, Island], hand: [Breezekeeper]}
  Bob: {}
script:
  - cast: Breezekeeper
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {battlefield: {Breezekeeper: 0}}}
  - go_to: {turn: 5, step: main1}
  - attack: [Breezekeeper]
  - expect: {Alice: {life: 21}}
---
title: A token survives phasing, and a spell aimed at it does not resolve
players:
  Alice:
    battlefield: [{token: 1/1 white Soldier creature}, Wastes, Island]
    hand: [Reality Ripple]
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Shock, targets: [Soldier], by: Bob}
  - {cast: Reality Ripple, targets: [Soldier]}
  - resolve: all
  - go_to: {turn: 3, step: upkeep}
  - expect: {Alice: {battlefield: {Soldier: 1}}}
---
title: Phasing out is not leaving the battlefield
players:
  Alice: {battlefield: [2 Wastes, 2 Plains, Island], hand: [Banisher Priest, Reality Ripple]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Banisher Priest
  - resolve: all
  - {cast: Reality Ripple, targets: [Banisher Priest]}
  - resolve: all
  - expect: {Bob: {exile: 1}}
---
title: An effect that lasts as long as a permanent is there ends when it phases out
players:
  Alice: {battlefield: [3 Wastes, 3 Island], hand: [Sower of Temptation, Reality Ripple]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Sower of Temptation
  - choose: Grizzly Bears
  - resolve: all
  - {cast: Reality Ripple, targets: [Sower of Temptation]}
  - resolve: all
  - expect: {Grizzly Bears: {controller: Bob}}
  - go_to: {turn: 3, step: main1}
  - expect: {Grizzly Bears: {controller: Bob}}
---
title: A borrowed creature phases in during the borrower's untap step, under its owner's control
players:
  Alice: {battlefield: [3 Wastes, Island, Mountain], hand: [Act of Treason, Reality Ripple]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Act of Treason, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Reality Ripple, targets: [Grizzly Bears]}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {anyone: {battlefield: {Grizzly Bears: 0}}}
  - go_to: {turn: 3, step: main1}
  - expect: {Grizzly Bears: {controller: Bob}}
---
title: An attacker whose blocker phases out stays blocked
players:
  Alice: {battlefield: [Craw Wurm]}
  Bob: {battlefield: [Grizzly Bears, Wastes, Island], hand: [Reality Ripple]}
script:
  - attack: [Craw Wurm]
  - block: {Grizzly Bears: Craw Wurm}
  - {cast: Reality Ripple, targets: [Grizzly Bears], by: Bob}
  - resolve: all
  - go_to: main2
  - expect: {Bob: {life: 20}}
---
title: A departed player's borrowed creature phases in only after their turn would have begun
players:
  Alice: {battlefield: [Grizzly Bears, Mountain], hand: [Lightning Bolt]}
  Bob: {}
  Carol:
    battlefield: [4 Wastes, Island, 2 Mountain]
    hand: [Act of Aggression, Reality Ripple]
    life: 3
script:
  - {cast: Act of Aggression, targets: [Grizzly Bears], by: Carol}
  - resolve: all
  - {cast: Reality Ripple, targets: [Grizzly Bears], by: Carol}
  - resolve: all
  - {cast: Lightning Bolt, targets: [Carol]}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Alice: {battlefield: {Grizzly Bears: 0}}}
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {battlefield: {Grizzly Bears: 1}}}
---
title: A prepared creature's spell can't be cast while it is phased out
players:
  Alice:
    battlefield: [{card: Goblin Glasswright, marked: {prepared: true}}, Wastes, Island, Mountain]
    hand: [Reality Ripple]
  Bob: {}
script:
  - {cast: Reality Ripple, targets: [Goblin Glasswright]}
  - resolve: all
  - {cast: Craft with Pride, refused: true}
  - go_to: {turn: 3, step: main1}
  - cast: Craft with Pride
  - resolve: all
  - expect: {Alice: {battlefield: {Treasure: 1}}}
---
title: Phasing takes attachments along and is no zone change
cards:
  - {name: Purge, cost: "{0}", type: Sorcery, text: Destroy all creatures and artifacts.}
  - {name: Medic, cost: "{0}", type: Creature — Beast, text: "When this creature enters, you gain 3 life.", pt: 1/2}
  - {name: Collar, cost: "{0}", type: Enchantment — Aura, text: "Enchant creature\nEnchanted creature gets +1/+3."}
  - {name: Fade, cost: "{0}", type: Instant, text: Target creature phases out. You gain 1 life.}
players:
  Alice: {battlefield: [Medic, {card: Collar, attached_to: Medic}], hand: [Fade, Purge]}
  Bob: {}
script:
  - {cast: Fade, targets: [Medic]}
  - resolve: all
  - cast: Purge
  - go_to: {turn: 2, step: end}
  - expect: {Alice: {battlefield: 0}}
  - go_to: {turn: 3, step: main1}
  - expect: {Medic: {pt: 2/5}, Alice: {life: 21}}
---
title: An Equipment that phases out along with its bearer returns with the bearer, not for its own controller
cards:
  - {name: Mass Fade, cost: "{0}", type: Instant,
     text: "Target creature and target artifact phase out."}
players:
  Alice: {battlefield: [{card: Bonesplitter, attached_to: Grizzly Bears}], hand: [Mass Fade]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Mass Fade, targets: [Grizzly Bears, Bonesplitter]}
  - resolve: all
  - expect: {anyone: {battlefield: 0}}
  - go_to: {turn: 2, step: upkeep}
  - expect: {Grizzly Bears: {pt: 4/2}}
---
title: A phased-out permanent leaves the game with its owner, and triggers nothing
cards:
  - {name: Mourner, cost: "{0}", type: Creature — Beast, pt: 1/1,
     text: "Whenever another creature leaves the battlefield, you gain 1 life."}
  - {name: Quick Fade, cost: "{0}", type: Instant, text: "Target permanent phases out."}
  - {name: Quick Zap, cost: "{0}", type: Instant, text: "Quick Zap deals 2 damage to any target."}
players:
  Alice: {battlefield: [Mourner, {card: Grizzly Bears, owner: Carol}], hand: [Quick Fade, Quick Zap]}
  Bob: {}
  Carol: {life: 2}
script:
  - {cast: Quick Fade, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Quick Zap, targets: [Carol]}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {life: 20, battlefield: 1}}
---
title: Nothing phases in or out in an untap step that is skipped
cards:
  - {name: Quick Fade, cost: "{0}", type: Instant, text: "Target permanent phases out."}
players:
  Alice: {battlefield: [Avizoa, Breezekeeper, Grizzly Bears], hand: [Quick Fade]}
  Bob: {}
script:
  - activate: Avizoa
  - {cast: Quick Fade, targets: [Grizzly Bears]}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {battlefield: {Breezekeeper: 1, Grizzly Bears: 0}}}
---
title: Phasing twice phases once
cards:
  - {name: Flicker Djinn, cost: "{0}", type: Creature — Beast, pt: 1/1, text: "Phasing, phasing"}
players:
  Alice: {battlefield: [Flicker Djinn]}
  Bob: {}
script:
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {battlefield: 0}}
  - go_to: {turn: 5, step: main1}
  - expect: {Alice: {battlefield: 1}}
---
title: An Aura that phased out by itself returns to its creature, unless that has just phased out
cards:
  - {name: Quick Fade, cost: "{0}", type: Instant, text: "Target permanent phases out."}
players:
  Alice: {battlefield: [Grizzly Bears, Breezekeeper, {card: Holy Strength, attached_to: Grizzly Bears}, {card: Unholy Strength, attached_to: Breezekeeper}], hand: [2 Quick Fade]}
  Bob: {}
script:
  - {cast: Quick Fade, targets: [Holy Strength]}
  - {cast: Quick Fade, targets: [Unholy Strength]}
  - resolve: all
  - go_to: {turn: 3, step: upkeep}
  - expect: {Grizzly Bears: {pt: 3/4}, Unholy Strength: {zone: graveyard}}
---
title: Phasing in and out attaches and unattaches nothing
cards:
  - {name: Quick Fade, cost: "{0}", type: Instant, text: "Target permanent phases out."}
players:
  Alice: {battlefield: [Bramble Elemental], mana: W, hand: [Holy Strength, Quick Fade]}
  Bob: {}
script:
  - {cast: Holy Strength, targets: [Bramble Elemental]}
  - resolve: all
  - expect: {Alice: {battlefield: {Saproling: 2}}}
  - {cast: Quick Fade, targets: [Holy Strength]}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {Holy Strength: {attached_to: Bramble Elemental}, Alice: {battlefield: {Saproling: 2}}}
---
title: An Equipment becomes attached by equip, and "that creature" is its bearer
players:
  Alice: {battlefield: [Enormous Energy Blade, Grizzly Bears], mana: CC}
  Bob: {}
script:
  - {activate: Enormous Energy Blade, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {tapped: true}, Enormous Energy Blade: {tapped: false}}
---
title: An effect that lasts as long as a permanent has a counter ends when it phases out
players:
  Alice:
    battlefield: [4 Swamp, 3 Plains, Forest]
    graveyard: [Hill Giant]
    hand: [Makeshift Mannequin, Teferi's Protection, Giant Growth]
  Bob: {}
script:
  - {cast: Makeshift Mannequin, targets: [Hill Giant], pay: [Swamp, Swamp, Swamp, Swamp]}
  - resolve: all
  - cast: Teferi's Protection
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - {cast: Giant Growth, targets: [Hill Giant]}
  - resolve: all
  - expect: {Hill Giant: {pt: 6/6, counters: {mannequin: 1}}}
---
title: A suspected creature still has menace when it phases in
players:
  Alice: {battlefield: [Grizzly Bears], mana: RU, hand: [Convenient Target, Slip Out the Back]}
  Bob: {}
script:
  - {cast: Convenient Target, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Slip Out the Back, targets: [Grizzly Bears]}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {Grizzly Bears: {has: [menace]}}
