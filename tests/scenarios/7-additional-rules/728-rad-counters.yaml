title: Rad counters mill, and nonland cards cost life and counters
players:
  Alice: {battlefield: [Glowing One]}
  Bob: {library: [Forest, Shock, Forest, Opt, Forest]}
script:
  - attack: [Glowing One]
  - go_to: {turn: 2, step: begin_combat}
  - expect: {Bob: {life: 16, graveyard: 4, counters: {rad: 2}}, cites: ["728.1"]}
