title: A manifested double-faced card can't transform, and turns up with its front face
rulings: [b6cukk]
ability: manifest
Alice: {library: [2 Delver of Secrets]}
given: [use, resolve, {expect: {Delver of Secrets: {is: face down}}}]
script:
  - {do: Transform target creature., targets: Delver of Secrets}
  - expect: {Delver of Secrets: {is: face down}}
  - {special: Delver of Secrets, mana: U}
  - expect: {Delver of Secrets: {is: Wizard, is_not: Insect}}
---
title: A manifested instant that would be turned face up is shown, stays face down and triggers nothing
rulings: [tbkiqq, 2ey24a]
ability: manifest
cards: [{name: Flip Watcher, type: Enchantment, text: "Whenever a permanent is turned face up, you get an experience counter."}]
Alice: {library: [2 Free Instant], battlefield: [Flip Watcher]}
given: [use, resolve, {expect: {Free Instant: {is: face down}}}]
script:
  - {special: Free Instant, legal: no}
  - {do: Turn target face-down creature face up., targets: Free Instant}
  - expect: {stack: 0, Free Instant: {is: face down, seen_by: [Alice, Bob]}}
---
title: A manifested creature card turns up for its mana cost, even as a noncreature with no abilities
rulings: [aiv2uc, cx4h6a, yqqd32, mewqfc]
ability: manifest
Alice: {library: [2 Hidden Bear]}
given: [use, resolve, {expect: {Hidden Bear: {is: face down}}}]
script:
  - {do: Target creature becomes an enchantment and loses all abilities until end of turn., targets: Hidden Bear}
  - {special: Hidden Bear, mana: CC, legal: no}
  - {special: Hidden Bear, mana: CG}
  - expect: {priority: Alice, Hidden Bear: {is_not: face down}}
---
title: A manifested card may use its morph cost, unless it has lost its abilities
rulings: [x6zsa6, e2ywel, q2yrsy]
ability: manifest
cards: [{name: Masked Bear, type: Creature — Bear, cost: "{7}", pt: 3/3, text: "Morph {W}"}]
Alice: {library: [2 Masked Bear]}
given: [use, resolve, {expect: {Masked Bear: {is: face down}}}]
script:
  - {special: Masked Bear, mana: W, legal: yes}
  - do: All creatures lose all abilities until end of turn.
  - {special: Masked Bear, mana: W, legal: no}
---
title: Manifesting dread with one card in the library manifests it
rulings: [m5x476]
ability: [manifest dread, not whenever you manifest|\bif\b|X times|controller manifests|dies this turn|shuffle]
Alice: {library: [Hidden Bear], filler: none}
given: [use, uncover]
script: [{resolve: 1}, {expect: {Hidden Bear: {is: face down}}}]
---
title: Manifesting dread with no library does nothing, but is still done
rulings: [m5x476, ena36h]
ability: [manifest dread, not whenever you manifest|\bif\b|X times|controller manifests|dies this turn|shuffle]
cards: [{name: Dread Watcher, type: Enchantment, text: "Whenever you manifest dread, you get an experience counter."}]
Alice: {battlefield: [Dread Watcher], filler: none}
given: [use, uncover]
script: [{resolve: 1}, {on_stack: {experience: 1}}, {expect: {winner: none}}]
---
title: Of two cards, the chosen one is manifested as a colorless 2/2, and the other is put into the graveyard
rulings: [gjbyzq]
ability: [manifest dread, not whenever you manifest|\bif\b|X times|twice|controller manifests|dies this turn|shuffle]
Alice: {library: [Free Instant, Hidden Bear]}
given: [use, uncover]
script:
  - resolve: 1
  - choose: Hidden Bear
  - expect: {Hidden Bear: {is: face down, colors: "", mana_value: 0, is_not: Bear}, Free Instant: {zone: graveyard}}
---
title: A manifested card is a colorless 2/2 with no types or mana value, which effects can change
rulings: [gjbyzq, mktpoq]
ability: [manifest, not counter|attach]
text: not additional
Alice: {library: [2 Hidden Bear]}
given: [use, resolve, {expect: {Hidden Bear: {is: face down}}}]
script:
  - expect: {Hidden Bear: {pt: 2/2, colors: "", mana_value: 0, is_not: Bear}}
  - {do: Target creature gets +1/+1 and gains flying until end of turn., targets: Hidden Bear}
  - expect: {Hidden Bear: {pt: 3/3, has: flying}}
---
title: A manifested card that copies something turns up for its own mana cost
rulings: [aiv2uc, cx4h6a]
ability: manifest
Alice: {library: [Hidden Bear]}
Bob: {battlefield: [Free Artifact]}
given: [use, resolve, {expect: {Hidden Bear: {is: face down}}}]
script:
  - {do: Target creature becomes a copy of target artifact., targets: [Hidden Bear, Free Artifact]}
  - {special: Hidden Bear, mana: "", legal: no}
  - {special: Hidden Bear, mana: CG}
  - expect: {Hidden Bear: {is: artifact, is_not: [face down, creature]}}
---
title: A manifested double-faced card whose front is no creature can't be turned up for a cost
rulings: [b6cukk]
ability: manifest
Alice: {library: [2 Westvale Abbey]}
given: [use, resolve, {expect: {Westvale Abbey: {is: face down}}}]
script: [{special: Westvale Abbey, legal: no}]
