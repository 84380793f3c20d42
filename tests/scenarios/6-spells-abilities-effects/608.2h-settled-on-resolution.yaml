title: 701.26 Creatures are tapped and untapped at once
players:
  Alice: {battlefield: [4 Island, Runeclaw Bear], hand: [Breaking Wave]}
  Bob: {battlefield: [{card: Gray Ogre, tapped: true}]}
script:
  - cast: Breaking Wave
  - resolve: all
  - expect: {Runeclaw Bear: {tapped: true}, Gray Ogre: {tapped: false}}
---
title: 701.26 A player's own permanents are tapped and untapped at once
players:
  Alice: {battlefield: [Sands of Time, Runeclaw Bear]}
  Bob: {battlefield: [{card: Gray Ogre, tapped: true}, Island]}
script:
  - go_to: {turn: 2, step: draw}
  - expect: {Runeclaw Bear: {tapped: false}, Gray Ogre: {tapped: false}, Island: {tapped: true}}
---
title: 602.3a An opponent's own choice is copied
players:
  Alice: {battlefield: [Echo Chamber, 4 Island]}
  Bob: {battlefield: [Runeclaw Bear]}
script:
  - activate: Echo Chamber
  - resolve: all
  - expect: {Alice: {battlefield: {Runeclaw Bear: 1}}}
---
title: 702.95b The paired creature grows too
players:
  Alice: {battlefield: [5 Forest, Runeclaw Bear], hand: [Trusted Forcemage, Joint Assault]}
  Bob: {}
script:
  - cast: Trusted Forcemage
  - resolve: all
  - {cast: Joint Assault, targets: [Runeclaw Bear]}
  - resolve: all
  - expect: {Trusted Forcemage: {pt: 5/5}, Runeclaw Bear: {pt: 5/5}}
---
title: 601.2h A boost is added for each sacrifice
players:
  Alice: {battlefield: [5 Mountain, Runeclaw Bear, 2 Lantern Kami], hand: [Devouring Rage]}
  Bob: {}
script:
  - {cast: Devouring Rage, targets: [Runeclaw Bear], with: [additional]}
  - choose: [Lantern Kami, Lantern Kami]
  - resolve: all
  - expect: {Runeclaw Bear: {pt: 11/2}}
