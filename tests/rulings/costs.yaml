title: Exactly one creature is sacrificed, before anyone can respond
rulings: [nyb4ob, 63rhiu]
ability: additional cost to cast this spell, sacrifice a creature\.
text: not target creature
Alice: {battlefield: [2 Free Creature]}
script:
  - cast
  - {choose: [], refused: true}
  - {choose: [Free Creature, Free Creature], refused: true}
  - choose: [Free Creature]
  - expect: {Alice: {graveyard: {Free Creature: 1}}, $card: {zone: stack}}
---
title: With no creature to sacrifice it can't be cast
rulings: [63rhiu]
ability: additional cost to cast this spell, sacrifice a creature\.
given: [{cast: $card, legal: yes}, {do: Exile all creatures you control.}]
script: [{cast: $card, legal: no}]
---
title: A reduction that it gives applies after increases, and leaves the mana value
rulings: [rcnyye]
ability: spells? (you cast|that).* costs? \{1\} less to cast\.
text: not Affinity
cards:
  - {name: Any Spell, type: Kindred Instant — Shapeshifter, cost: "{0}", text: "Changeling\nYou gain 1 life."}
Bob: {battlefield: [Tax]}
script: [{cast: Any Spell, mana: CC}, {expect: {Any Spell: {zone: stack, mana_value: 0}}}]
control: {Bob: {}, cards: [{name: Any Spell, type: Kindred Instant — Shapeshifter, cost: "{3}", text: "Changeling\nYou gain 1 life."}], script: [{cast: Any Spell, mana: CC}]}
---
title: Its own reduction applies after increases, and leaves the mana value
rulings: [rcnyye]
ability: ^Affinity for
cards: [{name: Anything, type: Artifact Land Creature — Gate Shapeshifter, pt: 1/1, text: Changeling}]
Alice: {hand: [$card], battlefield: [{card: Anything, tapped: true, count: $(mv + 3)}]}
Bob: {battlefield: [Tax]}
script: [{cast: $card, mana: "$(mana.replace('C', ''))"}, {expect: {$card: {zone: stack, mana_value: $mv}}}]
control: {Bob: {}}
---
title: An increase applies to a Trap's other cost as well
rulings: [b7356e]
ability: you may pay (?P<price>\S+) rather than
Bob: {battlefield: [Tax], library: [Free Land]}
given:
  - {do: "Search your library for a card, then shuffle. Draw three cards. You gain 1 life. Mill three cards.", by: Bob}
  - {do: Create two 1/1 colorless Golem artifact creature tokens., by: Bob}
  - {use: $card, legal: yes}
script:
  - {use: $card, mana: $(price + 'CC'), legal: no}
  - {use: $card, mana: $(price + 'CCC')}
---
title: Expend counts the mana that was spent, and not the mana value
rulings: [i5fqcg]
ability: Whenever you expend (?P<n>\d)
cards: [{name: Dear Instant, type: Instant, cost: "{$n}", text: You gain 1 life.}]
Bob: {battlefield: [Rebate]}
script:
  - cast: Dear Instant
  - on_stack: 0
  - resolve
  - {cast: Kicked Drain, with: kicker}
  - on_stack: 0
  - resolve
  - {cast: Variable Drain, x: 2}
  - on_stack: 1
