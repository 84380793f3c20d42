title: A Siege enters with its defense, and a chosen opponent protects it, who alone can block for it
rulings: [5rs32o, lss4md, gd5a4r, rk6dlw]
type: Siege
Alice: {hand: [$card], battlefield: [Free Giant]}
Bob: {battlefield: [Free Wall]}
Carol: {battlefield: [Free Wall]}
given: [cast]
script:
  - resolve: 1
  - {choose: Alice, refused: true}
  - choose: Carol
  - expect: {$card: {counters: {defense: $defense}}}
  - {do: Counter target triggered ability.}
  - attack: {Free Giant: $card}
  - {block: {Bob's Free Wall: Free Giant}, by: Bob, legal: no}
  - {block: {Carol's Free Wall: Free Giant}, by: Carol}
---
title: Any player but its protector may attack a battle, and its controller can't block for it
rulings: [lss4md, rk6dlw]
type: Siege
Alice: {battlefield: [$card, Free Wall]}
Bob: {battlefield: [Free Creature]}
Carol: {battlefield: [Free Creature]}
given: [{go_to: {turn: 2, step: main1}}]
script:
  - {attack: {Bob's Free Creature: $card}, legal: no}
  - go_to: {turn: 3, step: main1}
  - attack: {Carol's Free Creature: $card}
  - {block: {Free Wall: Carol's Free Creature}, by: Alice, legal: no}
---
title: A battle is "any target", and damage removes defense counters
rulings: [c6fguh, mqrebm]
type: Siege
script: [{do: This spell deals 2 damage to any target.}, {expect: {$card: {counters: {defense: $(defense - 2)}}}}]
---
title: A copy that enters has the printed defense
rulings: [gd5a4r]
type: Siege
Alice: {battlefield: [{card: $card, counters: {defense: 1}}]}
script: [{do: Create a token that's a copy of target permanent.}, {expect: {$card: {is: token, counters: {defense: $defense}}}}]
---
title: A Siege gets a new protector when its protector leaves, but not while it is attacked
rulings: [3z54lp]
type: Siege
Alice: {battlefield: [$card, Free Creature]}
Carol: {battlefield: [Free Wall]}
given: [{attack: {Free Creature: $card}}]
script:
  - concede: Bob
  - go_to: end_combat
  - expect: {$card: {counters: {defense: $(defense - 2)}}}
  - go_to: {turn: 2, step: main1}
  - {attack: {Free Wall: $card}, legal: no}
---
title: A protector who gains control of a Siege chooses another, and it leaves combat
rulings: [yndnro, idv4bx]
type: Siege
Alice: {battlefield: [$card, Free Creature]}
Bob: {battlefield: [Free Giant]}
given: [{attack: {Free Creature: $card}}]
script:
  - {do: Gain control of target permanent., by: Bob}
  - go_to: main2
  - expect: {$card: {counters: {defense: $defense}}}
  - go_to: {turn: 2, step: main1}
  - attack: {Free Giant: $card}
---
title: What stops being a battle is no longer attacked
rulings: [idv4bx]
type: Siege
Alice: {battlefield: [$card, Free Creature]}
given: [{attack: {Free Creature: $card}}]
script:
  - do: Target permanent becomes an enchantment until end of turn.
  - go_to: main2
  - expect: {$card: {counters: {defense: $defense}, damage: 0}, Bob: {life: 20}}
---
title: A battle that is a creature can't attack or block
rulings: [x6xlnb]
type: Siege
Bob: {battlefield: [Free Creature]}
given: [{do: Target permanent becomes a 3/3 creature in addition to its other types.}]
script:
  - {attack: $card, legal: no}
  - go_to: {turn: 2, step: main1}
  - attack: {Free Creature: Alice}
  - {block: {$card: Free Creature}, by: Alice, legal: no}
---
title: What becomes a copy of a Siege has no defense, and is put into the graveyard with no trigger
rulings: [3gscds, zgmn2u, chug3z]
type: Siege
Alice: {battlefield: [Free Artifact]}
script:
  - {do: Target artifact becomes a copy of target battle., targets: [Free Artifact, $card]}
  - expect: {Free Artifact: {zone: graveyard}, stack: 0}
---
title: A defeated Siege stays until its ability resolves, and is then exiled and cast transformed
rulings: [in7tks, zgmn2u]
type: Siege
script:
  - do: This spell deals 20 damage to any target.
  - expect: {$card: {counters: {defense: 0}}, stack: [$card]}
  - resolve: 1
  - expect: {$back: {zone: stack, is_not: battle}}
---
title: A single-faced copy of a Siege that is defeated stays in exile
rulings: [ylwkgi]
type: Siege
Alice: {battlefield: [$card, {card: Free Artifact, counters: {defense: 1}}]}
script:
  - {do: Target artifact becomes a copy of target battle., targets: [Free Artifact, $card]}
  - {do: This spell deals 1 damage to any target., targets: Free Artifact}
  - resolve: 1
  - expect: {Free Artifact: {zone: exile}, stack: 0}
---
title: An attacker that becomes a battle as well is removed from combat
rulings: [x6xlnb, chug3z]
type: Siege
Alice: {battlefield: [$card, {card: Free Creature, counters: {defense: 1}}]}
given: [{attack: {Free Creature: Bob}}]
script:
  - {do: "Target creature becomes a copy of target battle, except it's a 2/2 creature in addition to its other types.", targets: [Free Creature, $card]}
  - expect: {Free Creature: {is: [battle, creature], is_not: attacking}}
---
title: What becomes a copy of a Siege, and has defense counters, gets the protector that its controller chooses
rulings: [chug3z]
type: Siege
Alice: {battlefield: [$card, {card: Free Artifact, counters: {defense: 5}}, Free Creature]}
Carol: {battlefield: [Free Wall]}
script:
  - {do: Target artifact becomes a copy of target battle., targets: [Free Artifact, $card]}
  - choose: Carol
  - attack: {Free Creature: Free Artifact}
  - block: {Free Wall: Free Creature}
