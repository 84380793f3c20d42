title: Camel shields its band from Deserts, and no other attacker
players:
  Alice: {battlefield: [Camel, Grizzly Bears, Hill Giant]}
  Bob: {battlefield: [2 Desert]}
script:
  - attack: [Camel, Grizzly Bears, Hill Giant]
  - choose: [Grizzly Bears]
  - go_to: end_combat
  - {activate: Desert, ability: 2, by: Bob, targets: [Grizzly Bears]}
  - {activate: Desert, ability: 2, by: Bob, targets: [Hill Giant]}
  - resolve: all
  - expect: {Grizzly Bears: {damage: 0}, Hill Giant: {damage: 1}}
