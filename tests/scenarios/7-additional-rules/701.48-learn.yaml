title: Learning fetches a Lesson, or rummages
players:
  Alice:
    battlefield: [4 Wastes, 2 Island]
    hand: [2 Pop Quiz]
    sideboard: [Environmental Sciences, Lightning Bolt]
  Bob: {}
script:
  - cast: Pop Quiz
  - choose: no
  - choose: yes
  - resolve: all
  - expect: {Alice: {hand: {Environmental Sciences: 1}}}
  - cast: Pop Quiz
  - choose: yes
  - choose: Environmental Sciences
  - resolve: all
  - expect: {Alice: {hand: 3, graveyard: 3}}
