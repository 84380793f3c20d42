title: What becomes a creature can attack if its controller has had it since the turn began, and not otherwise
rulings: [6zf32f, uhebgj]
ability: (this (land|artifact|enchantment|permanent)|it) becomes an? .*creature
text: not haste|defender|can't attack unless
let: {new: false, may: true}
Alice: {battlefield: [{card: $card, new: $new}]}
given: [use, resolve, {expect: {$card: {is: creature}}}]
script: [{attack: $card, legal: $may}]
control: {let: {new: true, may: false}}
---
title: A new land or artifact that it makes a creature can neither attack nor use {T}, and an old one can
rulings: [6zf32f, uhebgj]
text: not haste|defender
cards: [{name: Clod, type: Legendary Snow Artifact Enchantment Land — Plains Island Swamp Mountain Forest, cost: "{2}"}]
Alice: {hand: [$card], battlefield: [{card: Clod, new: $new}]}
let: {new: true, may: false}
props: false
given: [cast, resolve, {expect: {Clod: {is: creature}}}]
script: [{activate: Clod, legal: $may}, {attack: Clod, legal: $may}]
control: {let: {new: false, may: true}}
---
title: A new land or artifact that its ability makes a creature can neither attack nor use {T}, and an old one can
rulings: [6zf32f, uhebgj]
ability: ':.*becomes? .*creature'
text: not haste|defender
cards: [{name: Clod, type: Snow Artifact Land — Plains Island Swamp Mountain Forest, cost: "{2}"}]
Alice: {battlefield: [{card: Clod, new: $new, as: Aim}]}
let: {new: true, may: false}
given: [use, resolve, {expect: {Clod: {is: creature}}}]
script: [{activate: Clod, legal: $may}, {attack: Clod, legal: $may}]
control: {let: {new: false, may: true}}
---
title: An enchantment that becomes a creature is no longer an enchantment
rulings: [dkphkw]
ability: becomes an? .*creature
given: [use, resolve]
script: [{expect: {$card: {is: creature, is_not: enchantment}}}]
---
title: It becomes a creature although the spell that woke it is countered
rulings: [f2fsz5]
ability: When an opponent casts
cards:
  - {name: Bait, type: Artifact Enchantment Creature — Bird, cost: "{1}", pt: 1/1, text: "Flash\nFlying"}
given: [{cast: Bait, by: Bob}, {on_stack: 1}]
script: [{do: Counter target spell., targets: Bait}, resolve, {expect: {$card: {is: creature}}}]
---
title: A Keyrune is colorless until its ability has resolved
rulings: [awmwbe]
ability: becomes a
given: [use]
script: [{expect: {$card: {colors: ""}}}, resolve, {do: Destroy target multicolored permanent.}]
