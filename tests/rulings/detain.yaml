title: A detained permanent's static and triggered abilities still work
rulings: [br2olf]
ability: detain
cards:
  - {name: Captain, type: Creature — Soldier, pt: 1/1,
     text: "{0}: You gain 1 life.\nCreatures you control get +0/+5.\nWhenever a player casts a spell, you gain 1 life."}
Bob: {battlefield: [{card: Captain, as: Aim}]}
given: [use, resolve, {activate: Captain, by: Bob, legal: no}]
script: [{cast: Free Instant}, {expect: {Captain: {pt: 1/6}, stack: [Captain, Free Instant]}}]
