title: Food is an artifact type, which no changeling has
rulings: [mfqmbm]
ability: create.* Food
Bob: {hand: [Free Changeling]}
given: [use, resolve, {expect: {Food: {is: token}}}]
script:
  - expect: {Food: {is: artifact}, Free Changeling: {zone: hand, is_not: Food}}
  - do: Choose a creature type. Destroy all creatures of the chosen type.
  - {choose: Food, refused: true}
---
title: One Food can't be sacrificed for two costs
rulings: [ojvxkt]
ability: create.* Food
cards: [{name: Glutton, type: Enchantment, text: "Sacrifice a Food: You gain 1 life.\nSacrifice a Food, Sacrifice a Food: You gain 5 life."}]
Alice: {battlefield: [Glutton]}
given: [use, resolve, {expect: {Alice: {battlefield: {Food: 1}}}}, {do: Exile all nontoken Foods. Untap all artifacts.}]
type: not Food
text: not Food Golem
script:
  - {activate: Glutton, ability: 2, legal: no}
  - {activate: Glutton, ability: 1, legal: yes}
  - {activate: Food}
  - {activate: Glutton, ability: 1, legal: no}
---
title: A Food that is no token can be sacrificed as a Food
rulings: [hn2cic]
ability: '^[^"]*Sacrifice (?P<n>a|two|three) Foods?:'
cards: [{name: Pie Golem, type: Artifact Creature — Food Golem, pt: 1/1}]
props: false
Alice: {battlefield: [{card: Pie Golem, count: $n}]}
script: [use, {expect: {Pie Golem: {zone: graveyard}}}]
control: {Alice: {battlefield: [{token: Food, count: $n}, Free Creature]}, script: [use]}
---
title: A card with the type Food is a Food
rulings: [hn2cic]
type: Food
script: [{do: Destroy target Food.}, {expect: {$card: {zone: graveyard}}}]
---
rulings: [oefk7a]
table manners: The cards are not for eating.
