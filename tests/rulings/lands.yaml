title: Desert and Gate give no mana ability and are no basic land types, but can be referred to
rulings: [cmdnh3, omaw3y, r3rztz, pwds6x]
type: (?P<kind>Desert|Gate)
props: false
script:
  - do: You gain 1 life for each basic land type among lands you control. You gain 5 life for each $kind you control.
  - change: {Alice: {life: 5}}
  - do: Target land loses all abilities.
  - do: Target land becomes a $kind in addition to its other types.
  - expect: {$card: {could_produce: ""}}
---
title: A land with basic land types has their mana abilities and is not basic
rulings: [3fmoaz, 7aaau4, kwkxcc]
type: Land — (?P<first>\w+) (?P<second>\w+)
script:
  - {do: Destroy target basic land., legal: no}
  - {do: Destroy target $first., legal: yes, hold: true}
  - {activate: $card, ability: 1, mana: "", legal: yes}
  - {activate: $card, ability: 2, mana: ""}
  - change: {Alice: {mana: 1}}
  - do: Destroy target $second.
---
title: A land that becomes a creature does not enter
rulings: [vkbofy]
ability: becomes? an? .*creature
Alice: {battlefield: [Entry Watcher]}
given: [use]
script: [{resolve: 1}, {expect: {stack: 0, $card: {is: creature}}}]
---
title: A new land that becomes a creature can neither attack nor tap for mana
rulings: [bzxota]
ability: become an? .*creature|becomes an? .*creature
text: not haste
Alice: {battlefield: [{card: $card, new: true}]}
given: [{activate: $card, ability: "{T}", legal: yes}, use, resolve]
script: [{activate: $card, ability: "{T}", refused: "302.6"}, {attack: $card, legal: no}]
---
title: A land's attack trigger works however it became a creature
rulings: [zhrcbd]
ability: Whenever this land attacks
Alice: {battlefield: [Free Creature]}
given: [{do: Target land becomes a 2/2 creature that's still a land.}]
script: [{attack: [$card, Free Creature]}, {on_stack: 1}]
---
title: A land that is put onto the battlefield tapped stays so although life is paid
rulings: [cbr2pf]
Alice: {hand: [$card]}
script:
  - do: Put a land card from your hand onto the battlefield tapped.
  - choose: yes
  - expect: {Alice: {life: 18}, $card: {tapped: true}}
---
title: Lands that enter with it are not among the other lands that it counts
rulings: [jrqgdu]
Alice: {battlefield: [2 Wastes], graveyard: [2 Free Land, $card, 2 Free Land]}
script: [{do: Return all land cards from your graveyard to the battlefield.}, {expect: {$card: {tapped: false}}}]
---
title: With no other land, it returns itself
rulings: [uzd7td]
props: false
script: [{play: $card}, resolve, {expect: {$card: {zone: hand}}}]
