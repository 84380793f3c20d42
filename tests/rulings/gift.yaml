title: A gift of a card is promised once, to an opponent who draws only as the spell or its trigger resolves
rulings: [vzyhsk, kgfwnc, uleimc, funtlk, j3hbwy, kvkd4p, ra3ynl]
ability: ^Gift a card
Carol: {}
given: [{use: $card, legal: yes}]
script:
  - {cast: $card, with: [gift, gift]}
  - choose: Carol
  - change: {Carol: {library: 0}}
  - resolve
  - change: {Carol: {library: -1}}
---
title: A gift of a token is promised once, to an opponent who creates it only on resolution
rulings: [vzyhsk, kgfwnc, uleimc, funtlk, j3hbwy, kvkd4p, ra3ynl]
ability: ^Gift an? (tapped )?(?P<token>Food|Treasure|Fish|Octopus)
Carol: {}
given: [{use: $card, legal: yes}]
script:
  - {cast: $card, with: [gift, gift]}
  - choose: Carol
  - change: {Carol: {battlefield: 0}}
  - resolve
  - expect: {Carol: {battlefield: {$token: 1}}, $token: {tapped: $(token == 'Fish')}}
---
title: A permanent's gift is given by a trigger
rulings: [ra3ynl]
ability: ^Gift
type: not Instant|Sorcery
Carol: {}
given: [use, {choose: Carol}]
script: [{resolve: 1}, {expect: {$card: {}}}, {on_stack: 1}, {change: {Carol: {hand: 0, battlefield: 0}}}]
---
title: An instant's or sorcery's gift is given as it resolves, before its other effects
rulings: [hfuiaz, zusjf3]
ability: ^Gift a card
type: Instant|Sorcery
text: not draw|gain .* life
Bob: {battlefield: [Census]}
cards: [{name: Census, type: Enchantment, text: "If you would draw a card, instead you gain X life, where X is the number of permanents on the battlefield."}]
given: [use]
script: [{resolve: 1}]
same_as: {script: [{do: Draw a card., by: Bob}, {do: "You can't gain life this turn.", by: Bob}, {resolve: 1}]}
---
title: No gift is given by a spell that is countered
rulings: [vyehz3, pbyj7n]
ability: ^Gift
given: [use, uncover]
script: [{do: Exile target spell.}, {change: nothing}]
---
title: No gift is given by a spell whose targets are gone
rulings: [vyehz3, pbyj7n]
ability: ^Gift
given: [use, {remove_targets: all}]
script: [{resolve: 1}, {change: nothing}]
---
title: A copy of a spell promised the gift to the same opponent
rulings: [4w2j4g, tkjpir]
ability: ^Gift
Carol: {}
given: [use, {choose: Carol}]
script: [{do: Copy target spell.}, {do: Exile target spell.}, resolve]
same_as: {script: [resolve]}
---
title: What enters as a copy of a permanent promised no gift and was not bargained
rulings: [4w2j4g, tkjpir, fvsfmj, v7ydpd]
ability: ^(Gift|Bargain)
type: not Instant|Sorcery
Alice: {hand: [2 $card]}
given: [use, resolve, {expect: {$card: {}}}]
script: [{do: Create a token that's a copy of target permanent.}, resolve]
same_as: {script: [cast, resolve]}
---
title: A permanent spell can have its gift promised, or be bargained, with no target for its trigger
rulings: [3isnoq, 27zlsh, g6yxd2, ngkb5k]
ability: ^(Gift|Bargain)
type: not Instant|Sorcery|Aura
props: false
Alice: {hand: [$card], battlefield: [{token: Treasure}]}
script: [use, resolve, {expect: {$card: {}}}]
---
title: A target that comes with the gift or the bargain is needed only then
rulings: [3isnoq, 27zlsh, g6yxd2, ngkb5k]
ability: ^(Gift|Bargain)
type: Instant|Sorcery
text: (was promised|was bargained), (return |tap )?target (creature|land)
props: false
Alice: {hand: [$card, Forest], battlefield: [{token: Treasure}]}
script: [{cast: $card, legal: yes}, {use: $card, legal: no}]
