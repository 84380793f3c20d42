title: A way to cast a spell for nothing is a cost, not one of its instructions
players:
  Alice: {battlefield: [Forest], hand: [Mogg Salvage]}
  Bob: {battlefield: [Island, Ornithopter]}
  Carol: {battlefield: [Mountain], hand: [Mogg Salvage]}
script:
  - {cast: Mogg Salvage, with: alternative, targets: [Ornithopter], refused: true}
  - {cast: Mogg Salvage, with: alternative, by: Carol, targets: [Ornithopter]}
  - resolve: all
  - expect: {Bob: {graveyard: {Ornithopter: 1}}, Mountain: {tapped: false}}
---
title: Four new fliers and one mana cast her
players:
  Alice:
    battlefield: [{card: Ornithopter, count: 4, new: true}, Plains]
    hand: [Sephara, Sky's Blade]
  Bob: {}
script:
  - cast: Sephara, Sky's Blade
  - choose: yes
  - resolve: all
  - expect: {Ornithopter: {has: indestructible, tapped: true}}
---
title: A pitched spell keeps its mana value, and needs another card
players:
  Alice: {battlefield: [Mountain], hand: [Lightning Bolt]}
  Bob: {hand: [Force of Will, Opt]}
  Carol: {hand: [Force of Will]}
script:
  - {cast: Lightning Bolt, targets: [Bob]}
  - {cast: Force of Will, targets: [Lightning Bolt], by: Carol, refused: true}
  - {cast: Force of Will, targets: [Lightning Bolt], by: Bob}
  - {choose: yes, by: Bob}
  - expect: {Force of Will: {zone: stack, mana_value: 5}}
  - resolve: all
  - expect: {Bob: {life: 19, exile: {Opt: 1}}}
---
title: A free spell may be kicked, and its X is zero
players:
  Alice: {battlefield: [Omniscience, 4 Wastes], hand: [Burst Lightning, Blaze]}
  Bob: {}
script:
  - {cast: Blaze, targets: [Bob], x: 2, refused: true}
  - {cast: Burst Lightning, targets: [Bob], with: kicker}
  - resolve: all
  - expect: {Bob: {life: 16}, Alice: {tapped: 4}}
---
title: Two alternative costs can't be combined
players:
  Alice: {battlefield: [7 Wastes, 2 Island], hand: [Snapcaster Mage], graveyard: [Cyclonic Rift]}
  Bob: {battlefield: [2 Grizzly Bears]}
script:
  - cast: Snapcaster Mage
  - resolve: all
  - {cast: Cyclonic Rift, with: overload, refused: true}
  - {cast: Cyclonic Rift, targets: [Grizzly Bears], with: flashback}
  - resolve: all
  - expect: {Bob: {battlefield: 1}, Alice: {exile: 1}}
---
title: Lands tapped for mana may then be sacrificed for an alternative cost
players:
  Alice: {battlefield: [2 Mountain], hand: [Fireblast]}
  Bob: {battlefield: [Thalia, Guardian of Thraben]}
script:
  - {cast: Fireblast, targets: [Bob]}
  - choose: yes
  - resolve: all
  - expect: {Bob: {life: 16}, Alice: {graveyard: 3}}
---
title: It is free only on another's turn
players:
  Alice: {battlefield: [2 Wastes, Island], hand: [Divination, Force of Negation, Opt]}
  Bob: {hand: [Force of Negation, Opt]}
script:
  - cast: Divination
  - {cast: Bob's Force of Negation, targets: [Divination], by: Bob}
  - {choose: yes, by: Bob}
  - {cast: Alice's Force of Negation, targets: [Bob's Force of Negation], refused: true}
  - resolve: all
  - expect: {Alice: {exile: {Divination: 1}}}
---
title: Only the next spell may be paid for with life
players:
  Alice: {battlefield: [2 Swamp, Marshland Bloodcaster], hand: [Craw Wurm, Hill Giant]}
  Bob: {}
script:
  - activate: Marshland Bloodcaster
  - resolve: all
  - cast: Craw Wurm
  - resolve: all
  - {cast: Hill Giant, refused: true}
  - expect: {Alice: {life: 14, battlefield: {Craw Wurm: 1}}}
---
title: Life is paid for a Hero once each turn
players:
  Alice: {battlefield: [4 Wastes, "G'raha Tia, Scion Reborn"], hand: [2 Millstone]}
  Bob: {}
script:
  - cast: Millstone
  - choose: yes
  - resolve: all
  - cast: Millstone
  - expect: {stack: 1, Hero: {pt: 3/3}, Alice: {life: 18}}
---
title: It is free only with no land in hand
players:
  Alice: {hand: [Land Grant, Island], library: [Taiga]}
  Bob: {}
script:
  - {cast: Land Grant, refused: true}
  - play: Island
  - cast: Land Grant
  - choose: yes
  - resolve: all
  - expect: {Alice: {hand: {Taiga: 1}}}
---
title: The Island may have been tapped for mana
players:
  Alice: {battlefield: [Mountain], hand: [Shock]}
  Bob: {battlefield: [{card: Tundra, tapped: true}], hand: [Daze]}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: Daze, targets: [Shock], by: Bob}
  - {choose: yes, by: Bob}
  - resolve: all
  - expect: {Bob: {life: 20, hand: {Tundra: 1}}}
---
title: A free cast may be either half, or an Adventure
players:
  Alice: {battlefield: [Omniscience], hand: [Wear // Tear, Bonecrusher Giant]}
  Bob: {battlefield: [Glorious Anthem]}
script:
  - {cast: Tear, targets: [Glorious Anthem]}
  - resolve: all
  - {cast: Stomp, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 18, graveyard: 1}}
---
title: Another card's alternative cost is offered for any spell
players:
  Alice:
    battlefield: [Fist of Suns, Plains, Island, Swamp, Mountain, Forest]
    hand: [Emrakul, the Aeons Torn]
  Bob: {}
script:
  - cast: Emrakul, the Aeons Torn
  - resolve: all
  - expect: {Alice: {hand: 0}}
---
title: A card that can be cast only face down from the library can't be cast for its mana cost
players:
  Alice: {mana: WWWWWW, battlefield: [Mystic Forge], library: [Exalted Angel]}
  Bob: {}
script:
  - {cast: Exalted Angel, with: [], refused: true}
  - {cast: Exalted Angel, with: morph}
  - expect: {Alice: {mana: WWW}}
