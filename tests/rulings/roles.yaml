title: A Role is a colorless Aura token that enchants a creature
rulings: [ovpmjo, cgjyef, qjpaeb]
ability: create an? (?P<role>Cursed|Monster|Royal|Sorcerer|Wicked|Young Hero|Virtuous) Role
given: [use, resolve, {expect: {Role: {}}}]
script:
  - expect: {$role: {is: [token, enchantment, Aura, Role], colors: "", has: enchant}}
  - do: Each creature becomes an enchantment until end of turn.
  - expect: {anyone: {battlefield: {Role: 0}}}
---
title: A new Role puts away its controller's older one, but not another player's
rulings: [rhq5hm, keyww6, 5p7hew]
ability: create an? [\w ]+ Role token attached to (target|up to one target|another target|it|that)
Alice: {battlefield: [{card: Free Wall, as: Aim}]}
given:
  - {do: Create a Virtuous Role token attached to target creature., targets: Free Wall}
  - {do: Create a Virtuous Role token attached to target creature., targets: Free Wall, by: Bob}
  - use
  - resolve
  - expect: {$role: {attached_to: Free Wall}}
text: (?P<role>Cursed|Monster|Royal|Sorcerer|Wicked|Young Hero) Role
script: [{expect: {Alice: {battlefield: {Role: 1}}, Bob: {battlefield: {Virtuous: 1}}}}]
---
title: Of two Roles that are made at once for one creature, one stays
rulings: [gt7jp6, vbecyo]
ability: ['create an? [\w ]+ Role token', not for each]
Bob: {battlefield: [Token Doubler]}
given: [use, resolve, {expect: {Role: {}}}]
script: [{expect: {anyone: {battlefield: {Role: 1}}, cites: "303.7a"}}]
---
title: Shroud does not stop a Role that is not targeted
rulings: [a2ml6w, xqmhv2]
ability: ['create an? [\w ]+ Role token', not target]
cards: [{name: Veil, type: Enchantment, text: Creatures have shroud.}]
Bob: {battlefield: [Veil, Free Wall]}
script: [use, resolve, {expect: {Role: {}}}]
control: {Bob: {battlefield: [Free Wall]}}
---
title: A Role that couldn't enchant its creature is not created
rulings: [3wss53, m7spoh]
ability: create an? [\w ]+ Role token
cards:
  - {name: Veil, type: Enchantment, text: Creatures have protection from enchantments.}
  - {name: Role Watcher, type: Enchantment, text: "Whenever an Aura enters, you get an experience counter."}
Bob: {battlefield: [Veil, Role Watcher, Free Wall]}
script: [use, resolve, {expect: {anyone: {battlefield: {Role: 0}, counters: {experience: 0}}}}]
control: {Bob: {battlefield: [Free Wall]}, script: [use, resolve, {expect: {Role: {}}}]}
---
title: With its targets gone, it makes no Role
rulings: [fxdgrd, 3k3avf]
ability: target.*Role|Role.*target
given: [use, {remove_targets: all}]
script: [{resolve: 1}, {change: nothing}]
