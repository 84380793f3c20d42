title: The token that Choreographed Sparks's copy becomes has haste, and is sacrificed
players:
  Alice: {mana: GGRR, hand: [Grizzly Bears, Choreographed Sparks]}
  Bob: {}
script:
  - cast: Grizzly Bears
  - {cast: Choreographed Sparks, modes: [2], targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {is: [token], has: [haste]}, Alice: {battlefield: 2}}
  - go_to: end
  - resolve: all
  - expect: {Grizzly Bears: {is_not: [token], lacks: [haste]}, Alice: {battlefield: 1}}
---
title: Hive Mind gives a copy to everyone but the caster, its own controller too
players:
  Alice: {mana: W, hand: [Chaplain's Blessing]}
  Bob: {battlefield: [Hive Mind]}
  Carol: {}
script:
  - cast: Chaplain's Blessing
  - resolve: all
  - expect: {Alice: {life: 25}, Bob: {life: 25}, Carol: {life: 25}}
---
title: Tempt with Mayhem gives one more copy for each opponent who takes one
players:
  Alice: {mana: WRRR, hand: [Chaplain's Blessing, Tempt with Mayhem]}
  Bob: {}
  Carol: {}
script:
  - {cast: Chaplain's Blessing, pay: []}
  - {cast: Tempt with Mayhem, targets: [Chaplain's Blessing]}
  - resolve: all
  - {choose: yes, by: Bob}
  - {choose: no, by: Carol}
  - expect: {Alice: {life: 35}, Bob: {life: 25}, Carol: {life: 20}}
---
title: Repeated Reverberation waits for just one spell or loyalty ability
players:
  Alice: {battlefield: [Jace Beleren, 4 Mountain, Plains], hand: [Repeated Reverberation, Chaplain's Blessing]}
  Bob: {}
script:
  - {cast: Repeated Reverberation, pay: [Mountain, Mountain, Mountain, Mountain]}
  - resolve: all
  - {activate: Jace Beleren, ability: 2, targets: [Bob]}
  - resolve: all
  - cast: Chaplain's Blessing
  - resolve: all
  - expect: {Bob: {hand: 3}, Alice: {life: 25}}
---
title: Magus Lucea Kane copies a spell with X, which has the same X
players:
  Alice: {battlefield: [Magus Lucea Kane, Mountain], hand: [Blaze]}
  Bob: {}
script:
  - activate: Magus Lucea Kane
  - {cast: Blaze, x: 2, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 16}}
---
title: Magus Lucea Kane copies an ability with X in its cost
players:
  Alice: {battlefield: [Magus Lucea Kane, Helix Pinnacle]}
  Bob: {}
script:
  - activate: Magus Lucea Kane
  - {activate: Helix Pinnacle, x: 2}
  - resolve: all
  - expect: {Helix Pinnacle: {counters: {tower: 4}}}
---
title: Sunken Palace's mana copies the ability that it is spent on
players:
  Alice: {battlefield: [Sunken Palace, Helix Pinnacle], mana: UU, graveyard: [7 Island]}
  Bob: {}
script:
  - {activate: Sunken Palace, ability: 2}
  - {activate: Helix Pinnacle, x: 1}
  - resolve: all
  - expect: {Helix Pinnacle: {counters: {tower: 2}}}
---
title: Ulalek copies your spells and your other abilities, but not its own
players:
  Alice: {battlefield: ["Ulalek, Fused Atrocity", 12 Wastes], hand: [Desolation Twin]}
  Bob: {}
script:
  - cast: Desolation Twin
  - choose: {order: [Desolation Twin, "Ulalek, Fused Atrocity"]}
  - resolve: 1
  - choose: yes
  - expect: {stack: 4}
---
title: Finale of Promise casts both cards, and copies each twice
players:
  Alice: {battlefield: [12 Mountain], hand: [Finale of Promise], graveyard: [Shock, Chaplain's Blessing]}
  Bob: {}
script:
  - {cast: Finale of Promise, x: 10, targets: [Shock, Chaplain's Blessing]}
  - resolve: all
  - choose: yes
  - choose: [Shock]
  - choose: [Bob]
  - choose: [Chaplain's Blessing]
  - expect: {Alice: {life: 35, exile: 2}, events: {copied: 4}}
---
title: Spelltwine casts both copies
players:
  Alice: {battlefield: [6 Island], hand: [Spelltwine], graveyard: [Divination]}
  Bob: {graveyard: [Chaplain's Blessing]}
script:
  - {cast: Spelltwine, targets: [Divination, Chaplain's Blessing]}
  - resolve: all
  - expect: {Alice: {life: 25, hand: 2, exile: 2}}
---
title: Radiate copies a spell for each other permanent and player that it could target
players:
  Alice: {battlefield: [6 Mountain], hand: [Shock, Radiate]}
  Bob: {battlefield: [Grizzly Bears, Gladecover Scout]}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: Radiate, targets: [Shock]}
  - resolve: all
  - expect: {Alice: {life: 18}, Bob: {life: 18, battlefield: {Grizzly Bears: 0, Gladecover Scout: 1}}}
---
title: Shiko and Narset draws a card for a spell that it doesn't copy
players:
  Alice: {battlefield: ["Shiko and Narset, Unified"], hand: [2 Ornithopter]}
  Bob: {}
script:
  - cast: Ornithopter
  - resolve: all
  - cast: Ornithopter
  - resolve: all
  - expect: {Alice: {hand: 1}, events: {copied: 0}}
---
title: Shiko and Narset draws no card for a spell that it copies
players:
  Alice: {battlefield: ["Shiko and Narset, Unified", Mountain], hand: [Ornithopter, Shock]}
  Bob: {}
script:
  - cast: Ornithopter
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {hand: 0}, Bob: {life: 16}}
---
title: Mirror-Shield Hoplite copies a backup ability
players:
  Alice: {battlefield: [Mirror-Shield Hoplite, 2 Plains], hand: [Enduring Bondwarden]}
  Bob: {}
script:
  - cast: Enduring Bondwarden
  - resolve: all
  - choose: Mirror-Shield Hoplite
  - choose: no
  - expect: {Mirror-Shield Hoplite: {counters: {+1/+1: 2}}}
---
title: Surge to Victory casts a copy for each creature that connects
players:
  Alice: {battlefield: [6 Mountain, 2 Grizzly Bears], hand: [Surge to Victory], graveyard: [Chaplain's Blessing]}
  Bob: {}
script:
  - {cast: Surge to Victory, targets: [Chaplain's Blessing]}
  - resolve: all
  - attack: [Grizzly Bears, Grizzly Bears]
  - go_to: main2
  - expect: {Alice: {life: 30}, Bob: {life: 14}}
---
title: Leori copies the abilities of planeswalkers of the chosen type
players:
  Alice: {battlefield: ["Leori, Sparktouched Hunter", Jace Beleren, Ajani Goldmane]}
  Bob: {}
script:
  - attack: ["Leori, Sparktouched Hunter"]
  - go_to: main2
  - choose: {option: Jace}
  - {activate: Ajani Goldmane, ability: 1}
  - resolve: all
  - {activate: Jace Beleren, ability: 1}
  - resolve: all
  - expect: {Alice: {life: 22, hand: 2}}
---
title: Zenith Chronicler's other players are those other than the caster
players:
  Alice: {mana: GW, hand: [Watchwolf]}
  Bob: {battlefield: [Zenith Chronicler]}
script:
  - cast: Watchwolf
  - resolve: all
  - expect: {Alice: {hand: 0}, Bob: {hand: 1}}
---
title: Spinerock Tyrant gives wither to the spell and to its copy
players:
  Alice: {battlefield: [Spinerock Tyrant, Mountain], hand: [Shock]}
  Bob: {battlefield: [Craw Wurm, Colossal Dreadmaw]}
script:
  - {cast: Shock, targets: [Colossal Dreadmaw]}
  - resolve: all
  - choose: yes
  - choose: no
  - expect: {Colossal Dreadmaw: {counters: {-1/-1: 4}}}
---
title: Shredder sends a copy at each opponent that he doesn't attack
players:
  Alice: {battlefield: ["Shredder, Shadow Master"]}
  Bob: {}
  Carol: {}
script:
  - attack: {"Shredder, Shadow Master": Bob}
  - resolve: all
  - expect: {Alice: {battlefield: 2}}
  - go_to: main2
  - expect: {Bob: {life: 7}, Carol: {life: 7}, Alice: {battlefield: 1}}
---
title: Zygon Infiltrator is a copy only while the original stays tapped
players:
  Alice: {battlefield: [{card: Zygon Infiltrator, as: zygon}, 3 Island]}
  Bob: {battlefield: [Serra Angel, Island], hand: [Unsummon]}
script:
  - {activate: zygon, targets: [Serra Angel]}
  - resolve: all
  - expect: {zygon: {has: [flying]}}
  - {cast: Unsummon, targets: [Bob's Serra Angel], by: Bob}
  - resolve: all
  - expect: {zygon: {lacks: [flying]}}
---
title: Spellweaver Helix copies the other card, whoever casts the namesake
players:
  Alice: {battlefield: [Plains], hand: [Chaplain's Blessing]}
  Bob: {battlefield: [{card: Spellweaver Helix, entering: true}], graveyard: [Chaplain's Blessing, Divination]}
script:
  - resolve: all
  - cast: Chaplain's Blessing
  - resolve: all
  - expect: {Alice: {life: 25}, Bob: {life: 20, hand: 2, exile: 2}}
---
title: Dance of Many goes when its token does
players:
  Alice: {battlefield: [3 Island], hand: [Dance of Many, Unsummon]}
  Bob: {battlefield: [Serra Angel]}
script:
  - cast: Dance of Many
  - resolve: all
  - {cast: Unsummon, targets: [Alice's Serra Angel]}
  - resolve: all
  - expect: {Alice: {graveyard: {Dance of Many: 1}}, Bob: {battlefield: 1}}
---
title: Dance of Many takes only its own token with it
players:
  Alice: {battlefield: [4 Island, {token: Treasure}], hand: [Dance of Many, Boomerang]}
  Bob: {battlefield: [Serra Angel]}
script:
  - {cast: Dance of Many, pay: [Island, Island]}
  - resolve: all
  - {cast: Boomerang, targets: [Dance of Many], pay: [Island, Island]}
  - resolve: all
  - expect: {Alice: {battlefield: {Serra Angel: 0, Treasure: 1}}}
