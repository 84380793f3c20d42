title: Suspending is no spell, uses no stack, and exiles the card face up with its counters
rulings: [xshi6q, fm57k4, mdhdzc]
ability: ^Suspend \d
Bob: {battlefield: [Cast Watcher]}
script:
  - {special: $card, mana: $cost}
  - expect: {stack: 0, priority: Alice, Alice: {mana: ""}, $card: {zone: exile, counters: {time: $n}, seen_by: [Alice, Bob]}}
---
title: A suspended card loses a counter in its owner's upkeeps, unless that trigger is countered
rulings: [x42kgo, fm57k4]
ability: ^Suspend (?!1—)\d
given: [{special: $card}]
script:
  - go_to: {turn: 3, step: upkeep}
  - {do: Counter target triggered ability.}
  - expect: {$card: {zone: exile, counters: {time: $n}}}
  - go_to: {turn: 5, step: draw}
  - expect: {$card: {zone: exile, counters: {time: $(n - 1)}}}
---
title: A card is suspended while it has a time counter, and not once its last trigger is countered
rulings: [jbtr6v, qpxsbe, xytvyx]
ability: ^Suspend \d
given: [{special: $card}]
script:
  - {do: Remove all time counters from target suspended card.}
  - {do: Counter target triggered ability.}
  - {do: Return target suspended card to its owner's hand., legal: no}
  - go_to: {turn: 3, step: main1}
  - expect: {$card: {zone: exile, counters: {time: 0}}}
  - {cast: $card, legal: no}
---
title: However its last counter goes, a suspended card is cast at once, with its mana value, and X as 0
rulings: [xytvyx, hcxxu3, oqwsbh, s7rn6w, mnypqr, fm57k4]
ability: ^Suspend \d
cost: .
text: not target (spell|attacking|blocking)
given: [{special: $card}, {go_to: {turn: 2, step: upkeep}}]
script:
  - {do: Remove all time counters from target suspended card.}
  - resolve: 1
  - expect: {$card: {zone: stack, mana_value: $mv}}
---
title: A suspended card need not be cast, and then stays in exile
rulings: [oqwsbh]
ability: ^Suspend \d
given: [{special: $card}]
strict: false
script:
  - {do: Remove all time counters from target suspended card.}
  - resolve
  - choose: no
  - go_to: {turn: 3, step: main1}
  - expect: {$card: {zone: exile, counters: {time: 0}}}
---
title: A suspended card is not cast if what is added to its cost is not paid
rulings: [pglpau]
ability: ^Suspend \d
Bob: {battlefield: [Tax]}
given: [{special: $card}, {do: Remove all time counters from target suspended card.}]
script: [{resolve: 1, mana: CC}, {expect: {$card: {zone: exile}}}]
control: {script: [{resolve: 1, mana: CCC}, {expect: {$card: {zone: stack}, Alice: {mana: ""}}}]}
---
title: A card can be suspended when it could be cast, whether or not it has a target
rulings: [rlhvy2, s7rn6w]
ability: ^Suspend \d
props: false
script:
  - {special: $card, legal: yes}
  - {do: You gain 1 life., hold: true}
  - {special: $card, legal: $quick}
---
title: A card that can't be cast can't be suspended
rulings: [rlhvy2]
ability: ^Suspend \d
Bob: {battlefield: [Meddling Mage]}
given: [{choose: $card, by: Bob}]
script: [{special: $card, legal: no}]
---
title: A creature cast by suspend has haste until someone else controls it
rulings: [tvzvze]
ability: ^Suspend \d
type: Creature
text: not haste
given: [{special: $card}, {do: Remove all time counters from target suspended card.}, resolve]
script:
  - expect: {$card: {has: haste}}
  - {do: Gain control of target creature., by: Bob}
  - {do: Gain control of target creature.}
  - expect: {$card: {lacks: haste}}
---
title: A cost equal to no mana cost can't be paid
rulings: [axvkmn]
cost: ^$
Alice: {graveyard: [$card], battlefield: [Underworld Breach, "Lier, Disciple of the Drowned"], library: [3 Forest]}
given: [{do: Mill three cards.}]
script: [{cast: $card, with: escape, legal: no}, {cast: $card, with: flashback, legal: no}]
