title: A sentence after a prevention effect is followed at once
players:
  Alice: {battlefield: [Forest], hand: [Subdue]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: Subdue, targets: [Hill Giant]}
  - resolve: all
  - expect: {Hill Giant: {pt: 3/7}}
---
title: 615.4 (1) Prevention must be set up before the damage
players:
  Alice: {hand: [2 Shock], mana: RR}
  Bob: {battlefield: [{card: Samite Healer, as: quick}, {card: Samite Healer, as: slow}]}
script:
  - {cast: Shock, targets: [Bob]}
  - {activate: quick, targets: [Bob], by: Bob}
  - resolve: all
  - expect: {Bob: {life: 19}}
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - {activate: slow, targets: [Bob], by: Bob}
  - resolve: all
  - expect: {Bob: {life: 17}}
---
title: 615.10 (1) A static prevention effect applies to each creature's damage separately
cards:
  - name: Stout Monk
    cost: "{1}"
    type: Creature — Cleric
    pt: 0/4
players:
  Alice: {hand: [Pyroclasm], battlefield: [{card: Stout Monk, as: hers}], mana: RR}
  Bob: {battlefield: [Daunting Defender, {card: Stout Monk, as: his}, Hill Giant]}
script:
  - cast: Pyroclasm
  - resolve: all
  - expect:
      Daunting Defender: {damage: 1}
      his: {damage: 1}
      Hill Giant: {damage: 2}
      hers: {damage: 2}
---
title: 615.11 (1) Shields go to the creatures that fit on resolution, whatever changes later
cards:
  - name: Pale Ox
    cost: "{W}"
    type: Creature — Ox
    pt: 0/4
  - name: Dye Vat
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Target creature becomes white until end of turn.
      {0}: Target creature becomes black until end of turn.
      {0}: Target creature becomes red until end of turn.
      {0}: Target creature becomes green until end of turn.
players:
  Alice:
    battlefield:
      - Wojek Apothecary
      - {card: Pale Ox, as: aimed}
      - {card: Pale Ox, as: dyed}
      - Hill Giant
      - Dye Vat
    hand: [{card: Pale Ox, as: late}, Pyroclasm]
    mana: WRR
  Bob: {}
script:
  - {activate: Wojek Apothecary, targets: [aimed]}
  - resolve: all
  - {activate: Dye Vat, targets: [dyed], ability: 3}
  - resolve: all
  - {activate: Dye Vat, targets: [Hill Giant]}
  - resolve: all
  - cast: late
  - resolve: all
  - cast: Pyroclasm
  - resolve: all
  - expect: {aimed: {damage: 1}, dyed: {damage: 1}, Hill Giant: {damage: 2}, late: {damage: 2}}
---
title: As a creature he takes no damage and loses no loyalty
players:
  Alice: {battlefield: [Gideon Jura]}
  Bob: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {activate: Gideon Jura, ability: 3}
  - resolve: all
  - {cast: Lightning Bolt, targets: [Gideon Jura], by: Bob}
  - resolve: all
  - expect: {Gideon Jura: {pt: 6/6, is: planeswalker, counters: {loyalty: 6}}}
---
title: Prevented damage is dealt back to a creature, or to a spell's controller
players:
  Alice: {battlefield: [Mountain, Hill Giant], hand: [Shock]}
  Bob: {battlefield: [4 Plains], hand: [Comeuppance]}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: Comeuppance, by: Bob}
  - resolve: all
  - attack: [Hill Giant]
  - go_to: end
  - expect: {Bob: {life: 20}, Alice: {life: 18, graveyard: {Hill Giant: 1}}}
---
title: One source's damage to a player and a creature is all prevented
players:
  Alice: {battlefield: [Swamp, Pestilence]}
  Bob: {battlefield: [2 Plains, Ornithopter], hand: [Shadowbane]}
script:
  - activate: Pestilence
  - {cast: Shadowbane, by: Bob}
  - {choose: Pestilence, by: Bob}
  - resolve: all
  - expect: {Bob: {life: 22}, Alice: {life: 19}, Ornithopter: {damage: 0}}
---
title: One color's damage is prevented, from later sources too
players:
  Alice: {battlefield: [Savannah Lions], graveyard: [Prismatic Strands]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Prismatic Strands, with: flashback}
  - choose: red
  - resolve: all
  - {cast: Shock, targets: [Alice], by: Bob}
  - resolve: all
  - expect: {Alice: {life: 20, exile: 1}}
