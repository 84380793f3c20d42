title: Suture Priest drains the player under whose control the creature entered
players:
  Alice: {hand: [Grizzly Bears], mana: GG}
  Bob: {battlefield: [Suture Priest], hand: [Ray of Command], mana: UUUU}
script:
  - cast: Grizzly Bears
  - resolve: 1
  - {cast: Ray of Command, targets: [Grizzly Bears], by: Bob}
  - resolve: all
  - expect: {Grizzly Bears: {controller: Bob}, Alice: {life: 19}, Bob: {life: 20}}
---
title: Thunderbreak Regent burns the player who aimed the spell, though it has changed hands
players:
  Alice: {hand: [Shock], mana: R}
  Bob: {battlefield: [Thunderbreak Regent], hand: [Aethersnatch], mana: UUUUUU}
script:
  - {cast: Shock, targets: [Thunderbreak Regent]}
  - {cast: Aethersnatch, targets: [Shock], by: Bob}
  - {choose: no, by: Bob}
  - resolve: all
  - expect: {Alice: {life: 17}, Bob: {life: 20}}
---
title: Michiko Konda punishes the player who controlled the source as it dealt the damage
players:
  Alice: {battlefield: [Prodigal Sorcerer, Forest]}
  Bob: {battlefield: ["Michiko Konda, Truth Seeker"], hand: [Ray of Command], mana: UUUU}
script:
  - {activate: Prodigal Sorcerer, targets: [Bob]}
  - resolve: 1
  - {cast: Ray of Command, targets: [Prodigal Sorcerer], by: Bob}
  - resolve: all
  - expect: {Alice: {battlefield: 0}, Bob: {battlefield: 2}}
---
title: Coveted Jewel goes to the attacking player, though the attacker has left combat and them
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Coveted Jewel, 4 Island], hand: [Ray of Command]}
script:
  - attack: [Grizzly Bears]
  - go_to: blockers
  - {cast: Ray of Command, targets: [Grizzly Bears], by: Bob}
  - resolve: all
  - expect: {Alice: {hand: 3}, Coveted Jewel: {controller: Alice}}
