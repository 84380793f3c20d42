title: Mentor teaches a weaker attacker
players:
  Alice: {battlefield: [Hammer Dropper, Grizzly Bears, Craw Wurm]}
  Bob: {}
script:
  - attack: [Hammer Dropper, Grizzly Bears, Craw Wurm]
  - {choose: Craw Wurm, refused: true}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 3/3}}
