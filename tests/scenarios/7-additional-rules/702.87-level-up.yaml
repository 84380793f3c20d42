title: Level up is at sorcery speed, and level counters are no Class levels
players:
  Alice: {battlefield: [Student of Warfare, {card: Ranger Class, counters: {level: 3}}, 2 Plains]}
  Bob: {}
script:
  - activate: Student of Warfare
  - {activate: Student of Warfare, refused: true}
  - resolve: all
  - expect: {Student of Warfare: {counters: {level: 1}}}
  - attack: [Student of Warfare]
  - expect: {stack: 0}
