title: One companion is revealed from outside the game, whatever else is in the sideboard
rulings: [fxpxbl, yeyltz, 2qag7j]
ability: ^Companion
start: pregame
Alice: {sideboard: [2 $card, Free Giant, Colossal Dreadmaw], library: [40 Wastes]}
given: [{choose: yes}]
script:
  - expect: {$card: {zone: sideboard, seen_by: [Alice, Bob]}}
  - go_to: main1
  - special: $card
  - {special: $card, legal: no}
---
title: A companion is put into the hand for {3}, as a sorcery and with no stack, and then stays in the game
rulings: [4srtot, ocdo6w, gad6jr, dxm7tn]
ability: ^Companion
format: commander
start: upkeep
props: false
Alice: {sideboard: [{card: $card, companion: true}]}
script:
  - {special: $card, legal: no}
  - go_to: main1
  - {special: $card, mana: CC, legal: no}
  - {special: $card, mana: CCC}
  - expect: {stack: 0, priority: Alice}
  - cast
  - do: Counter target spell.
  - expect: {$card: {zone: graveyard}}
---
title: A companion outside the game does nothing
rulings: [w4idog]
ability: ^Companion
cards: [{name: Kitten, type: Creature — Cat, cost: "{0}", pt: 1/1}]
props: false
Alice: {sideboard: [{card: $card, companion: true}], battlefield: [Kitten], graveyard: [Free Creature]}
script: [{cast: Free Creature, legal: no}, {expect: {Kitten: {pt: 1/1}}}]
---
rulings: [mhtrek]
deck building: A companion in the deck asks nothing of it.
---
title: A commander has to meet the companion's condition too
rulings: [dxm7tn]
ability: ^Companion — Each
format: commander
start: pregame
strict: false
cards: [{name: Big Legend, type: Legendary Creature — Bear, cost: "{7}", pt: 2/2}]
Alice: {sideboard: [$card], command: [Big Legend]}
given: [{choose: yes}, {go_to: main1}]
script: [{special: $card, legal: no}]
control: {Alice: {sideboard: [$card]}, script: [{special: $card}]}
---
title: A player who declines to reveal a companion can't take it later, whatever the next player does
rulings: [odn32s]
ability: ^Companion
start: pregame
Alice: {sideboard: [$card], library: [40 Wastes]}
Bob: {sideboard: [$card], library: [40 Wastes]}
given: [{choose: no}, {choose: yes, by: Bob}, {go_to: main1}]
script:
  - {special: Alice's $card, legal: no}
  - go_to: {turn: 2, step: main1}
  - {special: Bob's $card, by: Bob}
