title: Populating with no creature token does nothing
rulings: [muqd7q]
ability: [populate, not create|"|sacrifice]
Alice: {battlefield: [{token: Treasure}, Free Wall]}
Bob: {battlefield: [{token: 1/1 green Elf creature}]}
given: [use, uncover]
script: [{resolve: 1}, {expect: {Alice: {battlefield: {Elf: 0, Treasure: 1, Free Wall: 1}}}}]
---
title: Populating copies the token chosen as it resolves, shroud or not, and none of what has happened to it
rulings: [eybiqz, pifk6c, 5vuek7]
ability: [populate, not "|X times|destroy all|tapped|sacrifice|this turn]
text: not get \+
Alice:
  battlefield:
    - {token: 1/1 green Elf creature}
    - {token: 2/3 red Ox creature with shroud, tapped: true, counters: {+1/+1: 1}}
given: [{do: Each creature you control becomes blue until end of turn.}, use, uncover]
script:
  - resolve: 1
  - choose: Ox
  - expect: {Ox: {pt: 2/3, colors: R, tapped: false, has: shroud}}
---
title: Populating a token copy gives what it copies, which enters as that does
rulings: [n53fjh, k7v7st]
ability: [populate, not "|X times|destroy all|sacrifice|this turn]
cards:
  - {name: Sapling, type: Creature — Plant, pt: 1/1,
     text: "This creature enters with a charge counter on it.\nWhen this creature enters, you get an experience counter."}
Alice: {exile: [Sapling]}
given: [{do: Create a token that's a copy of target exiled card., targets: Sapling}, resolve, {do: Remove all counters from all creatures.}, use, uncover]
script:
  - resolve: 1
  - choose: Sapling
  - expect: {Sapling: {counters: {charge: 1}}}
  - on_stack: {experience: 1}