---
title: A spell's damage is prevented
players:
  Alice: {battlefield: [Grizzly Bears, Plains, Forest], hand: [Dromoka's Command]}
  Bob: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {cast: Lightning Bolt, targets: [Alice], by: Bob}
  - {cast: Dromoka's Command, targets: [Lightning Bolt, Grizzly Bears], modes: [1, 3]}
  - resolve: all
  - expect: {Alice: {life: 20}, Grizzly Bears: {counters: {+1/+1: 1}}}
---
title: Stomp gets past protection's prevention
players:
  Alice: {battlefield: [Hill Giant, Wastes, Mountain], hand: [Bonecrusher Giant]}
  Bob: {battlefield: [Kor Firewalker]}
script:
  - attack: [Hill Giant]
  - block: {Kor Firewalker: Hill Giant}
  - {cast: Stomp, targets: [Bob]}
  - resolve: all
  - go_to: main2
  - expect: {Bob: {graveyard: 1}}
---
title: A shield for the next time is used up by the first of two hits
players:
  Alice: {battlefield: [4 Mountain], hand: [Fiery Confluence]}
  Bob: {battlefield: ["Circle of Protection: Red", Plains]}
script:
  - {cast: Fiery Confluence, modes: [2, 2, 2]}
  - {activate: "Circle of Protection: Red", by: Bob}
  - resolve: all
  - expect: {Bob: {life: 16}}
---
title: 615.8 "The next time" covers all the damage that a source deals at once
players:
  Alice: {battlefield: [Colossal Dreadmaw], hand: [Fling]}
  Bob: {battlefield: [Runeclaw Bear, Plains], hand: [Awe Strike]}
script:
  - attack: [Colossal Dreadmaw]
  - block: {Runeclaw Bear: Colossal Dreadmaw}
  - {cast: Awe Strike, targets: [Colossal Dreadmaw], by: Bob}
  - resolve: all
  - go_to: end_combat
  - expect: {Bob: {life: 26}, Runeclaw Bear: {damage: 0}}
---
title: Its damage can't be prevented, though that of others is (615.12)
players:
  Alice: {battlefield: [Excruciator, Hill Giant]}
  Bob: {hand: [Fog], battlefield: [Forest]}
script:
  - attack: [Excruciator, Hill Giant]
  - {cast: Fog, by: Bob}
  - go_to: main2
  - expect: {Bob: {life: 13}}
---
title: A shield is used up point by point
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 3/3}
  - {name: Zap, cost: "{0}", type: Instant, text: Zap deals 2 damage to any target.}
players:
  Alice: {battlefield: [Ox, Island], hand: [Warding Mist, 2 Zap]}
  Bob: {}
script:
  - {cast: Warding Mist, targets: [Ox]}
  - resolve: all
  - {cast: Zap, targets: [Ox]}
  - {cast: Zap, targets: [Ox]}
  - resolve: all
  - expect: {Ox: {damage: 1}}
---
title: Unpreventable damage leaves the shield whole
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 3/3}
  - {name: Zap, cost: "{0}", type: Instant, text: Zap deals 2 damage to any target.}
  - {name: Smash, cost: "{0}", type: Instant, text: Destroy target permanent.}
  - {name: Pierce, cost: "{0}", type: Enchantment, text: Damage can't be prevented.}
players:
  Alice: {battlefield: [Ox, Island, Pierce], hand: [Warding Mist, 2 Zap, Smash]}
  Bob: {}
script:
  - {cast: Warding Mist, targets: [Ox]}
  - resolve: all
  - {cast: Zap, targets: [Ox]}
  - resolve: all
  - {cast: Smash, targets: [Pierce]}
  - resolve: all
  - {cast: Zap, targets: [Ox]}
  - resolve: all
  - expect: {Ox: {damage: 2}}
---
title: Prevented damage gains no life and triggers nothing
cards:
  - {name: Haze, cost: "{0}", type: Instant, text: Prevent all combat damage that would be dealt this turn. You draw a card.}
  - {name: Leech, cost: "{0}", type: Creature — Beast, text: "Lifelink\nWhenever this creature deals damage to a player, draw a card.", pt: 2/2}
players:
  Alice: {battlefield: [Leech]}
  Bob: {hand: [Haze]}
script:
  - attack: [Leech]
  - {cast: Haze, by: Bob}
  - go_to: main2
  - expect: {Alice: {life: 20, hand: 0}, Bob: {life: 20}}
---
title: One prevention effect triggers once for all the damage that it stops at one time
players:
  Alice: {battlefield: [Hill Giant, Grizzly Bears, Mountain], hand: [Shock]}
  Bob: {battlefield: [4 Plains], hand: [Selfless Squire]}
script:
  - attack: [Hill Giant, Grizzly Bears]
  - {cast: Selfless Squire, by: Bob}
  - resolve: all
  - go_to: combat_damage
  - expect: {stack: 1}
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Selfless Squire: {counters: {+1/+1: 7}}, Bob: {life: 20}}
