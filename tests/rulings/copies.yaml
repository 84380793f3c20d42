title: A spell's copy has its mode, X and kicker, may have a new target, is not cast, and resolves first
rulings: [dovuag, rrok7l, xaxbt5, ijbft5, 5ayr63, q43wk4, cs72cs, bbltbc, lb4xn6]
ability: copy target [^.]*spell.*new targets
props: false
Alice: {battlefield: [Grizzly Bears, Hill Giant]}
Bob: {battlefield: [Cast Watcher]}
cards:
  - name: Model
    type: Instant — Lesson Adventure
    cost: "{X}{R}"
    text: "Kicker {1}\nChoose one —\n• You lose 5 life.\n• Put X charge counters on target creature. If this spell was kicked, you get an experience counter."
let: {paid: [kicker], size: 1, kicks: 1}
given: [{cast: Model, with: $paid, x: $size, modes: [2], targets: [Grizzly Bears]}, {resolve: 1}, use, uncover]
script:
  - mark
  - resolve: 1
  - choose: Hill Giant
  - resolve: 1
  - expect: {Hill Giant: {counters: {charge: $size}}, Grizzly Bears: {counters: {charge: 0}}}
  - change: {Alice: {experience: $kicks, life: 0}, Bob: {poison: 0}}
control: {let: {paid: [], size: 1}, script: [{resolve: 1}, {on_stack: {spells: 2}}]}
---
title: A copy that a trigger makes has the spell's mode, X and kicker, and may have a new target
rulings: [dovuag, rrok7l, xaxbt5, ijbft5, 5ayr63, q43wk4, cs72cs, lb4xn6]
ability: Whenever you cast [^.]*copy (it|that spell).*new targets
props: false
Alice: {battlefield: [Grizzly Bears, Hill Giant]}
Bob: {battlefield: [Cast Watcher]}
cards:
  - name: Model
    type: Instant — Lesson Adventure
    cost: "{X}{R}"
    text: "Kicker {1}\nChoose one —\n• You lose 5 life.\n• Put X charge counters on target creature. If this spell was kicked, you get an experience counter."
given: [{cast: Model, with: kicker, x: 2, modes: [2], targets: [Grizzly Bears]}]
script:
  - resolve
  - choose: Hill Giant
  - expect: {Hill Giant: {counters: {charge: 2}}, Grizzly Bears: {counters: {charge: 2}}}
  - change: {Alice: {experience: 2, life: 0}, Bob: {poison: 1}}
control: {script: [{resolve: 2}, {on_stack: {spells: 2}}]}
---
title: A copy that a delayed trigger makes has the spell's mode, X and kicker, and may have a new target
rulings: [dovuag, rrok7l, xaxbt5, ijbft5, 5ayr63, q43wk4, cs72cs, lb4xn6]
ability: When you next cast [^.]*copy (it|that spell).*new targets
props: false
Alice: {battlefield: [Grizzly Bears, Hill Giant]}
Bob: {battlefield: [Cast Watcher]}
cards:
  - name: Model
    type: Instant — Lesson Adventure
    cost: "{X}{R}"
    text: "Kicker {1}\nChoose one —\n• You lose 5 life.\n• Put X charge counters on target creature. If this spell was kicked, you get an experience counter."
given: [use, resolve, {cast: Model, with: kicker, x: 2, modes: [2], targets: [Grizzly Bears]}]
script:
  - resolve
  - choose: Hill Giant
  - expect: {Hill Giant: {counters: {charge: 2}}, Grizzly Bears: {counters: {charge: 2}}}
  - change: {Alice: {experience: 2, life: 0}, Bob: {poison: 1}}
control: {script: [{resolve: 2}, {on_stack: {spells: 2}}]}
---
title: A copy that is made for each other creature was kicked if the spell was
rulings: [q43wk4, cs72cs]
ability: targets only (this creature|\w+), .*cop(y|ies) that spell for each other
props: false
Alice: {battlefield: [$card, Hill Giant]}
cards: [{name: Model, type: Instant, cost: "{R}", text: "Kicker {1}\nUntap target creature. If this spell was kicked, you get an experience counter."}]
script: [{cast: Model, with: kicker, targets: [$card]}, resolve, {change: {Alice: {experience: 2}}}]
---
title: A copy of a creature has X as 0, and its abilities about entering work
rulings: [ktnnbs, ekr6vu, 7w7zee, qrlcgf, mgmuho]
ability: token that's a copy of|tokens that are copies of|enter (tapped )?as a copy of
props: false
Alice: {hand: [Prop 1], graveyard: [Prop 1]}
cards:
  - name: Prop 1
    type: Artifact Creature — Golem
    cost: "{X}{1}"
    pt: 4/4
    text: "This creature enters with X charge counters on it.\nThis creature enters with an oil counter on it.\nWhen this creature enters, you get an experience counter."
given: [{cast: Prop 1, from: hand, x: 3}, resolve, {expect: {anyone: {battlefield: {Prop 1: 1}}}}, use]
script:
  - {resolve: all, mana: WUBRGCC}
  - choose: yes
  - expect: {Prop 1: {counters: {charge: 0, oil: 1}}}
  - change: {Alice: {experience: 1}}
strict: false
control: {script: [{resolve: all, mana: WUBRGCC}, {choose: yes}, {expect: {anyone: {battlefield: {Prop 1: 2}}}}]}
---
title: A token copy of a creature that is itself a copy is what that one copied
rulings: [dxz3dy]
ability: token that's a copy of
props: false
Alice: {battlefield: [Prop 1]}
Bob: {battlefield: [Serra Angel]}
cards: [{name: Prop 1, type: Artifact Creature — Golem, pt: 4/4}]
given: [{do: Target artifact becomes a copy of target Angel., targets: [Prop 1, Serra Angel]}, use]
script: [resolve, {expect: {Alice: {battlefield: {Serra Angel: 2}}}}]
control: {given: [use], script: [resolve, {expect: {Alice: {battlefield: {Prop 1: 2}}}}]}
