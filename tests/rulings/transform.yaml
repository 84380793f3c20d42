title: A transformed permanent has its back face's characteristics, and its front's mana value
rulings: [i2nr6v, 36rglf, xw4n5z, xknipz]
face: back
type: Creature
Alice: {battlefield: [$back, Glorious Anthem]}
script:
  - expect: {$card: {colors: $colors, mana_value: $front_mv, is: creature, is_not: Saga}, Alice: {battlefield: {$front: 0}}}
  - {do: Return target permanent to its owner's hand.}
  - expect: {$card: {zone: hand, colors: $front_colors, is_not: creature}}
  - {cast: $back, legal: no}
  - {cast: $front, legal: yes}
---
title: A Saga's last chapter returns it transformed
rulings: [cg5kga]
ability: Exile this Saga, then return it to the battlefield transformed
Alice: {battlefield: [$card, Glorious Anthem]}
script: [use, {resolve: 1}, {expect: {Alice: {battlefield: {$back: 1}}}}]
---
title: A single-faced copy of a Saga stays in exile when it would return transformed
rulings: [ngog72]
ability: Exile this Saga, then return it to the battlefield transformed
Bob: {battlefield: [$card]}
given: [{cast: Free Clone}, resolve, {choose: $card}]
script:
  - {do: Put two lore counters on target Saga., targets: [Free Clone]}
  - resolve
  - expect: {Free Clone: {zone: exile}}
---
title: A card that isn't double-faced and would be crafted stays in exile
rulings: [qkdhf5]
ability: ^Craft with
Alice: {battlefield: [Materials], hand: [Free Clone]}
Bob: {battlefield: [$card]}
cards: [{name: Materials, type: Artifact Creature — Golem, pt: 2/2}]
given: [{cast: Free Clone}, resolve, {choose: $card}, {activate: Free Clone, ability: Craft}]
script: [resolve, {expect: {Free Clone: {zone: exile}}}]
---
title: A Werewolf looks at the whole of the last turn, even from before it came
rulings: [mbcftp]
ability: if no spells were cast last turn
Alice: {graveyard: [$card]}
given: [{cast: Free Instant}, resolve, {do: Return target card from your graveyard to the battlefield.}]
script:
  - go_to: {turn: 2, step: draw}
  - expect: {Alice: {battlefield: {$front: 1}}}
  - go_to: {turn: 3, step: draw}
  - expect: {Alice: {battlefield: {$back: 1}}}
---
title: A Werewolf turns back for two spells of one player's, and not for one of each
rulings: [hjcgy3]
ability: if a player cast two or more spells last turn
script:
  - {cast: Free Instant}
  - {cast: Free Instant, by: Bob}
  - go_to: {turn: 2, step: draw}
  - expect: {Alice: {battlefield: {$back: 1}}}
  - {cast: Free Instant}
  - {cast: Free Instant}
  - go_to: {turn: 3, step: draw}
  - expect: {Alice: {battlefield: {$front: 1}}}
---
title: A disturbed spell is its back face, and so is the token that a copy of it becomes
rulings: [3mq2lp, dlvrms, opnh62]
ability: ^Disturb
type: not Legendary
Alice: {graveyard: [$card], battlefield: [Free Creature, Glorious Anthem]}
given: [use]
script:
  - expect: {$card: {zone: stack, colors: $back_colors}}
  - {do: Copy target spell.}
  - resolve
  - expect: {Alice: {battlefield: {$back: 2, $front: 0}}}
---
title: A disturbed spell that is countered is exiled
rulings: [6o7aai]
ability: ^Disturb
Alice: {graveyard: [$card], battlefield: [Free Creature]}
given: [use]
script: [{do: Counter target spell.}, {expect: {$card: {zone: exile}}}]
---
rulings: [p5bnwv]
definition: it says which cards the keyword is printed on
