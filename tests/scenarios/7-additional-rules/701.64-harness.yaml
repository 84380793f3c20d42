title: A harnessed permanent gains its last ability
players:
  Alice: {battlefield: [The Soul Stone, Grizzly Bears, 6 Wastes, Swamp], graveyard: [Craw Wurm]}
  Bob: {}
script:
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {graveyard: 1}}
  - {activate: The Soul Stone, ability: 2}
  - resolve: all
  - go_to: {turn: 5, step: main1}
  - expect: {Alice: {battlefield: {Craw Wurm: 1}}}
