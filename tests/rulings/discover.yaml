title: Discover must exile cards face up, and the one not cast goes to the hand
rulings: [2wpevi, hi4xo2]
ability: [discovers? \d, 'not "']
Alice: {library: [Forest, Free Sorcery, Island]}
text: not draw|scry|mill|may
given: [use]
script:
  - resolve
  - choose: no
  - expect: {Free Sorcery: {zone: hand, seen_by: [Alice, Bob]}}
  - {do: Draw a card.}
  - expect: {Alice: {hand: {Island: 1}}}
---
title: A discovered card that can't be cast goes to the hand
rulings: [ezze3c]
ability: discovers? \d
Alice: {library: [Aimless]}
cards: [{name: Aimless, type: Sorcery, cost: "{1}", text: Destroy target battle.}]
given: [use]
script: [resolve, {expect: {Aimless: {zone: hand}}}]
control: {Alice: {library: [Free Artifact]}, script: [resolve, {expect: {Free Artifact: {}}}]}
---
title: Discover goes by the mana cost alone, and by both halves of a split card
rulings: [rgruux, r7nzfw]
ability: discovers? (?P<n>\d)\b
Alice: {library: [Greater, Rags // Riches, Equal], battlefield: [Rebate]}
cards: [{name: Equal, type: Artifact, cost: "{$n}"}, {name: Greater, type: Artifact, cost: "{$(n + 1)}"}]
given: [use]
script: [resolve, {expect: {Alice: {battlefield: {Equal: 1, Greater: 0}}}}]
control: {Alice: {library: [Free Artifact]}, script: [resolve, {expect: {Free Artifact: {}}}]}
---
title: A discovered adventurer can't be cast as an Adventure of too great a mana value
rulings: [v4yv3u]
ability: discovers? [4-6]\b
Alice: {library: [Galvanic Giant]}
strict: false
given: [use]
script: [resolve, {choose: yes}, {choose: {option: Storm Reading}}, {expect: {Galvanic Giant: {}}}]
control: {Alice: {library: [Free Artifact]}, script: [resolve, {expect: {Free Artifact: {}}}]}
---
title: A spell or ability whose targets are gone does not discover
rulings: [xq72j5]
ability: target.*discovers? (\d|X)
Alice: {library: [Free Artifact]}
given: [use, {remove_targets: all}]
script: [resolve, {change: nothing}]
---
title: Discover X exiles cards until one fits, and that one has X as 0
rulings: [2wpevi, hi4xo2, zrw76i]
ability: discovers? (X|\d)
Alice: {library: [Forest, Prop 1], battlefield: [3 Memnite]}
cards: [{name: Prop 1, type: Sorcery, cost: $price, text: $words}]
let: {price: "{X}", words: You get an experience counter. You get X poison counters.}
strict: false
given: [use]
script:
  - {resolve: all, mana: CCCCCCC}
  - choose: yes
  - choose: 3
  - change: {Alice: {experience: 1, poison: 0}}
control: {let: {price: "{0}", words: You get an experience counter.}}
