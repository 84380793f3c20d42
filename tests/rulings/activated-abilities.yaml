title: A keyword such as equip is an activated ability, which can be forbidden
rulings: [wcxqj7, 5vp4ic]
ability: activated abilities .*can't be activated
text: not chosen name|this turn
cards: [{name: Pump, type: Artifact Creature — Golem, pt: 1/9, text: "Outlast {0}"}]
Bob: {battlefield: [Pump]}
Alice: {hand: [$card]}
props: false
given: [cast, resolve, {go_to: {turn: 2, step: main1}}]
script: [{activate: Pump, by: Bob, legal: no}]
control: {given: [{go_to: {turn: 2, step: main1}}], script: [{activate: Pump, by: Bob}]}
---
title: A keyword such as equip is an activated ability, which can be countered
rulings: [wcxqj7, 5vp4ic]
ability: counter target activated ability
cards: [{name: Snow Field, type: Snow Land}]
Alice: {battlefield: [Free Equipment, Free Wall, 4 Snow Field]}
props: false
given: [{activate: Free Equipment, targets: Free Wall}]
script: [use, resolve, {expect: {Free Equipment: {attached_to: none}}}]
---
title: '"Before attackers are declared" means before those of the turn''s first combat'
rulings: [hztvrl]
ability: before attackers are declared
Alice: {battlefield: [Free Wall]}
given: [{go_to: begin_combat}, {use: $card, legal: yes}, {attack: Free Wall}, {go_to: main2}]
script:
  - do: After this phase, there is an additional combat phase.
  - go_to: begin_combat
  - expect: {turn: 1}
  - {use: $card, legal: no}
---
title: Its caster has priority as it enters, and can activate it as a sorcery before anyone else acts
rulings: [gam4ic]
ability: Activate only as a sorcery
text: not ^When|"
Alice: {hand: [$card]}
given: [cast, {resolve: 1}]
script: [{expect: {priority: Alice, stack: 0}}, use]
---
title: New creatures, and the card itself, can be tapped for a cost that has no {T}
rulings: [vl3mb3]
ability: ^Tap (?P<n>\w+) untapped \w+ you control
Alice: {battlefield: [{card: $card, new: true}, {card: Free Changeling, new: true, count: $(n - 1)}]}
props: false
Bob: {battlefield: [Free Creature]}
given: [{do: Tap target creature. Untap it.}]
script: [use, {expect: {$card: {tapped: true}}}]
control: {Alice: {battlefield: [$card, 5 Free Changeling]}, script: [use]}
