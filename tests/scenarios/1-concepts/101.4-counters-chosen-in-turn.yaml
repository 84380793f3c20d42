title: For Agitator Ant each player who agrees picks a creature, which is then goaded
players:
  Alice: {battlefield: [Agitator Ant, Grizzly Bears]}
  Bob: {battlefield: [Hill Giant, Craw Wurm]}
  Carol: {battlefield: [Memnite]}
script:
  - go_to: end
  - resolve: all
  - choose: Grizzly Bears
  - {choose: Craw Wurm, by: Bob}
  - {choose: no, by: Carol}
  - expect: {Grizzly Bears: {pt: 4/4}, Craw Wurm: {pt: 8/6}, Hill Giant: {pt: 3/3}, Memnite: {pt: 1/1}}
  - go_to: {turn: 2, step: main2}
  - expect: {Carol: {life: 12}}
