title: Myriad makes nothing against the only opponent
rulings: [ix7c5j]
ability: ^Myriad
given: [{attack: $card}]
script: [resolve, {expect: {Alice: {battlefield: {$card: 1}}}}]
---
title: Myriad's tokens enter together as plain copies, and each attacks the player or their planeswalker
rulings: [f5x6vy, b6yaxp, d4j5pt, wehy7o]
ability: ^Myriad
type: not Legendary
text: not myriad, myriad
cards: [{name: Crowd Watcher, type: Enchantment, text: "Whenever one or more tokens you control enter, you get an experience counter."}]
Alice: {battlefield: [{card: $card, counters: {charge: 1}}, Token Doubler, Crowd Watcher]}
Carol: {battlefield: [Free Walker]}
Dave: {}
given: [{do: Target creature becomes a Frog and gets +5/+0 until end of turn.}, {attack: {$card: Bob}}]
script:
  - resolve
  - choose: yes
  - choose: yes
  - choose: Carol
  - choose: Free Walker
  - expect: {$card: {is: [token, attacking], is_not: Frog, counters: {charge: 0}}}
  - change: {Alice: {experience: 1}}
  - do: Each creature has base power and toughness 1/9 and loses all abilities until end of turn.
  - mark
  - go_to: combat_damage
  - change: {Carol: {life: -1}, Dave: {life: -2}}
---
title: Myriad's tokens enter as the creature would, and trigger as it would
rulings: [uxyobn]
ability: ^Myriad
cards:
  - {name: Sapling, type: Creature — Plant, pt: 1/1,
     text: "This creature enters with a charge counter on it.\nWhen this creature enters, you get an experience counter."}
Alice: {graveyard: [Sapling]}
Carol: {}
given:
  - attack: {$card: Bob}
  - {do: Target creature becomes a copy of target creature card in your graveyard., targets: [$card, Sapling]}
script: [resolve, {expect: {Sapling: {is: token, counters: {charge: 1}}}}, {change: {Alice: {experience: 1}}}]