---
title: 608.2h Each attacker counts the others
players:
  Alice: {battlefield: [4 Mountain, Forest, Runeclaw Bear, Gray Ogre], hand: [Hit // Run]}
  Bob: {}
script:
  - attack: [Runeclaw Bear, Gray Ogre]
  - cast: Run
  - resolve: all
  - expect: {Runeclaw Bear: {pt: 3/2}}
---
title: 608.2h Each attacker counts what its defender has
players:
  Alice: {battlefield: [{card: "Jurin, Leading the Charge", as: leader}, Runeclaw Bear]}
  Bob: {battlefield: [2 Gray Ogre]}
script:
  - attack: [leader, Runeclaw Bear]
  - resolve: all
  - expect: {Runeclaw Bear: {pt: 4/2}}
---
title: 702.16 Protection depends on the lands that there are
players:
  Alice: {battlefield: [2 Plains, Mountain, Runeclaw Bear], hand: [Dominaria's Judgment]}
  Bob: {battlefield: [Mountain, Island], hand: [Shock, Unsummon]}
script:
  - cast: Dominaria's Judgment
  - resolve: all
  - {cast: Shock, by: Bob, targets: [Runeclaw Bear], refused: 702.16b}
  - {cast: Unsummon, by: Bob, targets: [Runeclaw Bear]}
---
title: 115.7a A spell is turned to another creature
players:
  Alice: {battlefield: [Mountain, Runeclaw Bear], hand: [Shock]}
  Bob: {battlefield: [2 Island, Gray Ogre], hand: [Meddle]}
script:
  - {cast: Shock, targets: [Gray Ogre]}
  - {cast: Meddle, by: Bob, targets: [Shock]}
  - resolve: all
  - expect: {Alice: {graveyard: {Runeclaw Bear: 1}}}
---
title: 702.33d Only a kicked spell is countered
players:
  Alice: {battlefield: [6 Mountain], hand: [2 Burst Lightning]}
  Bob: {battlefield: [2 Island], hand: [2 Ertai's Trickery]}
script:
  - {cast: Burst Lightning, targets: [Bob], with: [kicker]}
  - {cast: Ertai's Trickery, by: Bob, targets: [Burst Lightning]}
  - resolve: all
  - {cast: Burst Lightning, targets: [Bob]}
  - {cast: Ertai's Trickery, by: Bob, targets: [Burst Lightning]}
  - resolve: all
  - expect: {Bob: {life: 18}}
---
title: 113.7 An ability is countered, and its source destroyed
players:
  Alice: {battlefield: [Millstone, 2 Island]}
  Bob: {battlefield: [Ouphe Vandals, Forest]}
script:
  - {activate: Millstone, targets: [Bob]}
  - {activate: Ouphe Vandals, by: Bob, targets: [Millstone]}
  - resolve: all
  - expect: {Alice: {graveyard: 1}, Bob: {graveyard: 1}}
---
title: 118.12 Any player may pay
players:
  Alice: {battlefield: [4 Island], hand: [Rhystic Scrying]}
  Bob: {battlefield: [2 Island]}
script:
  - cast: Rhystic Scrying
  - resolve: all
  - {choose: yes, by: Bob}
  - expect: {Alice: {hand: 0}}
---
title: 608.2d One discarded card of each mana value is returned
players:
  Alice: {battlefield: [4 Plains, Queen Kayla bin-Kroog], hand: [2 Runeclaw Bear, Gray Ogre, Hill Giant]}
  Bob: {}
script:
  - activate: Queen Kayla bin-Kroog
  - resolve: all
  - expect: {Alice: {battlefield: 7, hand: 4, graveyard: 2}}
---
title: 702.14 Landwalk depends on the lands that there are
players:
  Alice: {battlefield: [Magnigoth Treefolk, Island]}
  Bob: {}
script:
  - expect: {Magnigoth Treefolk: {has: [islandwalk], lacks: [swampwalk]}}
---
title: 704.5j Exactly two namesakes are exempt
players:
  Alice: {battlefield: [Brothers Yamazaki, 6 Mountain], hand: [2 Brothers Yamazaki]}
  Bob: {}
script:
  - cast: Brothers Yamazaki
  - resolve: all
  - expect: {Alice: {graveyard: 0}}
  - cast: Brothers Yamazaki
  - resolve: all
  - expect: {Alice: {graveyard: 2}}
---
title: 611.3a Each player's lands are counted apart
players:
  Alice: {battlefield: [Sheltering Prayers, 4 Plains]}
  Bob: {battlefield: [Island]}
script:
  - expect: {Island: {has: [shroud]}, Plains: {lacks: [shroud]}}
---
title: 608.2i A creature that has changed control this turn is spared
cards:
  - name: Grab
    cost: "{0}"
    type: Instant
    text: |-
      Gain control of target creature.
players:
  Alice: {hand: [Grab]}
  Bob: {battlefield: [Mad Dog]}
script:
  - {cast: Grab, targets: [Mad Dog]}
  - resolve: all
  - go_to: {turn: 2, step: upkeep}
  - expect: {Alice: {battlefield: 1}}
  - go_to: {turn: 4, step: upkeep}
  - expect: {Alice: {battlefield: 0}}
---
title: 608.2i Only creatures that could have been sent are destroyed
players:
  Alice: {battlefield: [Total War, Runeclaw Bear, Gray Ogre], hand: [Ornithopter]}
  Bob: {}
script:
  - cast: Ornithopter
  - resolve: all
  - attack: [Runeclaw Bear]
  - resolve: all
  - expect: {Alice: {graveyard: {Gray Ogre: 1}, battlefield: 3}}
---
title: 608.2i A new creature is not sacrificed
players:
  Alice: {battlefield: [Keldon Twilight, Runeclaw Bear], hand: [Ornithopter]}
  Bob: {}
script:
  - cast: Ornithopter
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {Alice: {graveyard: {Runeclaw Bear: 1}}}
---
title: 611.2b Control lasts while a power remains small
players:
  Alice: {battlefield: [Old Man of the Sea, Forest], hand: [Giant Growth]}
  Bob: {battlefield: [Runeclaw Bear]}
script:
  - {activate: Old Man of the Sea, targets: [Runeclaw Bear]}
  - resolve: all
  - expect: {Runeclaw Bear: {controller: Alice}}
  - {cast: Giant Growth, targets: [Runeclaw Bear]}
  - resolve: all
  - expect: {Runeclaw Bear: {controller: Bob}}
---
title: 608.2c A spell is copied if a revealed card is like it
players:
  Alice: {battlefield: [{card: "Gandalf, Westward Voyager"}, 5 Mountain], hand: [Lava Axe]}
  Bob: {library: [Divination]}
script:
  - {cast: Lava Axe, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 10, hand: 1}, Alice: {hand: 0}}
---
title: 506.7 A spell is cast only after combat
cards:
  - name: Late
    cost: "{0}"
    type: Instant
    text: |-
      Cast this spell only after combat.
      You gain 1 life.
players:
  Alice: {hand: [Late]}
  Bob: {}
script:
  - {cast: Late, refused: 601.3}
  - go_to: main2
  - cast: Late
---
title: 707.10 The next opponent may copy a spell
players:
  Alice: {battlefield: [2 Forest, Hill Giant], hand: [Barroom Brawl]}
  Bob: {battlefield: [Runeclaw Bear]}
script:
  - {cast: Barroom Brawl, targets: [Hill Giant, Runeclaw Bear]}
  - resolve: all
  - {choose: no, by: Bob}
  - expect: {Bob: {graveyard: 1}}
---
title: 603.7c "The first card" is the one that died
players:
  Alice: {battlefield: [Lifeline, Runeclaw Bear, Gray Ogre, Mountain], hand: [Shock]}
  Bob: {}
script:
  - {cast: Shock, targets: [Runeclaw Bear]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {Alice: {battlefield: {Runeclaw Bear: 1}}}
---
title: 608.2c Opponents who discarded no large card are counted
players:
  Alice: {battlefield: [7 Swamp], hand: [Hollow Marauder]}
  Bob: {hand: [Hill Giant]}
  Carol: {hand: [Runeclaw Bear]}
script:
  - cast: Hollow Marauder
  - resolve: all
  - choose: [Bob, Carol]
  - expect: {Alice: {hand: 1}}
---
title: 603.8 A power is a state
players:
  Alice: {battlefield: [Phyrexian Devourer], library: [Craw Wurm]}
  Bob: {}
script:
  - activate: Phyrexian Devourer
  - resolve: all
  - expect: {Alice: {graveyard: 1}}
---
title: 707.10 A spell that is cast from a hand copies itself twice
players:
  Alice: {battlefield: [5 Plains, Island, Millstone, Glorious Anthem], hand: [Banish into Fable]}
  Bob: {battlefield: [Runeclaw Bear]}
script:
  - {cast: Banish into Fable, targets: [Runeclaw Bear]}
  - resolve: 1
  - expect: {stack: 3}
---
title: 701.6a A spell that you've cast is countered
players:
  Alice: {battlefield: [Multani's Presence], hand: [Ornithopter]}
  Bob: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - cast: Ornithopter
  - {cast: Counterspell, by: Bob, targets: [Ornithopter]}
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: 707.10d An ability that targets only the source is copied for the others
players:
  Alice: {battlefield: [{card: "Agrus Kos, Eternal Soldier", as: soldier}, Runeclaw Bear, Prodigal Sorcerer, 2 Plains]}
  Bob: {}
script:
  - {activate: Prodigal Sorcerer, targets: [soldier]}
  - resolve: all
  - choose: yes
  - expect: {Runeclaw Bear: {damage: 1}}
---
title: 603.7 Each of two creatures goes with the other
players:
  Alice: {battlefield: [Phantasmal Mount, Runeclaw Bear, Island], hand: [Unsummon]}
  Bob: {}
script:
  - {activate: Phantasmal Mount, targets: [Runeclaw Bear]}
  - resolve: all
  - {cast: Unsummon, targets: [Runeclaw Bear]}
  - resolve: all
  - expect: {Alice: {graveyard: {Phantasmal Mount: 1}}}
---
title: 608.2c As many are drawn as were discarded
players:
  Alice: {battlefield: [2 Island], hand: [Forget]}
  Bob: {hand: [Shock]}
script:
  - {cast: Forget, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {hand: 1, graveyard: 1}}
---
title: 201.2a A cost takes two namesakes
players:
  Alice: {battlefield: [Sphinx of the Chimes], hand: [Opt, 2 Shock]}
  Bob: {}
script:
  - activate: Sphinx of the Chimes
  - resolve: all
  - expect: {Alice: {graveyard: {Shock: 2}, hand: 5}}
  - {activate: Sphinx of the Chimes, refused: 118.3}
---
title: 205.4b A land stops being snow
players:
  Alice: {battlefield: [Arcum's Weathervane, 2 Island]}
  Bob: {battlefield: [Snow-Covered Forest, Boreal Druid]}
script:
  - {activate: Arcum's Weathervane, ability: 1, targets: [Snow-Covered Forest]}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - {activate: Arcum's Weathervane, ability: 2, targets: [Snow-Covered Forest]}
---
title: 702.193a A power-up ability is activated once more
players:
  Alice: {battlefield: [{card: "Wonder Man, Hollywood Hero", as: hero}, 21 Mountain]}
  Bob: {}
script:
  - activate: hero
  - resolve: all
  - activate: hero
  - resolve: all
  - {activate: hero, refused: 602.5b}
---
title: 118.9 A card with no mana cost is cast for another
players:
  Alice: {battlefield: [2 Mountain], hand: [Asmoranomardicadaistinaculdacar, Faithless Looting], library: [Shock, Shock]}
  Bob: {}
script:
  - cast: Faithless Looting
  - resolve: all
  - choose: [Shock, Shock]
  - {cast: Asmoranomardicadaistinaculdacar, with: [alternative]}
  - resolve: all
  - expect: {Alice: {battlefield: 3}}
---
title: 602.2 Any player pays life to activate an ability
players:
  Alice: {battlefield: [Mountain], hand: [Shock]}
  Bob: {battlefield: [Tidal Control]}
script:
  - {cast: Shock, targets: [Bob]}
  - {activate: Tidal Control, by: Alice, ability: 1, targets: [Shock]}
  - resolve: all
  - expect: {Alice: {life: 18}, Bob: {life: 20}}
---
title: 607.2d A color and a type are chosen together
players:
  Alice: {battlefield: [6 Island], hand: [{card: "Sarpadian Empires, Vol. VII", as: book}]}
  Bob: {}
script:
  - cast: book
  - resolve: all
  - choose: {option: Goblin}
  - activate: book
  - resolve: all
  - expect: {Goblin: {colors: R}}
---
title: 607.2d An opponent's choice of a type is remembered
players:
  Alice: {battlefield: [3 Island], hand: [Callous Oppressor]}
  Bob: {battlefield: [Runeclaw Bear, Gray Ogre]}
script:
  - cast: Callous Oppressor
  - resolve: all
  - {choose: Ogre, by: Bob}
  - go_to: {turn: 3, step: main1}
  - {activate: Callous Oppressor, targets: [Gray Ogre], refused: 601.2c}
  - {activate: Callous Oppressor, targets: [Runeclaw Bear]}
---
title: 508.3 A player who attacks elsewhere boosts an attacker
players:
  Alice: {battlefield: [Mirkwood Trapper, Runeclaw Bear]}
  Bob: {}
script:
  - attack: [Runeclaw Bear]
  - resolve: all
  - expect: {Runeclaw Bear: {pt: 4/2}}
---
title: 608.2c Only a player who discarded draws
players:
  Alice: {battlefield: [3 Mountain], hand: [Azra Bladeseeker, Shock]}
  Bob: {hand: [Opt]}
script:
  - cast: Azra Bladeseeker
  - resolve: all
  - expect: {Alice: {hand: 1, graveyard: 1}, Bob: {hand: 1, graveyard: 0}}
---
title: 608.2c Only a Knight grows before the fight
players:
  Alice: {battlefield: [2 Mountain, White Knight], hand: [Joust]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: Joust, targets: [White Knight, Hill Giant]}
  - resolve: all
  - expect: {Bob: {graveyard: 1}}
