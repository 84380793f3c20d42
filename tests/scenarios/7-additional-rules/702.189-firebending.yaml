title: Firebending mana lasts through combat and no longer
players:
  Alice: {battlefield: [Fire Sages]}
  Bob: {}
script:
  - attack: [Fire Sages]
  - resolve: all
  - go_to: end_combat
  - expect: {Alice: {mana: R}}
  - go_to: main2
  - expect: {Alice: {mana: ""}}
