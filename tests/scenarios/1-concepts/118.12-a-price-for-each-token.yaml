title: When Satya's token is doubled, one may be paid for and the other sacrificed
players:
  Alice: {battlefield: ["Satya, Aetherflux Genius", Grizzly Bears, Parallel Lives]}
  Bob: {}
script:
  - attack: ["Satya, Aetherflux Genius"]
  - go_to: end
  - resolve: all
  - choose: yes
  - expect: {Alice: {battlefield: {Grizzly Bears: 2}, counters: {energy: 0}}, events: {died: 1}}
