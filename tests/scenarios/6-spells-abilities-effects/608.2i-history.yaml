title: Neheb counts life lost, whatever was gained, and by an opponent who has since lost
players:
  Alice: {battlefield: ["Neheb, the Eternal", 2 Mountain], hand: [2 Lightning Bolt]}
  Bob: {battlefield: [Plains], hand: [Healing Salve]}
  Carol: {life: 2}
script:
  - {cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - {cast: Healing Salve, by: Bob, modes: [1], targets: [Bob]}
  - resolve: all
  - {cast: Lightning Bolt, targets: [Carol]}
  - resolve: all
  - go_to: main2
  - resolve: all
  - expect: {Alice: {mana: RRRRRR}, Bob: {life: 20}, Carol: {lost: true}}
---
title: A second Wound Reflection counts the life that the first took, and each opponent's is their own
players:
  Alice: {battlefield: [2 Wound Reflection, 2 Mountain], hand: [Lightning Bolt, Shock]}
  Bob: {}
  Carol: {}
script:
  - {cast: Lightning Bolt, targets: [Bob]}
  - {cast: Shock, targets: [Carol]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {Alice: {life: 20}, Bob: {life: 8}, Carol: {life: 12}}
  - go_to: {turn: 2, step: end}
  - resolve: all
  - expect: {Bob: {life: 8}, Carol: {life: 12}}
---
title: Smuggler's Share counts each opponent's draws and lands apart, and lands that have left
players:
  Alice: {battlefield: [Smuggler's Share]}
  Bob: {battlefield: [3 Island], hand: [Evolving Wilds, Opt], library: [Island, Island, Forest]}
  Carol: {battlefield: [Island], hand: [Opt]}
script:
  - go_to: {turn: 2, step: main1}
  - {play: Evolving Wilds, by: Bob}
  - {activate: Evolving Wilds, by: Bob}
  - resolve: all
  - {cast: Opt, by: Carol}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {Alice: {hand: 0, battlefield: {Treasure: 1}}}
---
title: Smuggler's Share draws for an opponent who drew twice, the draw step's card included
players:
  Alice: {battlefield: [Smuggler's Share]}
  Bob: {battlefield: [Island], hand: [Opt, Island]}
script:
  - go_to: {turn: 2, step: main1}
  - {play: Island, by: Bob}
  - {cast: Opt, by: Bob}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {Alice: {hand: 1, battlefield: {Treasure: 0}}}
---
title: Thousand-Year Storm counts a countered spell, but no copy and nothing cast in response
players:
  Alice: {battlefield: [Thousand-Year Storm, 3 Mountain], hand: [Shock, Lightning Bolt, Burst Lightning]}
  Bob: {battlefield: [2 Island], hand: [Counterspell], life: 30}
script:
  - {cast: Burst Lightning, targets: [Bob]}
  - {cast: Counterspell, by: Bob, targets: [Burst Lightning]}
  - resolve: all
  - {cast: Lightning Bolt, targets: [Bob]}
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 18}}  # three Shocks and two Bolts
---
title: Call Forth the Tempest counts the spells cast by its cascades, and X, but not itself
players:
  Alice:
    battlefield: [11 Mountain, Craw Wurm]
    hand: [Blaze, Call Forth the Tempest]
    library: [Grizzly Bears, Gray Ogre]
  Bob: {battlefield: [Colossus of Sardia]}
script:
  - {cast: Blaze, x: 2, targets: [Bob]}
  - resolve: all
  - {cast: Call Forth the Tempest}
  - resolve: all
  - expect: {Colossus of Sardia: {damage: 8}, Craw Wurm: {damage: 0}}
---
title: Approach of the Second Sun wins turns after the first was countered
players:
  Alice: {battlefield: [7 Plains], hand: [2 Approach of the Second Sun]}
  Bob: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - {cast: Approach of the Second Sun}
  - {cast: Counterspell, by: Bob, targets: [Approach of the Second Sun]}
  - resolve: all
  - go_to: {turn: 5, step: main1}
  - {cast: Approach of the Second Sun}
  - resolve: all
  - expect: {winner: Alice, Alice: {life: 20}}
---
title: The same Approach of the Second Sun is another spell when cast again, but a copy is not cast
players:
  Alice:
    battlefield: [7 Plains, 2 Mountain]
    hand: [Approach of the Second Sun, Fork]
    filler: none
  Bob: {}
script:
  - {cast: Approach of the Second Sun}
  - {cast: Fork, targets: [Approach of the Second Sun]}
  - resolve: all
  - expect: {winner: none, Alice: {life: 34, library: 1}}
  - go_to: {turn: 3, step: main1}
  - {cast: Approach of the Second Sun}
  - resolve: all
  - expect: {winner: Alice}
---
title: A Werewolf looks at the last turn alone, and at each player's spells apart
players:
  Alice: {battlefield: [Reckless Waif, 3 Mountain], hand: [3 Shock]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - go_to: {turn: 2, step: main1}
  - expect: {Alice: {battlefield: {Merciless Predator: 1}}}
  - {cast: Shock, by: Bob, targets: [Alice]}
  - {cast: Shock, targets: [Bob]}
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {battlefield: {Merciless Predator: 1}}}
  - {cast: Shock, targets: [Bob]}
  - {cast: Shock, targets: [Bob]}
  - go_to: {turn: 4, step: main1}
  - expect: {Alice: {battlefield: {Reckless Waif: 1}}}
---
title: Giant Turtle can't attack after attacking in its controller's last turn, and then can again
players:
  Alice: {battlefield: [Giant Turtle]}
  Bob: {}
script:
  - attack: [Giant Turtle]
  - go_to: {turn: 3, step: main1}
  - {attack: [Giant Turtle], refused: true}
  - go_to: {turn: 5, step: main1}
  - attack: [Giant Turtle]
  - go_to: main2
  - expect: {Bob: {life: 16}}
---
title: Only what attacked in this combat counts toward pack tactics
cards:
  - {name: Second Wind, cost: "{0}", type: Sorcery, text: "Untap all creatures you control. After this main phase, there is an additional combat phase followed by an additional main phase."}
players:
  Alice: {battlefield: [Gnoll Hunter, Craw Wurm], hand: [Second Wind]}
  Bob: {}
script:
  - attack: [Gnoll Hunter, Craw Wurm]
  - go_to: main2
  - {cast: Second Wind}
  - resolve: all
  - attack: [Gnoll Hunter]
  - resolve: all
  - expect: {Gnoll Hunter: {counters: {+1/+1: 1}}}
---
title: A span may begin where its player's last turn ended, or at their last upkeep
cards:
  - {name: Calm Shrine, cost: "{0}", type: Enchantment, text: "At the beginning of your upkeep, if you haven't lost life since your last turn, you gain 1 life."}
  - {name: Sore Shrine, cost: "{0}", type: Enchantment, text: "At the beginning of your upkeep, if you've lost life since your last upkeep, scry 1, then create a Clue token."}
players:
  Alice: {battlefield: [Calm Shrine, Sore Shrine, 2 Mountain], hand: [2 Shock]}
  Bob: {}
script:
  - {cast: Shock, targets: [Alice]}
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {life: 19, battlefield: {Clue: 1}}}
  - go_to: {turn: 5, step: main1}
  - expect: {Alice: {life: 20, battlefield: {Clue: 1}}}
  - go_to: {turn: 6, step: main1}
  - {cast: Shock, targets: [Alice]}
  - go_to: {turn: 7, step: main1}
  - expect: {Alice: {life: 18, battlefield: {Clue: 2}}}
---
title: Avenge costs less only after an attack on its caster in that player's last turn
players:
  Alice: {battlefield: [4 Plains], hand: [Avenge]}
  Bob: {battlefield: [Grizzly Bears]}
  Carol: {battlefield: [Gray Ogre]}
script:
  - go_to: {turn: 2, step: main1}
  - attack: {Grizzly Bears: Alice}
  - go_to: {turn: 4, step: main1}
  - {cast: Avenge, dry_run: true}
  - go_to: {turn: 5, step: main1}
  - attack: {Grizzly Bears: Carol}
  - go_to: {turn: 7, step: main1}
  - {cast: Avenge, refused: true}
---
title: Pack tactics counts a bonus for attacking, and an attacker that has since died
players:
  Alice: {battlefield: [Gnoll Hunter, Grizzly Bears, Orcish Oriflamme]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - attack: [Gnoll Hunter, Grizzly Bears]
  - {cast: Shock, by: Bob, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Gnoll Hunter: {counters: {+1/+1: 1}}}
