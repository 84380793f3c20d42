title: Annihilator hits the controller of an attacked planeswalker
players:
  Alice: {battlefield: [Ulamog's Crusher]}
  Bob: {battlefield: [Grizzly Bears]}
  Carol: {battlefield: [Jace Beleren, Grizzly Bears, Ornithopter]}
script:
  - attack: {Ulamog's Crusher: Jace Beleren}
  - {choose: [Carol's Grizzly Bears, Ornithopter], by: Carol}
  - resolve: all
  - expect: {Carol: {graveyard: 2}, Bob: {graveyard: 0}}
