title: Blight may kill the creature that pays it
players:
  Alice: {battlefield: [Gristle Glutton, Llanowar Elves], hand: [Forest]}
  Bob: {}
script:
  - activate: Gristle Glutton
  - choose: Llanowar Elves
  - resolve: all
  - expect: {Alice: {graveyard: 2, hand: 1}}
---
title: The blighted creature is the one that was chosen
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Blight 1. The blighted creature gains flying until end of turn.
players:
  Alice: {battlefield: [Workbench, Grizzly Bears, Hill Giant]}
  Bob: {}
script:
  - {activate: Workbench}
  - resolve: all
  - choose: Hill Giant
  - expect: {Hill Giant: {pt: 2/2, has: [flying]}}
---
title: With no creature that can take the counters, blighting can't be chosen
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: You may blight 1. If you do, you gain 1 life.
players:
  Alice: {battlefield: [Workbench, Solemnity, Hill Giant]}
  Bob: {}
script:
  - {activate: Workbench}
  - resolve: all
  - expect: {Alice: {life: 20}}
---
title: A player blights even if no counter can be put on
cards:
  - {name: Rot, cost: "{0}", type: Sorcery, text: "Blight 2."}
  - {name: Watcher, cost: "{0}", type: Enchantment, text: "Whenever you blight, you gain 3 life."}
players:
  Alice: {battlefield: [Watcher, Solemnity, Hill Giant], hand: [Rot]}
  Bob: {}
script:
  - cast: Rot
  - resolve: all
  - expect: {Alice: {life: 23}, Hill Giant: {pt: 3/3}}
---
title: A player who must blight can't pick a creature that can't get the counters
players:
  Alice: {mana: BBGG, hand: [High Perfect Morcant]}
  Bob: {battlefield: [Tatterkite, Hill Giant]}
script:
  - cast: High Perfect Morcant
  - resolve: all
  - {choose: Tatterkite, by: Bob, refused: true}
  - expect: {Hill Giant: {pt: 2/2}}
