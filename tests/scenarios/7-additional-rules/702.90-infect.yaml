title: Infect and wither deal damage as counters
players:
  Alice: {battlefield: [Cystbearer, Harvest Gwyllion]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - attack: [Cystbearer, Harvest Gwyllion]
  - block: {Craw Wurm: Harvest Gwyllion}
  - go_to: main2
  - expect: {Bob: {life: 20, counters: {poison: 2}}, Craw Wurm: {pt: 4/2, damage: 0}}
