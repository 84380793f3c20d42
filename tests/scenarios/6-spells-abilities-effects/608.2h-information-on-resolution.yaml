title: Creatures that died are counted though they are gone
players:
  Alice: {battlefield: [Mogg Fanatic, 3 Swamp], hand: [Body Count]}
  Bob: {}
script:
  - {activate: Mogg Fanatic, targets: [Alice]}
  - cast: Body Count
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: The lands are compared only as it deals damage
players:
  Alice: {battlefield: [Cartographer's Hawk], library: [Tundra]}
  Bob: {battlefield: [Forest], hand: [Boomerang], mana: UU}
script:
  - attack: [Cartographer's Hawk]
  - go_to: combat_damage
  - resolve: all
  - expect: {Alice: {hand: 1, battlefield: {Tundra: 1}}}
---
title: Its last power counts for both
players:
  Alice:
    battlefield: [{card: Lifeblood Hydra, counters: {+1/+1: 3}}, Mountain]
    hand: [Lightning Bolt]
  Bob: {}
script:
  - {cast: Lightning Bolt, targets: [Lifeblood Hydra]}
  - resolve: all
  - expect: {Alice: {life: 23, hand: 3}}
---
title: Full hands are counted
start: upkeep
players:
  Alice: {battlefield: [Wolfcaller's Howl], hand: [4 Forest]}
  Bob: {hand: [4 Forest]}
  Carol: {hand: [3 Forest]}
script:
  - resolve: all
  - expect: {Alice: {battlefield: {Wolf: 1}}}
---
title: It draws for each attacking Dragon, even one that has gone
players:
  Alice: {battlefield: [The Ur-Dragon, Shivan Dragon, Grizzly Bears, Island], hand: [Unsummon]}
  Bob: {}
script:
  - attack: [The Ur-Dragon, Shivan Dragon, Grizzly Bears]
  - {cast: Unsummon, targets: [Shivan Dragon]}
  - choose: Shivan Dragon
  - resolve: all
  - expect: {Alice: {hand: 2, battlefield: {Shivan Dragon: 1}}}
---
title: The life goes to the exiled creature's controller, by its last power
players:
  Alice: {hand: [Solitude, Serra Angel]}
  Bob: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2}}]}
script:
  - {cast: Solitude, with: evoke}
  - resolve: all
  - expect: {Bob: {life: 24}, Alice: {exile: 1, graveyard: 1}}
---
title: The counters are counted as they were, and may come from several permanents
players:
  Alice: {battlefield: [{card: The Filigree Sylex, counters: {oil: 2}}]}
  Bob: {battlefield: [Grizzly Bears, Llanowar Elves]}
script:
  - {activate: The Filigree Sylex, ability: 2}
  - resolve: all
  - expect: {Bob: {graveyard: {Grizzly Bears: 1}, battlefield: 1}}
---
title: Six makes twelve
players:
  Alice: {battlefield: [6 Wastes, 2 Mountain], hand: [Shatterskull Smashing]}
  Bob: {battlefield: [Craw Wurm, Colossal Dreadmaw]}
script:
  - {cast: Shatterskull Smashing, targets: [Craw Wurm, Colossal Dreadmaw], x: 6}
  - choose: {divide: {Craw Wurm: 4, Colossal Dreadmaw: 8}}
  - resolve: all
  - expect: {Bob: {graveyard: 2}}
---
title: The chosen creature's power is taken as it resolves
players:
  Alice: {battlefield: [Grizzly Bears, Wastes, 2 Forest], hand: [Monstrous Emergence, Giant Growth]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {cast: Monstrous Emergence, targets: [Craw Wurm]}
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Bob: {graveyard: 1}}
---
title: Revolt is checked as it resolves, and any creature is a target
players:
  Alice: {battlefield: [Evolving Wilds, 2 Swamp], hand: [2 Fatal Push]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: Fatal Push, targets: [Hill Giant]}
  - resolve: all
  - expect: {Bob: {graveyard: 0}}
  - {cast: Fatal Push, targets: [Hill Giant]}
  - activate: Evolving Wilds
  - resolve: all
  - expect: {Bob: {graveyard: 1}}
---
title: More cards than each opponent is not more than all of them together
players:
  Alice: {battlefield: [Secretkeeper], hand: [3 Wastes]}
  Bob: {hand: [2 Wastes]}
  Carol: {hand: [2 Wastes]}
script:
  - expect: {Secretkeeper: {pt: 4/4}}
---
title: Each comparison may be with a different opponent
players:
  Alice: {hand: [Beza, the Bounding Spring], mana: CCWW}
  Bob: {battlefield: [Forest], hand: [Forest]}
  Carol: {battlefield: [2 Grizzly Bears], life: 21}
script:
  - cast: Beza, the Bounding Spring
  - resolve: all
  - expect: {Alice: {life: 24, hand: 1, battlefield: {Treasure: 1, Fish: 2}}}
---
title: A leaving creature's counters are counted as they were
players:
  Alice:
    battlefield: [The Ooze, {card: Grizzly Bears, counters: {+1/+1: 2}}, Island]
    hand: [Unsummon]
  Bob: {}
script:
  - {cast: Unsummon, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {battlefield: {Mutagen: 2}}}
---
title: The damage is by the dearer of the discards
players:
  Alice:
    battlefield: [2 Wastes, Island, Mountain]
    hand: [Ill-Timed Explosion, Lightning Bolt, Hill Giant]
  Bob: {battlefield: [Serra Angel, Shivan Dragon]}
script:
  - cast: Ill-Timed Explosion
  - choose: yes
  - choose: [Lightning Bolt, Hill Giant]
  - resolve: all
  - expect: {Bob: {graveyard: {Serra Angel: 1}}, Shivan Dragon: {damage: 4}}
---
title: The spell itself is not yet in the graveyard
players:
  Alice: {battlefield: [2 Wastes, 2 Island], hand: [2 Flow State], graveyard: [Lightning Bolt]}
  Bob: {}
script:
  - cast: Flow State
  - resolve: all
  - expect: {Alice: {hand: 2}}
  - cast: Flow State
  - resolve: all
  - expect: {Alice: {hand: 3}}
---
title: Three Lessons take all three cards
players:
  Alice:
    battlefield: [Wastes, Island]
    hand: [Accumulate Wisdom]
    graveyard: [3 Accumulate Wisdom]
  Bob: {}
script:
  - cast: Accumulate Wisdom
  - resolve: all
  - expect: {Alice: {hand: 3}}
---
title: The count is taken as the trigger resolves
players:
  Alice: {battlefield: [2 Island], hand: [2 Opt]}
  Bob: {battlefield: [Magebane Lizard]}
script:
  - cast: Opt
  - cast: Opt
  - resolve: all
  - expect: {Alice: {life: 16}}
---
title: Tied life gives both rewards
players:
  Alice: {battlefield: [Preacher of the Schism]}
  Bob: {}
script:
  - attack: [Preacher of the Schism]
  - resolve: all
  - expect: {Alice: {hand: 1, life: 19, battlefield: {Vampire Token: 1}}}
---
title: The creature that it is blocking, by last known information (608.2h)
players:
  Alice: {battlefield: [Hill Giant, Grizzly Bears]}
  Bob: {battlefield: [Wall of Corpses, Swamp]}
script:
  - attack: [Hill Giant, Grizzly Bears]
  - block: {Wall of Corpses: Hill Giant}
  - {activate: Wall of Corpses, by: Bob, targets: [Grizzly Bears], refused: true}
  - {activate: Wall of Corpses, by: Bob, targets: [Hill Giant]}
  - resolve: all
  - expect: {Alice: {graveyard: {Hill Giant: 1}}}
---
title: Different powers are counted as the instruction is reached
players:
  Alice: {battlefield: [2 Grizzly Bears, Hill Giant], hand: [Might of the Old Ways], mana: GG}
  Bob: {}
script:
  - {cast: Might of the Old Ways, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: An ability outlives its source and uses last known information
cards:
  - {name: Slay, cost: "{0}", type: Instant, text: Destroy target creature.}
  - {name: Boost, cost: "{0}", type: Instant, text: "Target creature gets +2/+3 until end of turn."}
  - {name: Slinger, cost: "{0}", type: Creature — Beast, text: "{T}: This creature deals damage equal to its power to target player.", pt: 1/2}
players:
  Alice: {battlefield: [Slinger], hand: [Boost, Slay]}
  Bob: {}
script:
  - {activate: Slinger, targets: [Bob]}
  - {cast: Slay, targets: [Slinger]}
  - {cast: Boost, targets: [Slinger]}
  - resolve: all
  - expect: {Bob: {life: 17}}
---
title: What was attached to a permanent as it left is counted, even if that has gone too
start: upkeep
players:
  Alice:
    battlefield:
      - {card: "Kemba, Kha Regent", as: Kemba}
      - {card: Bonesplitter, attached_to: Kemba}
      - {card: Short Sword, attached_to: Kemba}
      - {card: Holy Strength, attached_to: Kemba}
      - Leonin Scimitar
    mana: URR
    hand: [Unsummon, Shatter]
  Bob: {}
script:
  - {cast: Unsummon, targets: [Kemba]}
  - resolve: 1
  - {cast: Shatter, targets: [Short Sword]}
  - resolve: all
  - expect: {Alice: {battlefield: {Cat: 2}}}
---
title: The Equipment of a creature that has left gives its mana value
players:
  Alice:
    battlefield:
      - {card: "Tetsuo, Imperial Champion", as: Tetsuo}
      - {card: Loxodon Warhammer, attached_to: Tetsuo}
      - Island
    hand: [Unsummon]
  Bob: {}
script:
  - attack: [Tetsuo]
  - choose: {modes: [1]}
  - choose: Bob
  - {cast: Unsummon, targets: [Tetsuo]}
  - resolve: all
  - expect: {Bob: {life: 17}}
