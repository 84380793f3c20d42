title: Hexproof from a quality stops only that quality
players:
  Alice: {battlefield: [Plains, 2 Mountain], hand: [Lightning Bolt, Lightning Helix]}
  Bob: {battlefield: [Sphinx of the Guildpact]}
script:
  - {cast: Lightning Bolt, targets: [Sphinx of the Guildpact], refused: true}
  - {cast: Lightning Helix, targets: [Sphinx of the Guildpact]}
  - resolve: all
  - expect: {Sphinx of the Guildpact: {damage: 3}}
---
title: Hexproof, shroud and indestructible
players:
  Alice:
    battlefield: [Gladecover Scout, Deadly Insect, Darksteel Myr, Forest]
    hand: [Giant Growth]
  Bob: {battlefield: [Wastes, 2 Swamp, Mountain], hand: [Shock, Murder]}
script:
  - {cast: Shock, targets: [Gladecover Scout], by: Bob, refused: "702.11b"}
  - {cast: Giant Growth, targets: [Deadly Insect], refused: "702.18a"}
  - {cast: Giant Growth, targets: [Gladecover Scout]}
  - {cast: Murder, targets: [Darksteel Myr], by: Bob}
  - resolve: all
  - expect: {Alice: {battlefield: {Darksteel Myr: 1}}}
---
title: It protects the player and what is there, against two colors
players:
  Alice:
    battlefield: [Grizzly Bears, 3 Wastes, Mountain, Forest]
    hand: [Veil of Summer, Hill Giant]
  Bob: {battlefield: [Wastes, Island, 2 Swamp], hand: [Murder, Unsummon]}
script:
  - {cast: Murder, targets: [Grizzly Bears], by: Bob}
  - cast: Veil of Summer
  - resolve: all
  - cast: Hill Giant
  - resolve: all
  - {cast: Unsummon, targets: [Hill Giant], by: Bob}
  - resolve: all
  - expect: {Alice: {battlefield: {Grizzly Bears: 1}, hand: 2}}
---
title: Hexproof from a color is hexproof, to what removes it and to what ignores it
cards:
  - {name: Expose, cost: "{0}", type: Instant,
     text: "Creatures your opponents control lose hexproof until end of turn."}
  - {name: Dark Dart, cost: "{B}", type: Instant,
     text: "Dark Dart deals 1 damage to target creature."}
  - {name: Dark Archer, cost: "{B}", type: Creature — Beast, pt: 1/1,
     text: "{0}: This creature deals 1 damage to target creature."}
  - {name: Veiled, cost: "{0}", type: Creature — Beast, pt: 1/5,
     text: "Hexproof from black, hexproof from black"}
players:
  Alice: {battlefield: [Dark Archer], mana: B, hand: [Dark Dart, Expose]}
  Bob: {battlefield: [Veiled]}
  Carol: {battlefield: [Glaring Spotlight, {card: Dark Archer, as: spotter}]}
script:
  - {cast: Dark Dart, targets: [Veiled], refused: "702.11"}
  - {activate: Alice's Dark Archer, targets: [Veiled], refused: "702.11"}
  - {activate: spotter, targets: [Veiled], by: Carol}
  - resolve: all
  - cast: Expose
  - resolve: all
  - {cast: Dark Dart, targets: [Veiled]}
  - resolve: all
  - expect: {Veiled: {damage: 2}}
---
title: Hexproof from two colors, or from each, stops each of them and nothing else
cards:
  - {name: Two Veils, cost: "{0}", type: Creature — Beast, pt: 1/5,
     text: "Hexproof from red and from black"}
  - {name: Quick Zap, cost: "{0}", type: Instant, text: "Quick Zap deals 2 damage to any target."}
players:
  Alice: {mana: RBU, hand: [Shock, Disfigure, Unsummon, Quick Zap]}
  Bob: {battlefield: [Two Veils, Breaker of Creation]}
script:
  - {cast: Shock, targets: [Two Veils], refused: "702.11"}
  - {cast: Disfigure, targets: [Two Veils], refused: "702.11"}
  - {cast: Unsummon, targets: [Two Veils], dry_run: true}
  - {cast: Unsummon, targets: [Breaker of Creation], refused: "702.11"}
  - {cast: Shock, targets: [Breaker of Creation], refused: "702.11"}
  - {cast: Quick Zap, targets: [Breaker of Creation], dry_run: true}
