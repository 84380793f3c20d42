title: 704.4 (1) State-based actions don't see the middle of a resolution, though triggers do
cards:
  - name: Empty Purse
    cost: "{1}"
    type: Artifact
    text: Whenever you have no cards in hand, you gain 2 life.
players:
  Alice: {battlefield: [Maro, Empty Purse], hand: [Wheel of Fortune, Island], mana: RRR}
  Bob: {}
script:
  - cast: Wheel of Fortune
  - resolve: 1
  - expect: {Maro: {pt: 7/7}, stack: [Empty Purse]}
---
title: 704.7 (1) One replacement covers two reasons for losing at once
players:
  Alice:
    battlefield: [Lich's Mirror, 8 Swamp]
    hand: [Night's Whisper]
    library: [Island]
    filler: none
    life: 1
  Bob: {}
script:
  - cast: Night's Whisper
  - resolve: all
  - expect: {winner: none, Alice: {life: 20, hand: 7, battlefield: 0, library: 4}}
---
title: 704.8 (1) Undying sees the counters from before the state-based actions
cards:
  - name: Three Blights
    cost: "{0}"
    type: Instant
    text: Put three -1/-1 counters on target creature. You gain 1 life.
players:
  Alice: {battlefield: [{card: Young Wolf, counters: {+1/+1: 1}}], hand: [Three Blights]}
  Bob: {}
script:
  - {cast: Three Blights, targets: [Young Wolf]}
  - resolve: all
  - expect: {Alice: {graveyard: {Young Wolf: 1}, battlefield: 0}}
---
title: A player with no life stays in the game (704.5a)
cards:
  - {name: Stubborn Idol, cost: "{1}", type: Artifact,
     text: You don't lose the game for having 0 or less life.}
players:
  Alice: {battlefield: [Stubborn Idol], life: 2, hand: [Shock, Shatter], mana: RRR}
  Bob: {}
script:
  - {cast: Shock, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {life: 0, lost: false}}
  - {cast: Shatter, targets: [Stubborn Idol]}
  - resolve: all
  - expect: {winner: Bob}
---
title: The legend rule doesn't apply (704.5j)
players:
  Alice: {battlefield: [Mirror Gallery, "Isamaru, Hound of Konda"], hand: ["Isamaru, Hound of Konda"], mana: W}
  Bob: {}
script:
  - cast: Isamaru, Hound of Konda
  - resolve: all
  - expect: {Alice: {battlefield: 3}}
---
title: Drawing from an empty library loses, having one does not
cards:
  - {name: Study, cost: "{0}", type: Sorcery, text: You draw a card.}
players:
  Alice: {hand: [Study], filler: none}
  Bob: {}
script:
  - expect: {winner: none}
  - cast: Study
  - resolve: all
  - expect: {winner: Bob, cites: ["704.5b"]}
---
title: Life is checked only after a spell has resolved
cards:
  - {name: Dip, cost: "{0}", type: Sorcery, text: "You lose 25 life, then you gain 10 life."}
players:
  Alice: {hand: [Dip]}
  Bob: {}
script:
  - cast: Dip
  - resolve: all
  - expect: {winner: none, Alice: {life: 5}}
---
title: Ten poison counters lose
cards:
  - {name: Viper, cost: "{0}", type: Creature — Beast, text: Toxic 2, pt: 1/1}
  - {name: Plague, cost: "{0}", type: Creature — Beast, text: Infect, pt: 1/1}
players:
  Alice: {battlefield: [Viper, Plague]}
  Bob: {counters: {poison: 7}}
script:
  - attack: [Viper, Plague]
  - go_to: main2
  - expect: {winner: Alice, Bob: {life: 19}, cites: ["704.5c"]}
---
title: Indestructible survives damage but not zero toughness
cards:
  - {name: Zap, cost: "{0}", type: Instant, text: Zap deals 2 damage to any target.}
  - {name: Slay, cost: "{0}", type: Instant, text: Destroy target creature.}
  - {name: Rock, cost: "{0}", type: Creature — Beast, text: Indestructible, pt: 1/2}
  - {name: Sap, cost: "{0}", type: Instant, text: Target creature gets -0/-2 until end of turn.}
players:
  Alice: {battlefield: [Rock], hand: [Zap, Slay, Sap]}
  Bob: {}
script:
  - {cast: Zap, targets: [Rock]}
  - {cast: Slay, targets: [Rock]}
  - resolve: all
  - expect: {Rock: {damage: 2}}
  - {cast: Sap, targets: [Rock]}
  - resolve: all
  - expect: {Rock: {zone: graveyard}, cites: ["704.5f"]}
---
title: Actions repeat until none applies
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Chief, cost: "{0}", type: Creature — Beast, text: "Other creatures you control get +0/+1.", pt: 2/2}
  - {name: Blast, cost: "{0}", type: Sorcery, text: Blast deals 2 damage to each creature.}
players:
  Alice: {battlefield: [Chief, Cub], hand: [Blast]}
  Bob: {}
script:
  - cast: Blast
  - resolve: 1
  - expect: {Alice: {battlefield: 0}}
---
title: A token dies, triggers, and ceases to exist
cards:
  - {name: Slay, cost: "{0}", type: Instant, text: Destroy target creature.}
  - {name: Mourner, cost: "{0}", type: Creature — Beast, text: "Whenever another creature dies, you gain 1 life.", pt: 1/2}
players:
  Alice: {battlefield: [Mourner, {token: 1/1 blue Bird creature with flying}], hand: [Slay]}
  Bob: {}
script:
  - {cast: Slay, targets: [Bird]}
  - resolve: all
  - expect: {Alice: {life: 21, graveyard: 1}}
---
title: A token that has left does not come back
cards:
  - {name: Blink, cost: "{0}", type: Instant, text: "Exile target creature, then return it to the battlefield under its owner's control."}
players:
  Alice: {battlefield: [{token: 1/1 blue Bird creature with flying}], hand: [Blink]}
  Bob: {}
script:
  - {cast: Blink, targets: [Bird]}
  - resolve: all
  - expect: {Alice: {battlefield: 0, exile: 0}}
---
title: The legend rule is per player
cards:
  - {name: Steal, cost: "{0}", type: Instant, text: Gain control of target creature until end of turn.}
  - {name: Hero, cost: "{G}", type: Legendary Creature — Human, pt: 3/3}
players:
  Alice: {battlefield: [Hero], hand: [Steal]}
  Bob: {battlefield: [Hero]}
script:
  - expect: {anyone: {battlefield: 2}}
  - {cast: Steal, targets: [Bob's Hero]}
  - resolve: all
  - expect: {anyone: {battlefield: 1}, cites: ["704.5j"]}
---
title: The newest world stays
cards:
  - {name: Old Realm, cost: "{0}", type: World Enchantment}
  - {name: New Realm, cost: "{0}", type: World Enchantment}
players:
  Alice: {hand: [New Realm]}
  Bob: {battlefield: [Old Realm]}
script:
  - cast: New Realm
  - resolve: all
  - expect: {Bob: {graveyard: 1}, Alice: {battlefield: 1}}
---
title: An Aura falls and an Equipment stays
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Blink, cost: "{0}", type: Instant, text: "Exile target creature, then return it to the battlefield under its owner's control."}
  - {name: Collar, cost: "{0}", type: Enchantment — Aura, text: "Enchant creature\nEnchanted creature gets +1/+3."}
players:
  Alice: {battlefield: [Cub, {card: Collar, attached_to: Cub}, {card: Wayfarer's Staff, attached_to: Cub}], hand: [Blink]}
  Bob: {}
script:
  - {cast: Blink, targets: [Cub]}
  - resolve: all
  - expect: {Collar: {zone: graveyard}, Wayfarer's Staff: {attached_to: none}, Cub: {pt: 2/2}}
---
title: An Aura falls when its host stops fitting
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Steal, cost: "{0}", type: Instant, text: Gain control of target creature until end of turn.}
  - {name: Bond, cost: "{0}", type: Enchantment — Aura, text: Enchant creature you control}
players:
  Alice: {battlefield: [Cub, {card: Bond, attached_to: Cub}]}
  Bob: {hand: [Steal]}
script:
  - {cast: Steal, targets: [Cub], by: Bob}
  - resolve: all
  - expect: {Bond: {zone: graveyard}}
---
title: Opposite counters cancel
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Scar, cost: "{0}", type: Instant, text: Put two -1/-1 counters on target creature.}
players:
  Alice: {battlefield: [{card: Cub, counters: {+1/+1: 3}}], hand: [Scar]}
  Bob: {}
script:
  - {cast: Scar, targets: [Cub]}
  - resolve: all
  - expect: {Cub: {counters: {+1/+1: 1, -1/-1: 0}}}
---
title: A planeswalker acts once a turn, and dies at no loyalty with its ability still resolving
players:
  Alice: {battlefield: ["Orrin, Ember Herald"]}
  Bob: {battlefield: ["Orrin, Ember Herald"]}
script:
  - {activate: "Orrin, Ember Herald", refused: "606.3", by: Bob}
  - {activate: "Orrin, Ember Herald", ability: 2, targets: [Bob]}
  - expect: {Alice: {graveyard: 1}}
  - resolve: all
  - expect: {Bob: {life: 17}}
---
title: Loyalty can't be overspent or used twice
players:
  Alice: {battlefield: [{card: "Orrin, Ember Herald", counters: {loyalty: 2}}]}
  Bob: {}
script:
  - {activate: "Orrin, Ember Herald", ability: 2, targets: [Bob], refused: "606.6"}
  - {activate: "Orrin, Ember Herald", ability: 1}
  - resolve: all
  - {activate: "Orrin, Ember Herald", ability: 2, targets: [Bob], refused: "606.3"}
