title: With a blocker that has banding, its player says whether damage goes as though unblocked
players:
  Alice: {battlefield: [Siege Behemoth]}
  Bob: {battlefield: [Benalish Hero]}
script:
  - attack: [Siege Behemoth]
  - block: {Benalish Hero: Siege Behemoth}
  - {choose: no, by: Bob}
  - go_to: end_combat
  - expect: {Bob: {life: 20, graveyard: {Benalish Hero: 1}}}
