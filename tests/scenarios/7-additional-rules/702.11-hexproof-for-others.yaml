title: Skrelv gives toxic, hexproof from one color, and evasion from that color
players:
  Alice: {battlefield: ["Skrelv, Defector Mite", Crawling Chorus]}
  Bob: {battlefield: [Mountain, Plains, Hill Giant], hand: [Shock, Swords to Plowshares]}
script:
  - {activate: "Skrelv, Defector Mite", targets: [Crawling Chorus]}
  - choose: red
  - resolve: all
  - {cast: Shock, by: Bob, targets: [Crawling Chorus], refused: "702.11"}
  - {cast: Swords to Plowshares, by: Bob, targets: [Crawling Chorus], dry_run: true}
  - attack: [Crawling Chorus]
  - {block: {Hill Giant: Crawling Chorus}, refused: "509.1b"}
  - go_to: main2
  - expect: {Alice: {life: 18}, Bob: {life: 19, counters: {poison: 2}}}
---
title: Shalai gives hexproof to her controller, their planeswalkers and their other creatures
players:
  Alice: {battlefield: [2 Mountain], hand: [2 Lightning Bolt]}
  Bob: {battlefield: ["Shalai, Voice of Plenty", Grizzly Bears, Jace Beleren, 6 Forest]}
script:
  - {cast: Lightning Bolt, targets: [Bob], refused: "702.11c"}
  - {cast: Lightning Bolt, targets: [Jace Beleren], refused: "702.11b"}
  - {cast: Lightning Bolt, targets: [Grizzly Bears], refused: "702.11b"}
  - {cast: Lightning Bolt, targets: ["Shalai, Voice of Plenty"]}
  - {activate: "Shalai, Voice of Plenty", by: Bob}
  - resolve: all
  - expect: {"Shalai, Voice of Plenty": {pt: 4/5, damage: 3}, Grizzly Bears: {pt: 3/3}}
---
title: Glaring Spotlight lets its controller, and nobody else, target past hexproof
players:
  Alice: {battlefield: [Glaring Spotlight, Mountain], hand: [Shock]}
  Bob: {battlefield: [Gladecover Scout]}
  Carol: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {cast: Lightning Bolt, by: Carol, targets: [Gladecover Scout], refused: "702.11b"}
  - {cast: Shock, targets: [Gladecover Scout]}
  - resolve: all
  - expect: {Bob: {graveyard: {Gladecover Scout: 1}}}
