title: An embalmed token is a white Zombie with no mana cost, as printed otherwise, and so is a copy of it
rulings: [46ibrm, jxvq5r]
ability: ^Embalm
text: not as a copy|gets? \+
type: not Legendary
Alice: {battlefield: [{card: $card, counters: {+1/+1: 2}}]}
given: [{do: Destroy all creatures.}, resolve, use, resolve, {cast: Free Clone}, {resolve: 1}, {choose: $card}]
script:
  - expect: {$card: {is: [token, Zombie], colors: W, mana_value: 0, pt: $power/$toughness}}
  - expect: {Free Clone: {is: Zombie, colors: W, mana_value: 0, pt: $power/$toughness}}
---
title: An eternalized token is a black 4/4 Zombie with no mana cost, and so is a copy of it
rulings: [43bubj, we7oul]
ability: ^Eternalize
text: not discard two
Alice: {battlefield: [{card: $card, counters: {+1/+1: 2}}]}
given: [{do: Destroy all creatures you control.}, resolve, use, {resolve: 1}]
script:
  - expect: {$card: {is: [token, Zombie], colors: B, mana_value: 0, pt: 4/4}}
  - resolve
  - {cast: Free Clone}
  - resolve: 1
  - choose: $card
  - expect: {Free Clone: {is: Zombie, colors: B, mana_value: 0, pt: 4/4}}
---
title: Each encore token must attack its own opponent
rulings: [dvb4a4]
ability: ^Encore
Carol: {}
type: not Legendary
given: [use, resolve, {expect: {Alice: {battlefield: {$card: 2}}}}]
script:
  - {attack: [$card], legal: no}
  - {attack: [$card, $card], legal: no}
  - go_to: attackers
  - expect: {$card: {is: attacking}, Alice: {untapped: {$card: 0}}}
text: not vigilance
---
rulings: [gnnc7c]
table manners: it is about what may stand for a token
---
title: The token has the card's abilities, which trigger as it enters
rulings: [ekr6vu]
ability: ^(Embalm|Eternalize)
text: ^When [^,]* enters,(?! if)
script: [use, {resolve: 1}, {on_stack: {enters: 1}}]
