title: 612.1 A changed word in a static ability counts in the later layers
players:
  Alice: {battlefield: [Bad Moon, Grizzly Bears, Walking Corpse], hand: [Sleight of Mind], mana: U}
  Bob: {}
script:
  - {cast: Sleight of Mind, targets: [Bad Moon]}
  - choose: black
  - choose: green
  - resolve: all
  - expect: {Grizzly Bears: {pt: 3/3}, Walking Corpse: {pt: 2/2}}
---
title: 612.1 A land's type line is text, and its mana follows
players:
  Alice: {battlefield: [Forest], hand: [Magical Hack], mana: U}
  Bob: {}
script:
  - {cast: Magical Hack, targets: [Forest]}
  - choose: {option: Forest}
  - choose: {option: Swamp}
  - resolve: all
  - expect: {Forest: {is: Swamp, is_not: Forest, could_produce: B}}
---
title: 612.1 Landwalk changes, and a second change builds on the first
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
players:
  Alice: {battlefield: [Bog Wraith], hand: [2 Mind Bend], mana: UU}
  Bob: {battlefield: [Plains, Ox]}
script:
  - {cast: Mind Bend, targets: [Bog Wraith]}
  - choose: {option: Swamp}
  - {choose: {option: red}, refused: true}
  - choose: {option: Island}
  - resolve: all
  - {cast: Mind Bend, targets: [Bog Wraith]}
  - choose: {option: Island}
  - choose: {option: Plains}
  - resolve: all
  - attack: [Bog Wraith]
  - {block: {Ox: Bog Wraith}, refused: true}
---
title: 612.1 A spell's target may become illegal, but a copy has the printed words
cards:
  - {name: Twin Spell, cost: "{0}", type: Instant,
     text: "Copy target spell."}
players:
  Alice: {hand: [Doom Blade, Twin Spell], mana: BB}
  Bob: {battlefield: [Grizzly Bears], hand: [Glamerdye], mana: UU}
script:
  - {cast: Doom Blade, targets: [Grizzly Bears]}
  - {cast: Glamerdye, by: Bob, targets: [Doom Blade]}
  - {choose: black, by: Bob}
  - {choose: green, by: Bob}
  - resolve: 1
  - {cast: Twin Spell, targets: [Doom Blade]}
  - resolve: 2
  - expect: {stack: [Doom Blade], Bob: {battlefield: 0}}
---
title: 612.1 A spell fails if its new words don't fit its target
players:
  Alice: {hand: [Doom Blade], mana: BB}
  Bob: {battlefield: [Grizzly Bears], hand: [Glamerdye], mana: UU}
script:
  - {cast: Doom Blade, targets: [Grizzly Bears]}
  - {cast: Glamerdye, by: Bob, targets: [Doom Blade]}
  - {choose: black, by: Bob}
  - {choose: green, by: Bob}
  - resolve: all
  - expect: {Bob: {battlefield: 1}}
---
title: 612.1 A change to a permanent spell stays on the permanent, and a Clone does not have it
players:
  Alice: {hand: [Bog Wraith, Magical Hack, {card: Clone, as: Twin}], mana: BBBBUUUUU}
  Bob: {}
script:
  - cast: Bog Wraith
  - {cast: Magical Hack, targets: [Bog Wraith]}
  - choose: {option: Swamp}
  - choose: {option: Island}
  - resolve: all
  - expect: {Bog Wraith: {has: islandwalk, lacks: swampwalk}}
  - cast: Twin
  - choose: Bog Wraith
  - resolve: all
  - expect: {Twin: {has: swampwalk, lacks: islandwalk}}
---
title: 612.1 A change until end of turn ends
players:
  Alice: {battlefield: [Bad Moon, Walking Corpse], hand: [Crystal Spray], mana: UUU}
  Bob: {}
script:
  - {cast: Crystal Spray, targets: [Bad Moon]}
  - choose: black
  - choose: green
  - resolve: all
  - expect: {Walking Corpse: {pt: 2/2}}
  - go_to: {turn: 2, step: upkeep}
  - expect: {Walking Corpse: {pt: 3/3}}
