title: Ending a Licid's effect takes no stack, and leaves a spell that targets an enchantment with no target
rulings: [le66zt, gfx726]
ability: end this effect
Bob: {battlefield: [Free Wall]}
given: [{use: $card, targets: Free Wall}, resolve]
script:
  - {do: Destroy target enchantment., by: Bob, hold: true}
  - special: $card
  - expect: {stack: 1, $card: {is: creature, is_not: enchantment}}
  - resolve
  - expect: {$card: {}}
