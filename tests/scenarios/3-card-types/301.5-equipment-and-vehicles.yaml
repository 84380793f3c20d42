title: An Equipment falls off what stops being a creature
cards:
  - {name: Petrify, cost: "{0}", type: Instant, text: "Target permanent becomes an enchantment until end of turn."}
players:
  Alice: {battlefield: [Memnite, {card: Bonesplitter, attached_to: Memnite}], hand: [Petrify]}
  Bob: {}
script:
  - expect: {Memnite: {pt: 3/1}}
  - {cast: Petrify, targets: [Memnite]}
  - resolve: all
  - go_to: {turn: 2, step: upkeep}
  - expect: {Memnite: {pt: 1/1}, Alice: {battlefield: 2}}
---
title: An Equipment enters unattached, and does not move to what it can't equip
cards:
  - {name: Fasten, cost: "{0}", type: Instant, text: "Attach target permanent to another target permanent."}
players:
  Alice: {battlefield: [Memnite, 2 Wastes], hand: [Bonesplitter, Fasten]}
  Bob: {}
script:
  - cast: Bonesplitter
  - resolve: all
  - expect: {Memnite: {pt: 1/1}}
  - {activate: Bonesplitter, targets: [Memnite]}
  - resolve: all
  - {cast: Fasten, targets: [Bonesplitter, Wastes]}
  - resolve: all
  - expect: {Bonesplitter: {attached_to: Memnite}}
---
title: An Equipment falls off when it becomes a creature or stops being an Equipment
cards:
  - {name: Arm, cost: "{0}", type: Instant, text: "Target permanent becomes a 2/9 creature in addition to its other types until end of turn."}
  - {name: Petrify, cost: "{0}", type: Instant, text: "Target permanent becomes an enchantment until end of turn."}
players:
  Alice: {battlefield: [Memnite, {card: Bonesplitter, attached_to: Memnite}, {card: Short Sword, attached_to: Memnite}], hand: [Arm, Petrify]}
  Bob: {}
script:
  - {cast: Arm, targets: [Bonesplitter]}
  - {cast: Petrify, targets: [Short Sword]}
  - resolve: all
  - expect: {Memnite: {pt: 1/1}}
  - go_to: {turn: 2, step: upkeep}
  - expect: {Memnite: {pt: 1/1}, Alice: {battlefield: 3}}
---
title: A taken creature's controller has the granted ability, and not the Equipment
cards:
  - {name: Steal, cost: "{0}", type: Instant, text: "Gain control of target permanent until end of turn."}
players:
  Alice: {battlefield: [Raging Goblin, {card: Viridian Longbow, attached_to: Raging Goblin}]}
  Bob: {hand: [Steal]}
script:
  - {cast: Steal, targets: [Raging Goblin], by: Bob}
  - resolve: all
  - expect: {Viridian Longbow: {controller: Alice}}
  - {activate: Raging Goblin, targets: [Bob], refused: true}
  - {activate: Raging Goblin, targets: [Alice], by: Bob}
  - resolve: all
  - expect: {Alice: {life: 19}}
---
title: What can't be attached as it enters, and is no Aura, enters unattached
cards:
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target permanent."}
  - {name: Refit, cost: "{0}", type: Sorcery, text: "Return target permanent card from your graveyard to the battlefield attached to target permanent."}
players:
  Alice: {battlefield: [Forest, Memnite], hand: [2 Refit, Slay], graveyard: [Bonesplitter, Sol Ring]}
  Bob: {}
script:
  - {cast: Refit, targets: [Bonesplitter, Forest]}
  - resolve: all
  - {cast: Refit, targets: [Sol Ring, Memnite]}
  - resolve: all
  - expect: {Alice: {battlefield: 4}, Memnite: {pt: 1/1}}
---
title: Equipped and enchanted both mean whatever it is attached to
cards:
  - {name: Odd Collar, cost: "{0}", type: Enchantment — Aura, text: "Enchant creature\nEquipped creature gets +1/+1."}
  - {name: Odd Blade, cost: "{0}", type: Artifact — Equipment, text: "Enchanted creature gets +2/+2.\nEquip {1}"}
players:
  Alice: {battlefield: [Memnite, {card: Odd Collar, attached_to: Memnite}, {card: Odd Blade, attached_to: Memnite}]}
  Bob: {}
script:
  - expect: {Memnite: {pt: 4/4}}
---
title: A Fortification goes on lands only, and falls off when it is a creature
cards:
  - {name: Arm, cost: "{0}", type: Instant, text: "Target permanent becomes a 2/9 creature in addition to its other types until end of turn."}
  - {name: Fasten, cost: "{0}", type: Instant, text: "Attach target permanent to another target permanent."}
players:
  Alice: {battlefield: [Forest, Memnite, {card: Darksteel Garrison, attached_to: Forest}], hand: [Fasten, Arm]}
  Bob: {}
script:
  - {cast: Fasten, targets: [Darksteel Garrison, Memnite]}
  - resolve: all
  - expect: {Forest: {has: indestructible}}
  - {cast: Arm, targets: [Darksteel Garrison]}
  - resolve: all
  - expect: {Forest: {lacks: indestructible}}
---
title: A Vehicle on the battlefield has power only while it is a creature
cards:
  - {name: Weigh, cost: "{0}", type: Instant, text: "You gain life equal to target permanent's power."}
players:
  Alice: {battlefield: [Smuggler's Copter, Memnite], hand: [2 Weigh]}
  Bob: {}
script:
  - {cast: Weigh, targets: [Smuggler's Copter]}
  - resolve: all
  - expect: {Alice: {life: 20}}
  - activate: Smuggler's Copter
  - resolve: all
  - {cast: Weigh, targets: [Smuggler's Copter]}
  - resolve: all
  - expect: {Alice: {life: 23}}
---
title: Power is dealt, and damage adds up to a toughness that effects have changed
cards:
  - {name: Zap, cost: "{0}", type: Instant, text: "Zap deals 2 damage to any target."}
  - {name: Boost, cost: "{0}", type: Instant, text: "Target creature gets +2/+2 until end of turn."}
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Boost, Zap]}
  Bob: {battlefield: [Siege Mastodon]}
script:
  - attack: [Grizzly Bears]
  - block: {Siege Mastodon: Grizzly Bears}
  - {cast: Boost, targets: [Grizzly Bears]}
  - go_to: main2
  - expect: {Siege Mastodon: {damage: 4}, Grizzly Bears: {damage: 3}}
  - {cast: Zap, targets: [Siege Mastodon]}
  - resolve: all
  - expect: {Bob: {graveyard: 1}}
---
title: A creature that was away is new until its controller's own next turn
cards:
  - {name: Steal, cost: "{0}", type: Instant, text: "Gain control of target permanent until end of turn."}
players:
  Alice: {battlefield: [Prodigal Sorcerer], hand: [Steal]}
  Bob: {hand: [Steal]}
script:
  - {cast: Steal, targets: [Prodigal Sorcerer], by: Bob}
  - resolve: all
  - {cast: Steal, targets: [Prodigal Sorcerer]}
  - resolve: all
  - {activate: Prodigal Sorcerer, targets: [Bob], refused: "302.6"}
  - {attack: [Prodigal Sorcerer], refused: "302.6"}
  - go_to: {turn: 2, step: main1}
  - {activate: Prodigal Sorcerer, targets: [Bob], refused: "302.6"}
  - go_to: {turn: 3, step: upkeep}
  - {activate: Prodigal Sorcerer, targets: [Bob]}
