title: Delirium counts card types on front faces, and not cards, supertypes or subtypes
rulings: [7j5w4k, 25du2c, v6365f]
ability: this creature .*has (?P<given>first strike|\w+) as long as there are four or more card types
cards: [{name: Relic, type: Legendary Snow Artifact Enchantment — Equipment}]
Alice: {graveyard: [2 Relic, Westvale Abbey]}
script: [{expect: {$card: {lacks: $given}}}, {cast: Free Instant}, resolve, {expect: {$card: {has: $given}}}]
---
title: An activated delirium ability needs four card types, which three cards can have
rulings: [7j5w4k, 25du2c, v6365f]
ability: 'Activate only if there are four or more card types'
cards: [{name: Relic, type: Legendary Snow Artifact Enchantment — Equipment}]
Alice: {graveyard: [2 Relic, Westvale Abbey], hand: [Free Instant]}
script: [{use: $card, legal: no}, {cast: Free Instant}, resolve, use]
---
title: A triggered delirium ability needs four card types, which three cards can have
rulings: [7j5w4k, 25du2c, v6365f]
ability: At the beginning of (?P<whose>your|each opponent's) (?P<when>upkeep|end step), if there are four or more card types
cards: [{name: Relic, type: Legendary Snow Artifact Enchantment — Equipment}]
let: {last: Relic, triggers: 0}
Alice: {graveyard: [Relic, $last, Westvale Abbey]}
script: [{go_to: {turn: "$(3 if whose == 'your' else 2)", step: "$(when.split()[0])"}}, {on_stack: $triggers}]
control: {let: {last: Free Instant, triggers: 1}}
---
title: A token that is in the graveyard for a moment adds no card type
rulings: [vkgptp]
ability: this creature .*has (?P<given>first strike|\w+) as long as there are four or more card types
cards: [{name: Relic, type: Artifact Enchantment Land}]
Alice: {graveyard: [Relic], battlefield: [{token: 1/1 green Elf creature}]}
script:
  - do: Destroy all Elves. You gain 1 life for each creature you control with $given.
  - change: {Alice: {life: 0}}
