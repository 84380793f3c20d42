title: Giver of Runes gives protection from colorless, so an Equipment falls off and a target is lost
players:
  Alice: {battlefield: [Giver of Runes, Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}]}
  Bob: {battlefield: [Rod of Ruin, 4 Mountain], hand: [Shock]}
script:
  - {activate: Giver of Runes, targets: [Giver of Runes], refused: true}
  - {activate: Rod of Ruin, by: Bob, targets: [Grizzly Bears]}
  - {activate: Giver of Runes, targets: [Grizzly Bears]}
  - choose: {option: colorless}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 2/2, damage: 0}}
  - {cast: Shock, by: Bob, targets: [Grizzly Bears], dry_run: true}
---
title: Giver of Runes gives protection from a color instead
players:
  Alice: {battlefield: [Giver of Runes, Grizzly Bears]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - {activate: Giver of Runes, targets: [Grizzly Bears]}
  - choose: {option: red}
  - resolve: all
  - {cast: Shock, by: Bob, targets: [Grizzly Bears], refused: "702.16b"}
---
title: Commander's Plate protects from the colors outside its controller's commander's identity
format: commander
players:
  Alice:
    battlefield: [Commander's Plate, {card: "Isamaru, Hound of Konda", commander: true}, Grizzly Bears, 3 Plains]
  Bob: {battlefield: [Mountain, Plains], hand: [Shock, Swords to Plowshares], command: ["Krenko, Mob Boss"]}
script:
  - {activate: Commander's Plate, targets: [Grizzly Bears], refused: true}
  - {activate: Commander's Plate, targets: ["Isamaru, Hound of Konda"]}
  - resolve: all
  - expect: {"Isamaru, Hound of Konda": {pt: 5/5}}
  - {cast: Shock, by: Bob, targets: ["Isamaru, Hound of Konda"], refused: "702.16b"}
  - {cast: Swords to Plowshares, by: Bob, targets: ["Isamaru, Hound of Konda"]}
---
title: With no commander, Commander's Plate gives no protection
players:
  Alice: {battlefield: [Grizzly Bears, {card: Commander's Plate, attached_to: Grizzly Bears}]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Shock, by: Bob, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 5/5, damage: 2}}
---
title: With a colorless commander, Commander's Plate protects from every color
format: commander
players:
  Alice:
    battlefield: [Grizzly Bears, {card: Commander's Plate, attached_to: Grizzly Bears}]
    command: ["Karn, Silver Golem"]
  Bob: {battlefield: [Plains], hand: [Swords to Plowshares]}
script:
  - {cast: Swords to Plowshares, by: Bob, targets: [Grizzly Bears], refused: "702.16b"}
