title: Several targets of one opponent can't be spread over two
players:
  Alice: {battlefield: [Deadeye Tracker, 2 Swamp, 3 Island], hand: [Succumb to the Cold]}
  Bob: {battlefield: [Hill Giant, Craw Wurm], graveyard: [Shock, Murder]}
  Carol: {battlefield: [Serra Angel], graveyard: [Divination]}
script:
  - {cast: Succumb to the Cold, targets: [Hill Giant, Serra Angel], refused: true}
  - {cast: Succumb to the Cold, targets: [Hill Giant, Craw Wurm], pay: [Island, Island, Island]}
  - {activate: Deadeye Tracker, targets: [Shock, Divination], refused: true}
  - {activate: Deadeye Tracker, targets: [Shock, Murder]}
  - resolve: all
  - expect: {Bob: {exile: 2, tapped: {Hill Giant: 1, Craw Wurm: 1}}}
---
title: 115.1a (1) A target in a cycling trigger is no target of the spell
cards:
  - name: Sour Wind
    cost: "{0}"
    type: Sorcery
    text: |-
      You gain 2 life.
      Cycling {0}
      When you cycle this card, target creature gets -3/-3 until end of turn.
players:
  Alice: {hand: [2 Sour Wind]}
  Bob: {battlefield: [Runeclaw Bear]}
script:
  - {cast: Sour Wind, targets: [Runeclaw Bear], refused: "115.1"}
  - cast: Sour Wind
  - resolve: all
  - expect: {Alice: {life: 22}, Runeclaw Bear: {pt: 2/2}}
  - activate: Sour Wind
  - resolve: all
  - expect: {Bob: {graveyard: 1}}
---
title: The cards must be in the targeted player's graveyard
players:
  Alice:
    battlefield: [Grizzly Bears, Wastes, Island, Forest]
    hand: [Quandrix Command]
    graveyard: [Opt]
  Bob: {graveyard: [Lightning Bolt, Shock]}
script:
  - {cast: Quandrix Command, targets: [Grizzly Bears, Bob, Opt], modes: [3, 4], refused: true}
  - {cast: Quandrix Command, targets: [Grizzly Bears, Bob, Lightning Bolt, Shock], modes: [3, 4]}
  - resolve: all
  - expect: {Bob: {library: 42}}
---
title: The answer aims only at the offender's permanents
players:
  Alice: {battlefield: [Scalelord Reckoner]}
  Bob: {battlefield: [Sol Ring, Mountain], hand: [Shock]}
  Carol: {battlefield: [Grizzly Bears]}
script:
  - {cast: Shock, targets: [Scalelord Reckoner], by: Bob}
  - {choose: Grizzly Bears, refused: true}
  - resolve: all
  - expect: {Bob: {graveyard: {Sol Ring: 1}}}
