title: A champion exiles one of its kind until it leaves, or else goes
players:
  Alice: {battlefield: [Air Elemental, 12 Wastes, 3 Island], hand: [2 Supreme Exemplar, Unsummon]}
  Bob: {}
script:
  - cast: Supreme Exemplar
  - resolve: all
  - expect: {Alice: {exile: {Air Elemental: 1}}}
  - {cast: Unsummon, targets: [Supreme Exemplar]}
  - resolve: all
  - expect: {Alice: {battlefield: {Air Elemental: 1}}}
  - cast: Supreme Exemplar
  - choose: no
  - resolve: all
  - expect: {Alice: {graveyard: {Supreme Exemplar: 1}}}
