title: Each opponent faces a villainous choice, and may pick the impossible
players:
  Alice: {battlefield: [The Dalek Emperor]}
  Bob: {}
  Carol: {battlefield: [Grizzly Bears]}
script:
  - go_to: begin_combat
  - {choose: {option: sacrifices}, by: Bob}
  - {choose: {option: create}, by: Carol}
  - resolve: all
  - expect: {Alice: {battlefield: 2}, Carol: {battlefield: 1}}