---
title: The cards come from the targeted player's graveyard
players:
  Alice: {battlefield: [Wastes, Island], hand: [Memory's Journey], graveyard: [Opt]}
  Bob: {graveyard: [Lightning Bolt]}
script:
  - {cast: Memory's Journey, targets: [Bob, Opt], refused: true}
  - {cast: Memory's Journey, targets: [Bob, Lightning Bolt]}
  - resolve: all
  - expect: {Bob: {graveyard: 0}}
---
title: The spell is drawn only if it could target the creature
players:
  Alice: {battlefield: [Grizzly Bears, 4 Wastes, 2 Island], hand: [2 Hydroelectric Specimen]}
  Bob: {battlefield: [2 Mountain], hand: [Lightning Bolt, Lava Spike]}
script:
  - {cast: Lightning Bolt, targets: [Grizzly Bears], by: Bob}
  - cast: Hydroelectric Specimen
  - resolve: all
  - expect: {Hydroelectric Specimen: {damage: 3}}
  - go_to: {turn: 2, step: main1}
  - {cast: Lava Spike, targets: [Alice], by: Bob}
  - cast: Hydroelectric Specimen
  - resolve: all
  - expect: {Alice: {life: 17}}
---
title: Only creatures that it tapped can be stunned
players:
  Alice: {battlefield: [3 Wastes, 2 Plains], hand: [Suppression Ray], counters: {energy: 2}}
  Bob: {battlefield: [Grizzly Bears, {card: Hill Giant, tapped: true}]}
script:
  - {cast: Suppression Ray, targets: [Bob]}
  - choose: yes
  - choose: 2
  - resolve: all
  - expect: {Grizzly Bears: {counters: {stun: 1}}, Hill Giant: {counters: {stun: 0}}}
---
title: Targets in two zones are exiled, and go to hands
players:
  Alice: {battlefield: [7 Plains, 3 Swamp], hand: [Angel of Serenity, Murder], graveyard: [Hill Giant]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Angel of Serenity, pay: [Plains, Plains, Plains, Plains, Plains, Plains, Plains]}
  - choose: [Hill Giant, Grizzly Bears]
  - resolve: all
  - {cast: Murder, targets: [Angel of Serenity]}
  - resolve: all
  - expect: {Alice: {hand: {Hill Giant: 1}}, Bob: {hand: {Grizzly Bears: 1}}}
---
title: The card returned costs less than the artifact that went
players:
  Alice: {battlefield: [Scrap Trawler, Mind Stone, Wastes], graveyard: [Millstone, Ornithopter]}
  Bob: {}
script:
  - {activate: Mind Stone, ability: 2}
  - resolve: all
  - expect: {Alice: {hand: {Ornithopter: 1, Millstone: 0}}}
---
title: One target for each of any number of opponents
players:
  Alice: {battlefield: [3 Swamp, 2 Forest], hand: [Windgrace's Judgment]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
  Carol: {battlefield: [Craw Wurm]}
script:
  - {cast: Windgrace's Judgment, targets: [Grizzly Bears, Hill Giant], refused: true}
  - {cast: Windgrace's Judgment, targets: [Grizzly Bears, Craw Wurm]}
  - resolve: all
  - expect: {anyone: {graveyard: 3}}
---
title: The creature must be the targeted player's, and landfall triples
players:
  Alice: {battlefield: [Hill Giant, 2 Mountain], hand: [Searing Blaze, Forest]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - play: Forest
  - {cast: Searing Blaze, targets: [Bob, Hill Giant], refused: true}
  - {cast: Searing Blaze, targets: [Bob, Craw Wurm]}
  - resolve: all
  - expect: {Bob: {life: 17}, Craw Wurm: {damage: 3}}
---
title: Spells and activations must aim at it, but triggers need not
players:
  Alice: {battlefield: [Grizzly Bears, 3 Wastes, 2 Mountain], hand: [Shock, Flametongue Kavu]}
  Bob: {battlefield: [Standard Bearer]}
script:
  - {cast: Shock, targets: [Bob], refused: true}
  - cast: Flametongue Kavu
  - choose: Grizzly Bears
  - resolve: all
  - {cast: Shock, targets: [Standard Bearer]}
  - resolve: all
  - expect: {Alice: {graveyard: {Grizzly Bears: 1}}, Bob: {graveyard: 1}}
---
title: The gift needs two targets
players:
  Alice: {battlefield: [Wastes, Forest], hand: [Wear Down]}
  Bob: {battlefield: [Sol Ring, Glorious Anthem]}
script:
  - {cast: Wear Down, targets: [Sol Ring], with: gift, refused: true}
  - {cast: Wear Down, targets: [Sol Ring, Glorious Anthem], with: gift}
  - resolve: all
  - expect: {Bob: {graveyard: 2, hand: 1}}
---
title: It exiles a storm's copies, for nothing
players:
  Alice: {battlefield: [Wastes, 2 Island, Mountain], hand: [2 Opt, Grapeshot]}
  Bob: {hand: [Mindbreak Trap]}
script:
  - cast: Opt
  - resolve: all
  - cast: Opt
  - resolve: all
  - {cast: Grapeshot, targets: [Bob]}
  - resolve: 1
  - {cast: Mindbreak Trap, targets: [Grapeshot, Grapeshot, Grapeshot], by: Bob}
  - {choose: yes, by: Bob}
  - resolve: all
  - expect: {Bob: {life: 20}, Alice: {exile: 1}}
---
title: Both targets are in one graveyard
players:
  Alice: {battlefield: [Unlicensed Hearse, Grizzly Bears], graveyard: [Lightning Bolt]}
  Bob: {graveyard: [Shock, Opt]}
script:
  - {activate: Unlicensed Hearse, targets: [Lightning Bolt, Shock], ability: 1, refused: true}
  - {activate: Unlicensed Hearse, targets: [Shock, Opt], ability: 1}
  - resolve: all
  - {activate: Unlicensed Hearse, ability: 2}
  - resolve: all
  - expect: {Unlicensed Hearse: {pt: 2/2}}
---
title: A second target that is optional may be left out
players:
  Alice: {battlefield: [4 Plains], hand: [Return to Dust]}
  Bob: {battlefield: [Ornithopter]}
script:
  - {cast: Return to Dust, targets: [Ornithopter]}
  - resolve: all
  - expect: {Bob: {exile: 1}}
---
title: The two creatures share a budget
players:
  Alice:
    battlefield: [4 Wastes, Forest]
    hand: [Michelangelo's Technique]
    library: [Craw Wurm, Hill Giant, Grizzly Bears]
  Bob: {}
script:
  - cast: Michelangelo's Technique
  - {choose: [Craw Wurm, Grizzly Bears], refused: true}
  - choose: [Hill Giant, Grizzly Bears]
  - resolve: all
  - expect: {Alice: {battlefield: {Hill Giant: 1, Grizzly Bears: 1}}}
---
title: Spells can't target creatures, and abilities can
players:
  Alice: {battlefield: [Dense Foliage, Prodigal Sorcerer], hand: [Shock], mana: R}
  Bob: {battlefield: [Memnite]}
script:
  - {cast: Shock, targets: [Memnite], refused: true}
  - {activate: Prodigal Sorcerer, targets: [Memnite]}
  - resolve: all
  - expect: {Bob: {graveyard: 1}}
---
title: An activated ability is a target, and a spell is not
players:
  Alice: {hand: [Bind], mana: GG}
  Bob: {battlefield: [Prodigal Sorcerer], hand: [Shock], mana: R}
script:
  - {cast: Shock, by: Bob, targets: [Alice]}
  - {cast: Bind, targets: [Shock], refused: true}
  - {activate: Prodigal Sorcerer, by: Bob, targets: [Alice]}
  - {cast: Bind, targets: [Prodigal Sorcerer]}
  - resolve: all
  - expect: {Alice: {life: 18, hand: 1}}
---
title: Targets must have different controllers
players:
  Alice: {hand: [Run Away Together], battlefield: [Memnite], mana: UU}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {cast: Run Away Together, targets: [Grizzly Bears, Hill Giant], refused: true}
  - {cast: Run Away Together, targets: [Memnite, Hill Giant]}
  - resolve: all
  - expect: {Alice: {hand: 1}, Bob: {hand: 1}}
