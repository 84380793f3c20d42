title: Clue is an artifact type, which no changeling has
rulings: [mdk6op]
ability: investigate
Bob: {hand: [Free Changeling]}
given: [use, resolve, {expect: {Clue: {is: token}}}]
script:
  - expect: {Clue: {is: artifact, is_not: creature}, Free Changeling: {zone: hand, is_not: Clue}}
  - do: Choose a creature type. Destroy all creatures of the chosen type.
  - {choose: Clue, refused: true}
---
title: A Clue that is no token can be sacrificed as a Clue
rulings: [q2hlez]
ability: '^[^"]*Sacrifice (?P<n>a|two|three) Clues?:'
cards: [{name: Spanner, type: Artifact — Clue Equipment}]
props: false
Alice: {battlefield: [{card: Spanner, count: $n}, Free Creature]}
script: [use, {expect: {Spanner: {zone: graveyard}}}]
control: {Alice: {battlefield: [{token: Clue, count: $n}, Free Creature]}, script: [use]}
---
title: One Clue can't be sacrificed for two costs
rulings: [apesah]
ability: investigate
type: not Clue
cards: [{name: Sleuth, type: Enchantment, text: "Sacrifice a Clue: You gain 1 life.\nSacrifice a Clue, Sacrifice a Clue: You gain 5 life."}]
Alice: {battlefield: [Sleuth]}
given: [use, resolve, {expect: {Alice: {battlefield: {Clue: 1}}}}, {do: Exile all nontoken Clues.}]
script:
  - {activate: Sleuth, ability: 2, legal: no}
  - {activate: Sleuth, ability: 1, legal: yes}
  - {activate: Clue}
  - {activate: Sleuth, ability: 1, legal: no}
---
title: Sacrificing a Clue triggers whatever the reason
rulings: [5yowwh, q2hlez]
ability: Whenever you sacrifice a Clue, (?!if)
cards: [{name: Spanner, type: Artifact — Clue Equipment}]
Alice: {battlefield: [Spanner]}
script: [{do: Each player sacrifices an artifact., by: Bob}, {choose: Spanner}, {on_stack: 1}]
---
title: With its targets gone, it makes no Clue
rulings: [od5tht]
ability: target.*investigate
given: [use, {remove_targets: all}]
script: [{resolve: 1}, {change: nothing}]
---
title: The Clue that it makes triggers "whenever you sacrifice a Clue" for any sacrifice
rulings: [5yowwh]
ability: investigate
cards: [{name: Clue Watcher, type: Enchantment, text: "Whenever you sacrifice a Clue, you get an experience counter."}]
Alice: {battlefield: [Clue Watcher]}
given: [use, resolve, {expect: {Alice's Clue: {is: token}}}]
script: [{do: Each player sacrifices an artifact token., by: Bob}, {choose: Clue}, {on_stack: {experience: 1}}]
