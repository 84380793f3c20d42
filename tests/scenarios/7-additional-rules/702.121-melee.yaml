title: Melee counts the opponents attacked
players:
  Alice: {battlefield: [Wings of the Guard, Grizzly Bears]}
  Bob: {}
  Carol: {}
script:
  - attack: {Wings of the Guard: Bob, Grizzly Bears: Carol}
  - resolve: all
  - expect: {Wings of the Guard: {pt: 3/3}, cites: ["702.121"]}
