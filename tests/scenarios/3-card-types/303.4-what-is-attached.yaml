title: Daybreak Coronet needs another Aura, and falls off without one
players:
  Alice: {battlefield: [4 Plains, Grizzly Bears, Hill Giant, {card: Holy Strength, attached_to: Hill Giant}], hand: [Daybreak Coronet, Disenchant]}
  Bob: {}
script:
  - {cast: Daybreak Coronet, targets: [Grizzly Bears], refused: true}
  - {cast: Daybreak Coronet, targets: [Hill Giant]}
  - resolve: all
  - expect: {Hill Giant: {pt: 7/8}}
  - {cast: Disenchant, targets: [Holy Strength]}
  - resolve: all
  - expect: {Alice: {graveyard: {Daybreak Coronet: 1}}}
---
title: O-Naginata falls off a creature that shrinks, and won't go on a small one
players:
  Alice: {battlefield: [2 Plains, 2 Island, Grizzly Bears, Hill Giant, {card: O-Naginata, attached_to: Hill Giant}], hand: [Hydrosurge]}
  Bob: {}
script:
  - {activate: O-Naginata, targets: [Grizzly Bears], pay: [Plains, Plains]}
  - resolve: all
  - expect: {O-Naginata: {attached_to: Hill Giant}}
  - {cast: Hydrosurge, targets: [Hill Giant]}
  - resolve: all
  - expect: {Hill Giant: {lacks: [trample]}}
---
title: Consecrate Land puts the land's other Auras into the graveyard
players:
  Alice: {battlefield: [Plains, Forest, {card: Wild Growth, attached_to: Forest}], hand: [Consecrate Land]}
  Bob: {}
script:
  - {cast: Consecrate Land, targets: [Forest], pay: [Plains]}
  - resolve: all
  - expect: {Alice: {graveyard: {Wild Growth: 1}}, Consecrate Land: {attached_to: Forest}}
---
title: Hateful Eidolon counts your Auras, a bestowed one among them
players:
  Alice: {battlefield: [8 Plains, 3 Swamp, Hateful Eidolon, {card: Holy Strength, attached_to: Hill Giant}], hand: [Nyxborn Shieldmate, Murder]}
  Bob: {battlefield: [Hill Giant, {card: Unholy Strength, attached_to: Hill Giant}]}
script:
  - {cast: Nyxborn Shieldmate, with: bestow, targets: [Hill Giant], pay: [Plains, Plains, Plains]}
  - resolve: all
  - {cast: Murder, targets: [Hill Giant]}
  - resolve: all
  - expect: {Alice: {hand: 2}}
---
title: Dawn Evangel sees an Aura that is destroyed along with its creature
players:
  Alice: {battlefield: [6 Plains, Dawn Evangel, Hill Giant, {card: Holy Strength, attached_to: Hill Giant}], hand: [Akroma's Vengeance], graveyard: [Grizzly Bears]}
  Bob: {}
script:
  - cast: Akroma's Vengeance
  - resolve: all
  - expect: {Alice: {hand: {Grizzly Bears: 1}}}
---
title: Zack Fair passes on his counters and an Equipment
players:
  Alice: {battlefield: [Plains, Zack Fair, Grizzly Bears, {card: Bonesplitter, attached_to: Zack Fair}]}
  Bob: {}
script:
  - {activate: Zack Fair, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 5/3}}
---
title: Cass moves a dead creature's Auras and Equipment
players:
  Alice: {battlefield: [3 Swamp, "Cass, Hand of Vengeance", Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}, {card: Holy Strength, attached_to: Grizzly Bears}], hand: [Murder], graveyard: [Unholy Strength]}
  Bob: {}
