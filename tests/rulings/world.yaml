title: A new world permanent puts away the old, and two that enter together both go
rulings: [au62oj]
type: World
cards: [{name: Other World, type: World Enchantment}]
Alice: {hand: [$card]}
Bob: {battlefield: [Other World]}
given: [cast]
script:
  - resolve: 1
  - expect: {$card: {}, Other World: {zone: graveyard}}
  - do: Destroy target permanent.
  - do: Return all enchantment cards from all graveyards to the battlefield under their owners' control.
  - expect: {$card: {zone: graveyard}, Other World: {zone: graveyard}, cites: "704.5k"}
