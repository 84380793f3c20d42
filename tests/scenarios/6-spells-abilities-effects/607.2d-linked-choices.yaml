title: Serra's Emissary protects its controller and their creatures from the chosen card type
players:
  Alice: {battlefield: [7 Plains, Grizzly Bears], hand: [Serra's Emissary]}
  Bob: {battlefield: [Mountain, Prodigal Pyromancer], hand: [Shock]}
script:
  - cast: Serra's Emissary
  - resolve: all
  - choose: {option: instant}
  - {cast: Shock, by: Bob, targets: [Grizzly Bears], refused: "702.16b"}
  - {cast: Shock, by: Bob, targets: [Alice], refused: "702.16b"}
  - {activate: Prodigal Pyromancer, by: Bob, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {life: 19}}
---
title: Greymond gives Humans the two chosen abilities, and not the third
players:
  Alice: {battlefield: [4 Plains, Elite Vanguard], hand: ["Greymond, Avacyn's Stalwart"]}
  Bob: {}
script:
  - cast: Greymond, Avacyn's Stalwart
  - resolve: all
  - choose: {option: vigilance and lifelink}
  - expect: {Elite Vanguard: {has: [vigilance, lifelink], lacks: [first strike]}}
---
title: Tablet of the Guilds counts only the chosen colors that a spell is
players:
  Alice: {battlefield: [2 Wastes, 2 Mountain, 2 Plains], hand: [Tablet of the Guilds, Lightning Helix, Shock]}
  Bob: {}
script:
  - {cast: Tablet of the Guilds, pay: [Wastes, Wastes]}
  - resolve: all
  - choose: {mana: WR}
  - {cast: Lightning Helix, targets: [Bob]}
  - resolve: 1
  - expect: {Alice: {life: 22}}
  - {cast: Shock, targets: [Bob]}
  - resolve: 1
  - expect: {Alice: {life: 23}}
---
title: Seal of the Guildpact takes off one mana for each chosen color of the spell
players:
  Alice: {battlefield: [5 Wastes, Mountain, Plains], hand: [Seal of the Guildpact, Skyknight Legionnaire]}
  Bob: {}
script:
  - {cast: Seal of the Guildpact, pay: [Wastes, Wastes, Wastes, Wastes, Wastes]}
  - resolve: all
  - choose: {mana: WU}
  - cast: Skyknight Legionnaire
  - expect: {stack: [Skyknight Legionnaire]}
---
title: Scuttlemutt can make a creature several colors
players:
  Alice: {battlefield: [Scuttlemutt, Grizzly Bears]}
  Bob: {}
script:
  - {activate: Scuttlemutt, ability: 2, targets: [Grizzly Bears]}
  - resolve: all
  - choose: {mana: UBR}
  - expect: {Grizzly Bears: {colors: UBR}}
---
title: Sower of Discord ties two players together, and leaves a third out
players:
  Alice: {battlefield: [6 Swamp, 2 Mountain], hand: [Sower of Discord, 2 Shock]}
  Bob: {}
  Cara: {}
script:
  - {cast: Sower of Discord, pay: [Swamp, Swamp, Swamp, Swamp, Swamp, Swamp]}
  - resolve: all
  - choose: [Bob, Cara]
  - {cast: Shock, targets: [Cara]}
  - {cast: Shock, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {life: 18}, Bob: {life: 18}, Cara: {life: 18}}
---
title: Bitter Feud doubles only what one chosen player deals to the other
players:
  Alice: {battlefield: [8 Mountain], hand: [Bitter Feud, 3 Shock]}
  Bob: {}
  Cara: {}
script:
  - cast: Bitter Feud
  - resolve: all
  - choose: [Alice, Bob]
  - {cast: Shock, targets: [Bob]}
  - {cast: Shock, targets: [Alice]}
  - {cast: Shock, targets: [Cara]}
  - resolve: all
  - expect: {Alice: {life: 18}, Bob: {life: 16}, Cara: {life: 18}}
---
title: Dauntless Bodyguard remembers the creature chosen as it entered
players:
  Alice: {battlefield: [Plains, Grizzly Bears, Hill Giant], hand: [Dauntless Bodyguard]}
  Bob: {}
script:
  - cast: Dauntless Bodyguard
  - resolve: all
  - choose: Hill Giant
  - activate: Dauntless Bodyguard
  - resolve: all
  - expect: {Hill Giant: {has: [indestructible]}, Grizzly Bears: {lacks: [indestructible]}}
---
title: Tyrannical Pitlord loses track of a chosen creature that leaves and returns
players:
  Alice: {battlefield: [6 Swamp, Plains, Grizzly Bears], hand: [Tyrannical Pitlord, Cloudshift]}
  Bob: {}
script:
  - {cast: Tyrannical Pitlord, pay: [Swamp, Swamp, Swamp, Swamp, Swamp, Swamp]}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 5/5}}
  - {cast: Cloudshift, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 2/2}}
---
title: Imagecrafter can't choose Wall
players:
  Alice: {battlefield: [Imagecrafter, Grizzly Bears]}
  Bob: {}
script:
  - {activate: Imagecrafter, targets: [Grizzly Bears]}
  - resolve: all
  - {choose: Wall, refused: true}
  - choose: Elf
  - expect: {Grizzly Bears: {is: [Elf], is_not: [Bear]}}
---
title: Wash Out returns only permanents of the color chosen
players:
  Alice: {battlefield: [4 Island, Hill Giant], hand: [Wash Out]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Wash Out
  - resolve: all
  - choose: green
  - expect: {Alice: {battlefield: {Hill Giant: 1}}, Bob: {hand: {Grizzly Bears: 1}}}
