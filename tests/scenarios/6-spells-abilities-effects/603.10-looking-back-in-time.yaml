title: A dies trigger uses last known power
players:
  Alice: {battlefield: [The Skullspore Nexus, {card: Grizzly Bears, counters: {+1/+1: 1}}, 2 Forest]}
  Bob: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - activate: The Skullspore Nexus
    targets: [Grizzly Bears]
  - resolve: all
  - cast: Lightning Bolt
    by: Bob
    targets: [Grizzly Bears]
  - resolve: all
  - expect: {Fungus Dinosaur: {pt: 6/6}}
---
title: A creature that died is remembered as equipped and as enchanted
players:
  Alice:
    battlefield:
      - Gunner Conscript
      - {card: Bonesplitter, attached_to: Gunner Conscript}
      - {card: Pacifism, attached_to: Gunner Conscript}
      - 3 Swamp
    hand: [Murder]
  Bob: {}
script:
  - {cast: Murder, targets: [Gunner Conscript]}
  - resolve: all
  - expect: {Alice: {battlefield: {Junk: 2}}}
---
title: 603.10a (1) A permanent sees the deaths of those that go with it
cards:
  - name: Death Watcher
    cost: "{1}"
    type: Enchantment
    text: Whenever a creature dies, you gain 3 life.
players:
  Alice: {battlefield: [Death Watcher, Runeclaw Bear], hand: [Akroma's Vengeance], mana: WWWWWW}
  Bob: {battlefield: [Gray Ogre]}
script:
  - cast: Akroma's Vengeance
  - resolve: all
  - expect: {Alice: {life: 26, battlefield: 0}}
---
title: It does not see a Dragon that dies with it
players:
  Alice:
    battlefield: [Boneyard Scourge, Shivan Dragon, 3 Wastes, 2 Plains, Swamp]
    hand: [Wrath of God]
  Bob: {}
script:
  - cast: Wrath of God
  - resolve: 1
  - expect: {stack: 0}
---
title: Munitions hurt when they leave
players:
  Alice: {battlefield: [Weapons Manufacturing, Wastes, Plains], hand: [Ornithopter, Disenchant]}
  Bob: {}
script:
  - cast: Ornithopter
  - resolve: all
  - {cast: Disenchant, targets: [Munitions]}
  - choose: Bob
  - resolve: all
  - expect: {Bob: {life: 18}}
---
title: It is shuffled away after being eaten
players:
  Alice: {battlefield: [Lembas, 2 Wastes]}
  Bob: {}
script:
  - activate: Lembas
  - resolve: all
  - expect: {Alice: {life: 23, library: {Lembas: 1}}}
---
title: Deaths on both sides at once can still give a Zombie
players:
  Alice:
    battlefield: [Grizzly Bears, 2 Wastes, 2 Plains]
    hand: [Wrath of God]
    graveyard: [Bridge from Below]
  Bob: {battlefield: [Hill Giant]}
script:
  - cast: Wrath of God
  - resolve: all
  - expect: {Alice: {exile: {Bridge from Below: 1}}}
---
title: A sacrificed creature makes a Zombie for each Bridge
players:
  Alice: {battlefield: [Mogg Fanatic], graveyard: [2 Bridge from Below]}
  Bob: {}
script:
  - {activate: Mogg Fanatic, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {battlefield: {Zombie: 2}}}
---
title: A dying creature was a Food
players:
  Alice: {battlefield: [Ygra, Eater of All, Mountain], hand: [Shock]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - expect: {Grizzly Bears: {is: [Food, artifact]}}
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Ygra, Eater of All: {counters: {+1/+1: 2}}}
---
title: Creatures that die together see each other
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Purge, cost: "{0}", type: Sorcery, text: Destroy all creatures and artifacts.}
  - {name: Mourner, cost: "{0}", type: Creature — Beast, text: "Whenever another creature dies, you gain 1 life.", pt: 1/2}
players:
  Alice: {battlefield: [2 Mourner, Cub], hand: [Purge]}
  Bob: {}
script:
  - cast: Purge
  - resolve: all
  - expect: {Alice: {life: 24}}
---
title: A dies trigger looks back at abilities and power
cards:
  - {name: Slay, cost: "{0}", type: Instant, text: Destroy target creature.}
  - {name: Purge, cost: "{0}", type: Sorcery, text: Destroy all creatures and artifacts.}
  - {name: Banner, cost: "{0}", type: Enchantment, text: "Creatures you control get +1/+2."}
  - {name: Mute, cost: "{0}", type: Creature — Beast, text: Other creatures lose all abilities., pt: 1/2}
  - {name: Martyr, cost: "{0}", type: Creature — Beast, text: "When this creature dies, you gain life equal to its power.", pt: 2/2}
players:
  Alice: {battlefield: [Mute, Martyr, Banner], hand: [Purge, Martyr, Slay]}
  Bob: {}
script:
  - cast: Purge
  - resolve: all
  - expect: {Alice: {life: 20}}
  - cast: Martyr
  - resolve: all
  - {cast: Slay, targets: [Martyr]}
  - resolve: all
  - expect: {Alice: {life: 23}}
---
title: A trigger on losing control belongs to the player who lost it
cards:
  - {name: Turncoat, cost: "{1}", type: Creature — Human, pt: 1/1, text: "When you lose control of this creature, draw two cards."}
players:
  Alice: {battlefield: [3 Mountain], hand: [Act of Treason]}
  Bob: {battlefield: [Turncoat, "Zidane, Tantalus Thief"]}
script:
  - {cast: Act of Treason, targets: [Turncoat]}
  - resolve: all
  - expect: {Bob: {hand: 2, battlefield: {Treasure: 1}}, Alice: {hand: 0}}
---
title: Control is lost of a permanent that leaves the battlefield
cards:
  - {name: Turncoat, cost: "{1}", type: Creature — Human, pt: 1/1, text: "When you lose control of this creature, draw two cards."}
players:
  Alice: {battlefield: [Island], hand: [Unsummon]}
  Bob: {battlefield: [Turncoat]}
script:
  - {cast: Unsummon, targets: [Turncoat]}
  - resolve: all
  - expect: {Bob: {hand: 3}}
---
title: Ray of Command taps the creature once it has gone back, in the cleanup step
players:
  Alice: {battlefield: [4 Island], hand: [Ray of Command]}
  Bob: {battlefield: [Hill Giant]}
  Carol: {}
script:
  - go_to: {turn: 2, step: main1}
  - {cast: Ray of Command, targets: [Hill Giant]}
  - resolve: all
  - expect: {Hill Giant: {controller: Alice, tapped: false}}
  - go_to: {turn: 3, step: upkeep}
  - expect: {Hill Giant: {controller: Bob, tapped: true}}
