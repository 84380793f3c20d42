title: One Blood token can't be sacrificed for two costs, and it is one whatever other types it has
rulings: [7qdckv, 5w6lqu]
ability: create.* Blood
cards: [{name: Drinker, type: Enchantment, text: "Sacrifice a Blood token: You gain 1 life.\nSacrifice a Blood token, Sacrifice a Blood token: You gain 5 life."}]
Alice: {battlefield: [Drinker], hand: [2 Free Land]}
given: [use, resolve, {expect: {Alice: {battlefield: {Blood: 1}}}}]
script:
  - {do: Target artifact becomes a Food in addition to its other types., targets: Blood}
  - {activate: Drinker, ability: 2, legal: no}
  - {activate: Drinker, ability: 1, legal: yes}
  - {activate: Blood}
  - {activate: Drinker, ability: 1, legal: no}
---
title: Sacrificing a Blood token triggers whatever the reason
rulings: [bqyf6w]
ability: Whenever you sacrifice (a|one or more) Blood
Alice: {battlefield: [{token: Blood}]}
script: [{do: Each player sacrifices an artifact., by: Bob}, {choose: Blood}, {on_stack: 1}]
---
title: The Blood token that it makes triggers "whenever you sacrifice" for any sacrifice
rulings: [bqyf6w]
ability: create.* Blood
cards: [{name: Blood Watcher, type: Enchantment, text: "Whenever you sacrifice a Blood token, you get an experience counter."}]
Alice: {battlefield: [Blood Watcher]}
given: [use, resolve, {expect: {Alice's Blood: {is: token}}}]
script: [{do: Each player sacrifices an artifact token., by: Bob}, {choose: Blood}, {on_stack: {experience: 1}}]
