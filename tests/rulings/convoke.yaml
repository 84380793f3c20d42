title: A creature that has just come can convoke, and the mana value stays
rulings: [plbszi, ql3tov]
ability: ^Convoke
Alice: {hand: [$card], battlefield: [{card: Memnite, new: true}]}
Bob: {battlefield: [Tax]}
given: [{cast: $card, legal: yes}]
script:
  - {cast: $card, mana: $(mana + 'CC'), pay: [Memnite]}
  - expect: {Memnite: {tapped: true}, $card: {zone: stack, mana_value: $mv}}
---
title: A creature that taps for mana, or is sacrificed for it, can't convoke as well
rulings: [sgdebm]
ability: ^Convoke
props: false
text: not costs? .* less
Alice: {hand: [$card], battlefield: [Llanowar Elves, Blood Pet]}
Bob: {battlefield: [Tax, Grizzly Bears]}
given: [{cast: $card, mana: $(mana + 'C'), legal: yes}]
script:
  - {cast: $card, mana: $mana, legal: no}
  - {cast: $card, mana: $mana, activating: [Llanowar Elves, Blood Pet], legal: no}
---
title: Convoke pays for what is added to an alternative cost
rulings: [hdujkn, ql3tov]
ability: ^Convoke
Alice: {hand: [$card], battlefield: [Waiver, 3 Memnite]}
Bob: {battlefield: [Tax]}
text: not costs? .* less
given: [{cast: $card, legal: yes}]
script:
  - {cast: $card, with: free, mana: "", pay: [Memnite, Memnite, Memnite]}
  - expect: {Alice: {tapped: {Memnite: 3}}}
---
title: A multicolored creature convokes for one mana of any of its colors
rulings: [a3g5lj]
ability: ^Convoke
cost: '[WUBRG]\}$'
text: not costs? .* less
Alice: {hand: [$card], battlefield: [Fusion Elemental]}
given: [{cast: $card, legal: yes}]
script:
  - {cast: $card, mana: "$(mana[:-1])", pay: [Fusion Elemental], legal: yes}
  - {cast: $card, mana: "$(mana[:-2])", pay: [Fusion Elemental], legal: $(len(mana) == 1)}
---
title: A creature that convokes goes on attacking
rulings: [t5gyet]
ability: ^Convoke
Alice: {hand: [$card], battlefield: [Serra Angel, Vedalken Orrery]}
Bob: {battlefield: [Tax]}
given: [{attack: [Serra Angel]}, {cast: $card, legal: yes}]
script:
  - {cast: $card, mana: $(mana + 'CC'), pay: [Serra Angel]}
  - expect: {Serra Angel: {tapped: true, is: attacking}}
