title: Delve pays for what is added to an alternative cost
rulings: [qy3fpd]
ability: ^Delve
Alice: {hand: [$card], battlefield: [Waiver], graveyard: [3 Forest]}
Bob: {battlefield: [Tax]}
script: [{cast: $card, with: free, mana: ""}, {change: {Alice: {exile: 3}}}]
---
title: Delve pays for the generic mana and no more, and the mana value stays
rulings: [w7k34h, dl6al6]
ability: ^Delve
Alice: {hand: [$card], graveyard: [20 Forest]}
given: [{cast: $card, legal: yes}]
script:
  - {cast: $card, mana: "$(mana.lstrip('C')[1:])", legal: no}
  - {cast: $card, mana: "$(mana.lstrip('C'))"}
  - change: {Alice: {exile: $(mana.count('C'))}}
  - expect: {$card: {zone: stack, mana_value: $mv}}
