title: Undaunted counts the opponents
players:
  Alice: {battlefield: [4 Wastes, Plains], hand: [Sublime Exhalation]}
  Bob: {}
  Carol: {battlefield: [Grizzly Bears]}
script:
  - cast: Sublime Exhalation
  - resolve: all
  - expect: {Carol: {graveyard: 1}}
