title: Until its controller's next untap step
players:
  Alice: {battlefield: [Orcish Farmer]}
  Bob: {battlefield: [Forest]}
script:
  - {activate: Orcish Farmer, targets: [Forest]}
  - resolve: all
  - go_to: end
  - expect: {Forest: {is: Swamp}}
  - {go_to: {turn: 2, step: upkeep}}
  - expect: {Forest: {is_not: Swamp}}
---
title: Until a creature spell is cast
players:
  Alice: {battlefield: [Soul Sculptor, 2 Plains], hand: [Ornithopter]}
  Bob: {battlefield: [Gray Ogre]}
script:
  - {activate: Soul Sculptor, targets: [Gray Ogre]}
  - resolve: all
  - expect: {Gray Ogre: {is_not: creature}}
  - {cast: Ornithopter}
  - expect: {Gray Ogre: {is: creature}}
---
title: Until the source leaves
players:
  Alice: {battlefield: [Graceful Antelope, 2 Swamp], hand: [Terror]}
  Bob: {battlefield: [Forest]}
script:
  - {attack: [Graceful Antelope]}
  - choose: Forest
  - go_to: main2
  - expect: {Forest: {is: Plains}}
  - {cast: Terror, targets: [Graceful Antelope]}
  - resolve: all
  - expect: {Forest: {is_not: Plains}}
---
title: A Vehicle becomes a creature, and is not saddled
players:
  Alice: {battlefield: [Alacrian Armory, Smuggler's Copter]}
  Bob: {}
script:
  - go_to: begin_combat
  - resolve: all
  - expect: {Smuggler's Copter: {is: creature, is_not: saddled}}
---
title: A granted ability sets base power
players:
  Alice: {battlefield: ["Ms. Marvel, Kamala Khan", Forest], hand: [Giant Growth, 2 Shock]}
  Bob: {}
script:
  - {cast: Giant Growth, targets: ["Ms. Marvel, Kamala Khan"]}
  - resolve: all
  - expect: {"Ms. Marvel, Kamala Khan": {pt: 6/7}}
---
title: A mode fills in the shape
players:
  Alice: {battlefield: [Forest, Gray Ogre], hand: [Wild Shape]}
  Bob: {}
script:
  - {cast: Wild Shape, modes: [2], targets: [Gray Ogre]}
  - resolve: all
  - expect: {Gray Ogre: {pt: 1/5, is: Spider, is_not: Ogre, has: reach}}
---
title: The one other attacker is that creature
players:
  Alice: {battlefield: [Creepy Puppeteer, Gray Ogre]}
  Bob: {}
script:
  - {attack: [Creepy Puppeteer, Gray Ogre]}
  - resolve: all
  - expect: {Gray Ogre: {pt: 4/3}}
---
title: Protection is from the spell's colors
players:
  Alice: {battlefield: [Opal Titan]}
  Bob: {battlefield: [4 Mountain], hand: [Gray Ogre, Shock]}
script:
  - {go_to: {turn: 2, step: main1}}
  - {cast: Gray Ogre, by: Bob}
  - resolve: all
  - {cast: Shock, by: Bob, targets: [Opal Titan], refused: true}
  - expect: {Opal Titan: {pt: 4/4}}
---
title: What dealt damage to it is changed
players:
  Alice: {battlefield: [Craw Wurm]}
  Bob: {battlefield: [Brine Hag]}
script:
  - {attack: [Craw Wurm]}
  - {block: {Brine Hag: Craw Wurm}}
  - go_to: main2
  - expect: {Alice: {graveyard: {Craw Wurm: 1}}}
---
title: The caster puts a creature onto the battlefield
players:
  Alice: {battlefield: [Forest], hand: [Llanowar Elves]}
  Bob: {battlefield: [Overburden, Island]}
script:
  - {cast: Llanowar Elves}
  - resolve: all
  - expect: {Alice: {hand: {Forest: 1}}}
  - expect: {Bob: {hand: 0}}
---
title: A player who did nothing last turn can't be attacked
players:
  Alice: {battlefield: [Arboria, Gray Ogre]}
  Bob: {}
script:
  - {go_to: {turn: 3, step: main1}}
  - {attack: [Gray Ogre], refused: true}
---
title: A player who played a land can
players:
  Alice: {battlefield: [Arboria, Gray Ogre]}
  Bob: {hand: [Forest]}
script:
  - {go_to: {turn: 2, step: main1}}
  - {play: Forest, by: Bob}
  - {go_to: {turn: 3, step: main1}}
  - {attack: [Gray Ogre]}
  - go_to: main2
  - expect: {Bob: {life: 18}}
---
title: The creature that is not sacrificed gets the counter
players:
  Alice: {battlefield: [4 Mountain], hand: [Retribution]}
  Bob: {battlefield: [Gray Ogre, Craw Wurm]}
script:
  - {cast: Retribution, targets: [Gray Ogre, Craw Wurm]}
  - resolve: all
  - {choose: Gray Ogre, by: Bob}
  - expect: {Craw Wurm: {pt: 5/3}}
