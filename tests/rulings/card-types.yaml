title: A planeswalker card is a permanent card, and an instant is not
rulings: [wokmtt]
ability: [return .*permanent cards? .*from your graveyard, not this turn|same mode|up to]
props: false
Alice: {graveyard: [{card: Free Instant, as: Aim}, {card: Free Walker, as: Aim}], filler: none}
script:
  - use
  - resolve
  - expect: {Alice: {graveyard: {Free Walker: 0, Free Instant: 1}}}
---
title: An artifact creature spell is a creature spell, which can be forbidden
rulings: [zdlvbu]
ability: You can't cast creature spells
cards: [{name: Golem, type: Artifact Creature — Golem, cost: "{0}", pt: 1/1}]
script: [{cast: Golem, legal: no}, {cast: Free Artifact}]
---
title: An artifact creature spell is a creature spell, which can be countered
rulings: [zdlvbu]
ability: Counter target creature spell\.
props: false
cards: [{name: Golem, type: Artifact Creature — Golem, cost: "{0}", pt: 1/1}]
script: [{cast: Golem}, use, resolve, {expect: {Alice: {battlefield: {Golem: 0}}}}]
---
title: An artifact creature spell is a creature spell, which triggers
rulings: [zdlvbu]
ability: Whenever (?P<caster>you|an opponent|a player) casts? a creature spell,
cards: [{name: Golem, type: Artifact Creature — Golem, cost: "{0}", pt: 1/1, text: Flash}]
script: [{cast: Golem, by: "$('Alice' if caster == 'you' else 'Bob')"}, {on_stack: 1}]
---
title: A card that only speaks of a subtype does not have it
rulings: [x3rgup]
ability: search your library for an? (?P<kind>\w+) card
cards: [{name: Admirer, type: Enchantment, text: "$kind creatures you control get +1/+1."}]
Alice: {library: [Admirer, Free Changeling]}
given: [use, uncover]
script: [{resolve: 1}, {choose: Admirer, refused: true}, {choose: Free Changeling}]
---
title: A split card in the graveyard has one mana value, and a double-faced card has its front's
rulings: [vl2cz7, s4irkq]
ability: mana values? among
cards: [{name: Relic, type: Instant, cost: "{$value}", text: You gain 1 life.}]
Alice: {hand: [$card], graveyard: [Free Land, Assault // Battery, Blackbloom Rogue, Hidden Bear, Relic]}
let: {value: 3}
script: [cast, resolve, {go_to: end}, resolve]
same_as: {let: {value: 5}}
unlike: {let: {value: 1}}
---
title: A token that is named for its type does not share a name with a card called that
rulings: [6j3qsl]
ability: with the same name as that
cards: [{name: Soldier, type: Creature — Bear, pt: 1/1}]
Bob: {battlefield: [{token: 1/1 white Soldier creature, as: Aim}, {token: 1/1 red Soldier creature}, {card: Soldier, as: Namesake}]}
given: [use]
script: [resolve, {expect: {Namesake: {pt: 1/1, damage: 0}}}]
