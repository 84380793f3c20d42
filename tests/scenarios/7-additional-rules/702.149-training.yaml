title: Training needs a stronger attacker beside it
players:
  Alice: {battlefield: [Apprentice Sharpshooter, Llanowar Elves, Grizzly Bears]}
  Bob: {}
script:
  - attack: [Apprentice Sharpshooter, Llanowar Elves]
  - expect: {stack: 0}
  - go_to: {turn: 3, step: main1}
  - attack: [Apprentice Sharpshooter, Grizzly Bears]
  - resolve: all
  - expect: {Apprentice Sharpshooter: {pt: 2/5}}