script:
  - {cast: Murder, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {"Cass, Hand of Vengeance": {pt: 7/5}, Alice: {graveyard: {Unholy Strength: 1}}}
---
title: Retether gives each Aura a creature of its own, and leaves one that fits none
players:
  Alice: {battlefield: [4 Plains, Grizzly Bears, Hill Giant], hand: [Retether], graveyard: [Holy Strength, Unholy Strength, Wild Growth]}
  Bob: {}
script:
  - cast: Retether
  - resolve: all
  - choose: Hill Giant
  - choose: Grizzly Bears
  - expect: {Hill Giant: {pt: 4/5}, Grizzly Bears: {pt: 4/3}, Alice: {graveyard: {Wild Growth: 1}}}
---
title: Crown of the Ages must move the Aura to a different creature
players:
  Alice: {battlefield: [4 Plains, Crown of the Ages, Grizzly Bears, {card: Pacifism, attached_to: Grizzly Bears}]}
  Bob: {battlefield: [Slippery Bogle]}
script:
  - {activate: Crown of the Ages, targets: [Pacifism]}
  - resolve: all
  - expect: {Pacifism: {attached_to: Slippery Bogle}}
---
title: Bruna gathers Auras from the battlefield, the hand and the graveyard
players:
  Alice: {battlefield: ["Bruna, Light of Alabaster"], hand: [Holy Strength, Wild Growth], graveyard: [Unholy Strength]}
  Bob: {battlefield: [Hill Giant, {card: Rancor, attached_to: Hill Giant}]}
script:
  - attack: ["Bruna, Light of Alabaster"]
  - resolve: all
  - expect: {"Bruna, Light of Alabaster": {pt: 10/8}, Alice: {hand: 1}}
---
title: Bronzehide Lion returns as an Aura with only the abilities that it is given
players:
  Alice: {battlefield: [3 Swamp, Forest, Plains, Bronzehide Lion, Grizzly Bears], hand: [Murder]}
  Bob: {}
script:
  - {cast: Murder, targets: [Bronzehide Lion], pay: [Swamp, Swamp, Swamp]}
  - resolve: all
  - expect: {Bronzehide Lion: {attached_to: Grizzly Bears, is_not: [creature]}}
  - activate: Bronzehide Lion
  - resolve: all
  - expect: {Grizzly Bears: {has: [indestructible]}, Bronzehide Lion: {lacks: [indestructible]}}
---
title: With no Forest, Old-Growth Troll stays in the graveyard
players:
  Alice: {battlefield: [3 Swamp, Old-Growth Troll], hand: [Murder]}
  Bob: {battlefield: [Forest]}
script:
  - {cast: Murder, targets: [Old-Growth Troll]}
  - resolve: all
  - expect: {Alice: {graveyard: {Old-Growth Troll: 1}}}
---
title: Harold and Bob gives its Forest an ability
players:
  Alice: {battlefield: [3 Swamp, Forest, "Harold and Bob, First Numens"], hand: [Murder]}
  Bob: {}
script:
  - {cast: Murder, targets: ["Harold and Bob, First Numens"], pay: [Swamp, Swamp, Swamp]}
  - resolve: all
  - {activate: Forest, ability: 2}
  - choose: red
  - expect: {Alice: {mana: RRR, counters: {rad: 2}}, "Harold and Bob, First Numens": {lacks: [reach]}}
---
title: The Rani's Aura token enchants, and does what it says
players:
  Alice: {battlefield: [{card: The Rani, entering: true}]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - resolve: all
  - expect: {Grizzly Bears: {pt: 4/4}, Mark of the Rani: {attached_to: Grizzly Bears}}
---
title: Psychic Paper renames a creature as it becomes attached
players:
  Alice: {battlefield: [2 Plains, Psychic Paper, {card: Grizzly Bears, as: Bearer}]}
  Bob: {}
script:
  - {activate: Psychic Paper, targets: [Bearer]}
  - resolve: all
  - choose: Hill Giant
  - choose: Elf
  - expect: {Bearer: {is: [Elf], is_not: [Bear]}, Alice: {battlefield: {Hill Giant: 1}}}
---
title: Blade of Shared Souls' copy ends when it moves
players:
  Alice: {battlefield: [4 Plains, Blade of Shared Souls, {card: Grizzly Bears, as: First}, Craw Wurm]}
  Bob: {}
script:
  - {activate: Blade of Shared Souls, targets: [First]}
  - resolve: all
  - expect: {First: {pt: 6/4}}
  - {activate: Blade of Shared Souls, targets: [Craw Wurm (2)]}
  - resolve: 1
  - expect: {First: {pt: 2/2}}
---
title: Tenza's later sentences are each about the equipped creature
players:
  Alice: {battlefield: [Hill Giant, {card: "Tenza, Godo's Maul", attached_to: Hill Giant}]}
  Bob: {battlefield: [Vampire Nighthawk, Craw Wurm, {card: Gift of Fangs, attached_to: Craw Wurm}, {card: Gift of Fangs, attached_to: Vampire Nighthawk}]}
script:
  - expect: {Hill Giant: {pt: 4/4, has: [trample]}, Craw Wurm: {pt: 4/2}, Vampire Nighthawk: {pt: 4/5}}
---
title: Feast of Dreams needs an enchanted creature, or an enchantment creature
players:
  Alice: {battlefield: [2 Swamp], hand: [Feast of Dreams]}
  Bob: {battlefield: [Grizzly Bears, Nyxborn Shieldmate, Hill Giant, {card: Rancor, attached_to: Hill Giant}]}
script:
  - {cast: Feast of Dreams, targets: [Grizzly Bears], refused: true}
  - {cast: Feast of Dreams, targets: [Nyxborn Shieldmate], dry_run: true}
  - {cast: Feast of Dreams, targets: [Hill Giant], dry_run: true}
---
title: Corrosive Ooze destroys the Equipment of a creature that has died
players:
  Alice: {battlefield: [Llanowar Elves, {card: Bonesplitter, attached_to: Llanowar Elves}]}
  Bob: {battlefield: [Corrosive Ooze]}
script:
  - attack: [Llanowar Elves]
  - block: {Corrosive Ooze: Llanowar Elves}
  - go_to: main2
  - expect: {Alice: {graveyard: {Bonesplitter: 1}}}
---
title: The Masamune doubles the death triggers of its bearer and of emblems
players:
  Alice:
    battlefield: [3 Swamp, Blood Artist, {card: The Masamune, attached_to: Blood Artist}, {card: "Liliana, Defiant Necromancer", counters: {loyalty: 9}}, Zulaport Cutthroat, Hill Giant]
    hand: [Murder]
  Bob: {}
script:
  - {activate: "Liliana, Defiant Necromancer", ability: 3}
  - resolve: all
  - {cast: Murder, targets: [Hill Giant]}
  - resolve: 1
  - expect: {stack: 5}
---
title: Infantry Shield's mobilize counts the creature's power
players:
  Alice: {battlefield: [Hill Giant, {card: Infantry Shield, attached_to: Hill Giant}]}
  Bob: {}
script:
  - attack: [Hill Giant]
  - resolve: all
  - expect: {Alice: {battlefield: 5}}
---
title: Tenuous Truce is sacrificed when the enchanted opponent attacks you, and no one else
players:
  Alice: {battlefield: [{card: Tenuous Truce, attached_to: Bob}]}
  Bob: {battlefield: [Grizzly Bears]}
  Carol: {}
script:
  - go_to: {turn: 2, step: main1}
  - attack: {Grizzly Bears: Carol}
  - expect: {stack: 0}
  - go_to: {turn: 5, step: main1}
  - attack: {Grizzly Bears: Alice}
  - resolve: all
  - expect: {Alice: {graveyard: {Tenuous Truce: 1}}}
---
title: Oathkeeper judges the card, and not the Samurai that the creature had become
players:
  Alice:
    battlefield: [6 Swamp, Devoted Retainer, {card: "Oathkeeper, Takeno's Daisho", attached_to: Devoted Retainer}]
    hand: [2 Murder]
  Bob:
    battlefield: [{card: Xenograft, choices: [Samurai]}, Hill Giant, {card: "Oathkeeper, Takeno's Daisho", attached_to: Hill Giant}]
script:
  - {cast: Murder, targets: [Devoted Retainer]}
  - {cast: Murder, targets: [Hill Giant]}
  - resolve: all
  - expect: {Alice: {battlefield: {Devoted Retainer: 1}}, Bob: {graveyard: {Hill Giant: 1}}}
---
title: Sanctuary Blade gives protection from the color chosen as it last became attached
players:
  Alice: {battlefield: [6 Plains, 2 Mountain, Sanctuary Blade, Grizzly Bears, Hill Giant], hand: [Shock]}
  Bob: {}
script:
  - {activate: Sanctuary Blade, targets: [Grizzly Bears], pay: [Plains, Plains, Plains]}
  - resolve: all
  - choose: blue
  - {activate: Sanctuary Blade, targets: [Hill Giant], pay: [Plains, Plains, Plains]}
  - resolve: all
  - choose: red
  - {cast: Shock, targets: [Hill Giant], refused: "702.16"}
---
title: Silence the Believers exiles the Auras along with the creatures
players:
  Alice: {battlefield: [4 Swamp], hand: [Silence the Believers]}
  Bob: {battlefield: [Hill Giant, Grizzly Bears, {card: Rancor, attached_to: Hill Giant}, {card: Holy Strength, attached_to: Grizzly Bears}]}
script:
  - {cast: Silence the Believers, targets: [Hill Giant]}
  - resolve: all
  - expect: {Bob: {exile: {Rancor: 1, Hill Giant: 1}, battlefield: 2}}
---
title: Lynde brings a Curse back on you, and later passes it on
players:
  Alice: {battlefield: [2 Plains, "Lynde, Cheerful Tormentor", {card: Curse of Chaos, attached_to: Bob}], hand: [Disenchant]}
  Bob: {}
script:
  - {cast: Disenchant, targets: [Curse of Chaos]}
  - go_to: {turn: 2, step: main1}
  - expect: {Curse of Chaos: {attached_to: Alice}}
  - go_to: {turn: 3, step: main1}
  - expect: {Curse of Chaos: {attached_to: Bob}, Alice: {hand: 3}}
---
title: Curse of Surveillance counts the enchanted player's Curses for the others
players:
  Alice: {battlefield: [{card: Curse of Surveillance, attached_to: Bob}, {card: Curse of Chaos, attached_to: Bob}]}
  Bob: {}
  Carol: {}
script:
  - go_to: {turn: 2, step: upkeep}
  - choose: [Alice, Carol]
  - resolve: all
  - expect: {Carol: {hand: 2}, Bob: {hand: 0}}
---
title: Mob Mentality needs all but the Walls to attack
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant, Wall of Wood, {card: Mob Mentality, attached_to: Hill Giant}]}
  Bob: {}
script:
  - attack: [Hill Giant]
  - expect: {stack: 0}
  - go_to: {turn: 3, step: main1}
  - attack: [Hill Giant, Grizzly Bears]
  - resolve: all
  - expect: {Hill Giant: {pt: 5/3}}
