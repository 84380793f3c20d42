cards:
  - {name: Soul Leech, cost: "{0}", type: Enchantment, text: "Instant and sorcery spells you control have lifelink."}
title: Incite Rebellion deals all its damage at once, so lifelink gains life once
players:
  Alice: {battlefield: [Soul Leech, Wall of Limbs, 6 Mountain], hand: [Incite Rebellion]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {cast: Incite Rebellion}
  - resolve: 1
  - expect: {stack: 1, Alice: {life: 23}, Bob: {life: 19}}
---
title: Stench of Evil deals the damage for all the lands that are not paid for at once
cards:
  - {name: Soul Leech, cost: "{0}", type: Enchantment, text: "Instant and sorcery spells you control have lifelink."}
players:
  Alice: {battlefield: [Soul Leech, Wall of Limbs, 4 Swamp], hand: [Stench of Evil]}
  Bob: {battlefield: [3 Plains, 2 Island]}
script:
  - {cast: Stench of Evil}
  - {choose: yes, by: Bob}
  - resolve: 1
  - expect: {stack: 1, Alice: {life: 22}, Bob: {life: 18}}
---
title: Jared Carthalion puts counters on both of his targets in one event
cards:
  - {name: Tally Clerk, cost: "{0}", type: Enchantment,
     text: "Whenever one or more +1/+1 counters are put on one or more creatures you control, you gain 1 life."}
players:
  Alice: {battlefield: [Jared Carthalion, Tally Clerk, Grizzly Bears, Watchwolf]}
  Bob: {}
script:
  - {activate: Jared Carthalion, ability: 2, targets: [Grizzly Bears, Watchwolf]}
  - resolve: all
  - expect: {Alice: {life: 21}, Grizzly Bears: {pt: 3/3}, Watchwolf: {pt: 5/5}}
---
title: The Caves of Androzani adds its counters in one event, to the permanents that its player likes
cards:
  - {name: Tally Clerk, cost: "{0}", type: Enchantment,
     text: "Whenever one or more +1/+1 counters are put on one or more creatures you control, you gain 1 life."}
start: draw
players:
  Alice:
    battlefield:
      - {card: The Caves of Androzani, counters: {lore: 1}}
      - Tally Clerk
      - {card: Grizzly Bears, counters: {+1/+1: 1}}
      - {card: Watchwolf, counters: {+1/+1: 1}}
  Bob: {battlefield: [{card: Hill Giant, counters: {+1/+1: 1}}]}
script:
  - go_to: main1
  - {choose: yes}
  - {choose: yes}
  - {choose: no}
  - resolve: all
  - expect: {Alice: {life: 21}, Grizzly Bears: {pt: 4/4}, Watchwolf: {pt: 5/5}, Hill Giant: {pt: 4/4}}
---
title: With Homeward Path all creatures go home at once, so Emperor Crocodile is never alone
players:
  Alice: {battlefield: [Homeward Path, {card: Grizzly Bears, owner: Bob}]}
  Bob: {battlefield: [Emperor Crocodile, {card: Hill Giant, owner: Alice}]}
script:
  - {activate: Homeward Path, ability: 2}
  - resolve: all
  - expect: {Bob: {battlefield: {Emperor Crocodile: 1, Grizzly Bears: 1}}, Hill Giant: {controller: Alice}}
