title: A kindred card has its creature types and is no creature, and kindred counts as a card type
rulings: [egviva, 6w47fu]
type: '^(Legendary )?Kindred (Instant|Sorcery|Enchantment|Artifact) — (?P<tribe>\w+)'
props: false
Alice: {graveyard: [$card]}
script:
  - expect: {$card: {zone: graveyard, is: $tribe, is_not: creature}}
  - {do: You gain 1 life for each card type among cards in your graveyard.}
  - change: {Alice: {life: 2}}
---
rulings: [ekhwhy]
definition: it says what the card type used to be called
