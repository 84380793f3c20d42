title: A colored artifact has its color in every zone, needs that mana, and is an artifact like any other
rulings: [v6eck4]
type: Artifact
Alice: {hand: [$card]}
script:
  - expect: {$card: {zone: hand, colors: $colors}}
  - {cast: $card, mana: $(mv * 'C'), legal: no}
  - cast
  - resolve
  - do: Destroy target artifact.
  - expect: {$card: {zone: graveyard, colors: $colors}}
---
title: A color indicator is no text that could be changed, but an effect can give another color
rulings: [4rgte4]
type: not Land
let: {word: "$({'W': 'white', 'U': 'blue', 'B': 'black', 'R': 'red', 'G': 'green'}[colors])"}
Alice: {hand: [$card], battlefield: [Waiver]}
given: [{cast: $card, with: free}]
script:
  - {cast: Sleight of Mind, targets: $card, by: Bob}
  - resolve: 1
  - {choose: {option: $word}, by: Bob}
  - expect: {$card: {zone: stack, colors: $colors}}
  - do: Target spell becomes colorless.
  - expect: {$card: {zone: stack, colors: ""}}
---
title: A creature of both colors gets both bonuses
rulings: [vsagzc]
text: gets \+(?P<a>\d)/\+(?P<b>\d).*\n.*gets \+(?P<c>\d)/\+(?P<d>\d)
cards: [{name: Prism, type: Creature — Golem, cost: "{W}{U}{B}{R}{G}", pt: 1/1}]
Alice: {battlefield: [Prism, {card: $card, attached_to: Prism}]}
script: [{expect: {Prism: {pt: $(1 + a + c)/$(1 + b + d)}}}]
---
title: Colorless is a type of mana, which can be added as "any type that a land could produce"
rulings: [3verj5]
ability: ':.* mana of any type that (a )?land .*could produce'
Alice: {battlefield: [Wastes]}
Bob: {battlefield: [{card: Wastes, tapped: true}]}
props: false
script: [{use: $card, mana: ""}, {expect: {Alice: {mana: C}}}]
---
title: Colorless is a type of mana, which can be added as "any type that land produced"
rulings: [3verj5]
ability: adds? one mana of any type that (land|permanent) produced
Alice: {battlefield: [Wastes]}
text: not nonland|Enchant
script: [{activate: Wastes, mana: ""}, {expect: {Alice: {mana: CC}}}]