---
title: 612.1 An ability that has been used stays used when its words change
cards:
  - {name: Goblin Drummer, cost: "{0}", type: Creature — Goblin, pt: "1/1",
     text: "{0}: Goblins get +1/+0 until end of turn. Activate only once each turn."}
players:
  Alice: {battlefield: [Goblin Drummer], hand: [Artificial Evolution], mana: U}
  Bob: {}
script:
  - activate: Goblin Drummer
  - resolve: all
  - {cast: Artificial Evolution, targets: [Goblin Drummer]}
  - choose: {option: Goblin}
  - {choose: {option: Wall}, refused: true}
  - choose: {option: Elf}
  - resolve: all
  - {activate: Goblin Drummer, refused: "602.5b"}
  - expect: {Goblin Drummer: {is: Elf}}
---
title: 612.2 A name is not changed, though the same word is as a type
cards:
  - {name: Pack Caller, cost: "{0}", type: Creature — Wolf, pt: "1/1",
     text: "Creatures named Timber Wolf get +1/+0.\nOther Wolves get +0/+1."}
  - {name: Timber Wolf, cost: "{0}", type: Creature — Wolf, pt: "1/1"}
players:
  Alice: {battlefield: [Pack Caller, Timber Wolf, Llanowar Elves], hand: [Artificial Evolution], mana: U}
  Bob: {}
script:
  - {cast: Artificial Evolution, targets: [Pack Caller]}
  - choose: {option: Wolf}
  - choose: {option: Elf}
  - resolve: all
  - expect: {Timber Wolf: {pt: 2/1}, Llanowar Elves: {pt: 1/2}}
---
title: 612.2 What a keyword stands for is not in the text
players:
  Alice: {battlefield: [Dross Prowler], hand: [Sleight of Mind], mana: U}
  Bob: {battlefield: [Grizzly Bears, Walking Corpse]}
script:
  - {cast: Sleight of Mind, targets: [Dross Prowler]}
  - choose: black
  - choose: green
  - resolve: all
  - attack: [Dross Prowler]
  - {block: {Grizzly Bears: Dross Prowler}, refused: true}
  - block: {Walking Corpse: Dross Prowler}
  - expect: {Dross Prowler: {colors: B}}
---
title: 612.2a A token's type changes in the spell that makes it, and so does its name
players:
  Alice: {hand: [Raise the Alarm, Artificial Evolution], mana: WWU}
  Bob: {}
script:
  - cast: Raise the Alarm
  - {cast: Artificial Evolution, targets: [Raise the Alarm]}
  - choose: {option: Soldier}
  - choose: {option: Elf}
  - resolve: all
  - expect: {Alice: {battlefield: {Elf Token: 2}}, Elf Token: {is: Elf, is_not: Soldier}}
---
title: 612.3 A granted ability is no part of the text
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Bog Boots, cost: "{0}", type: Instant,
     text: "Target creature gains swampwalk until end of turn."}
players:
  Alice: {battlefield: [Ox], hand: [Bog Boots, Magical Hack], mana: U}
  Bob: {}
script:
  - {cast: Bog Boots, targets: [Ox]}
  - resolve: all
  - {cast: Magical Hack, targets: [Ox]}
  - choose: {option: Swamp}
  - choose: {option: Island}
  - resolve: all
  - expect: {Ox: {has: swampwalk, lacks: islandwalk}}
---
title: 612.4 A token's types and abilities are its text
cards:
  - {name: Bog Call, cost: "{0}", type: Sorcery,
     text: "Create a 1/1 black Rat creature token with swampwalk."}
players:
  Alice: {battlefield: [Vampire Nighthawk], hand: [Bog Call, Magical Hack, New Blood], mana: UBBBB}
  Bob: {}
script:
  - cast: Bog Call
  - resolve: all
  - {cast: Magical Hack, targets: [Rat Token]}
  - choose: {option: Swamp}
  - choose: {option: Island}
  - resolve: all
  - {cast: New Blood, targets: [Rat Token]}
  - choose: {option: Rat}
  - resolve: all
  - expect: {Rat Token: {has: islandwalk, lacks: swampwalk, is: Vampire, is_not: Rat}}
