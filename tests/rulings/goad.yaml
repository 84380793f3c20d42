title: A goaded creature must attack another player, even with no abilities, and again in another combat
rulings: [jd62w5, bh3h4s, mwjjqa]
ability: [goad, not is goaded|"]
props: false
Bob: {battlefield: [{card: Free Wall, as: Aim}]}
Carol: {battlefield: [Free Walker]}
given:
  - use
  - resolve
  - go_to: {turn: 2, step: main1}
  - {attack: [], legal: no}
script:
  - {do: Target creature loses all abilities., targets: Free Wall}
  - {attack: [], legal: no}
  - {attack: {Free Wall: Alice}, legal: no}
  - {attack: {Free Wall: Free Walker}, legal: no}
  - attack: {Free Wall: Carol}
  - go_to: main2
  - {do: "Untap all creatures. After this phase, there is an additional combat phase.", by: Bob}
  - {attack: [], legal: no}
---
title: A goaded creature need not attack if it is tapped, or if attacking has a cost
rulings: [brttl5]
ability: [goad, not is goaded|"]
props: false
cards: [{name: Toll, type: Enchantment, text: "Creatures can't attack you unless their controller pays {1} for each creature they control that's attacking you."}]
Alice: {graveyard: [Toll]}
Bob: {battlefield: [{card: Free Wall, as: Aim}, Wastes]}
given: [use, resolve, {go_to: {turn: 2, step: main1}}, {attack: [], legal: no}]
script:
  - {do: Tap target creature., targets: Free Wall}
  - {attack: [], legal: yes}
  - {do: Untap target creature., targets: Free Wall}
  - {do: Return target card from your graveyard to the battlefield., targets: Toll}
  - attack: []
---
title: A creature goaded by each opponent attacks any of them, and no planeswalker
rulings: [wwo5p3]
ability: [goad, not is goaded|"]
props: false
Bob: {battlefield: [{card: Free Wall, as: Aim}]}
Carol: {battlefield: [Free Walker]}
given: [use, resolve, {go_to: {turn: 2, step: main1}}, {attack: [], legal: no}]
script:
  - {do: Goad target creature., targets: Free Wall, by: Carol}
  - {attack: {Free Wall: Free Walker}, legal: no}
  - {attack: {Free Wall: Alice}, legal: yes}
  - attack: {Free Wall: Carol}
---
title: An Aura's goad is no ability of the creature, which must attack another player in each combat
rulings: [jd62w5, bh3h4s, mwjjqa]
type: Aura
text: ^Enchanted creature .*is goaded
Alice: {battlefield: [{card: $card, attached_to: Free Wall}]}
Bob: {battlefield: [Free Wall]}
Carol: {battlefield: [Free Walker]}
props: false
given: [{go_to: {turn: 2, step: main1}}, {do: All creatures lose all abilities.}]
script:
  - {attack: [], legal: no}
  - {attack: {Free Wall: Alice}, legal: no}
  - {attack: {Free Wall: Free Walker}, legal: no}
  - attack: {Free Wall: Carol}
  - go_to: main2
  - {do: "Untap all creatures. After this phase, there is an additional combat phase.", by: Bob}
  - {attack: [], legal: no}
---
title: A goaded creature that can attack no other player attacks a planeswalker or whoever goaded it
rulings: [mwjjqa]
ability: [goad, not is goaded|"]
props: false
cards: [{name: Sanctuary, type: Enchantment, text: Creatures can't attack you.}]
Bob: {battlefield: [{card: Free Wall, as: Aim}]}
Carol: {battlefield: [Free Walker, Sanctuary]}
given: [use, resolve, {go_to: {turn: 2, step: main1}}, {attack: [], legal: no}]
script: [{attack: {Free Wall: Free Walker}, legal: yes}, {attack: {Free Wall: Alice}}]
---
title: A goaded creature must attack for whoever takes it, once it is able to
rulings: [bh3h4s, brttl5]
ability: [goad, not is goaded|"]
props: false
Bob: {battlefield: [{card: Free Wall, as: Aim}]}
Carol: {}
given: [use, resolve, {go_to: {turn: 2, step: main1}}, {attack: [], legal: no}, {go_to: {turn: 3, step: main1}}]
script:
  - {do: Gain control of target creature. Untap it., targets: Free Wall, by: Carol}
  - {attack: [], legal: yes}
  - {do: Target creature gains haste until end of turn., targets: Free Wall}
  - {attack: [], legal: no}
  - attack: {Free Wall: Bob}
