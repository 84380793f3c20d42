title: One of two commanders on the battlefield is enough to control your commander
rulings: [zkvtd3]
format: commander
Alice: {battlefield: [{card: $card, commander: true}], command: [Free Legend]}
script: [{do: "If you control your commander, you get an experience counter."}, {change: {Alice: {experience: 1}}}]
---
title: Both commanders begin the game in the command zone
rulings: [xzul6z, 5wfjsq]
format: commander
start: pregame
Alice: {command: [$card, Free Legend]}
script: [{expect: {Alice: {command: 2, hand: 7, library: 33}}}]
---
title: Of two commanders, "your commander" is the one that you choose
rulings: [7bfmhc, chgmuj]
format: commander
Alice: {command: [Free Legend, $card]}
script:
  - do: Put your commander into your hand from the command zone.
  - choose: $card
  - choose: no
  - expect: {Alice: {command: {Free Legend: 1}, hand: {$card: 1}}}
---
title: Each of two commanders has its own tax
rulings: [cn6n2p, sih6n7, chgmuj, 5fmktg]
format: commander
Alice: {command: [Free Legend, $card]}
script:
  - {cast: Free Legend, mana: ""}
  - resolve
  - {cast: $card, mana: $mana}
---
title: Each of two commanders has its own count of damage
rulings: [cn6n2p, sih6n7, chgmuj]
format: commander
type: Creature
if: power > 0
Alice: {battlefield: [{card: $card, commander: true}, {card: Free Legend, commander: true}]}
Bob: {commander_damage: {$card: 20, Free Legend: 17}}
script:
  - attack: Free Legend
  - go_to: main2
  - expect: {winner: none}
  - go_to: {turn: 3, step: main1}
  - attack: $card
  - go_to: main2
  - expect: {winner: Alice, cites: "704.6c"}
---
title: A commander that loses partner is still a commander
rulings: [aqoq3d]
format: commander
Alice: {battlefield: [{card: $card, commander: true}], command: [Free Legend]}
script:
  - do: Target permanent loses all abilities.
  - do: Destroy target permanent.
  - choose: yes
  - expect: {Alice: {command: 2}}
---
title: Partner with lets the target player find the named card, and reveal it, in Commander too
rulings: [xlrxne, 7uhfkf, oafbxq, hzhsaa, l5gkkq]
text: ^Partner with (?P<partner>.+)$
format: commander
cards: [{name: $partner, type: Legendary Creature — Bear, pt: 2/2}]
Alice: {hand: [$card]}
Bob: {library: [Free Land, $partner]}
given: [cast]
script: [resolve, {choose: Bob}, {expect: {$partner: {zone: hand, seen_by: [Alice, Bob]}, Bob: {hand: 1}}}]
---
title: Partner with is a search, which can be forbidden
rulings: [xlrxne, 7uhfkf]
text: ^Partner with (?P<partner>.+)$
cards:
  - {name: $partner, type: Legendary Creature — Bear, pt: 2/2}
  - {name: Locked Shelves, type: Enchantment, text: Players can't search libraries.}
Alice: {hand: [$card], battlefield: [Locked Shelves]}
Bob: {library: [Free Land, $partner]}
given: [cast]
script: [resolve, {choose: Bob}, {expect: {$partner: {zone: library}}}]
---
rulings: [rgcvkb, tzgos2, ivh3l4, jmkv5c, q7lest, nuzo3b]
deck building: Which cards may be commanders together, and what their deck may hold.
