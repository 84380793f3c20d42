title: Another player may pay all the generic mana of a total cost, and none of its colored mana
rulings: [kuavgy, haiebq, l7curm]
ability: ^Assist
text: not power X
Alice: {hand: [$card], battlefield: [Mycosynth Lattice]}
Bob: {battlefield: [Tax, 15 Island]}
given: [{cast: $card, legal: yes}]
script:
  - {cast: $card, mana: "$(mana.lstrip('C')[1:])", legal: no}
  - {cast: $card, mana: "$(mana.lstrip('C'))"}
  - choose: Bob
  - {choose: $(mana.count('C') + 3), by: Bob}
  - expect: {Bob: {tapped: {Island: $(mana.count('C') + 3)}}, $card: {zone: stack}}
---
rulings: [5mlxwn]
table manners: it is about talking the payment over, and about what the helper knows by then
