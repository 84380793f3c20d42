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
