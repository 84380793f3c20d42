title: An opponent's spell is cast and then exiled
players:
  Alice: {battlefield: [2 Wastes, Island, Swamp], hand: [Halo Forager]}
  Bob: {graveyard: [Lightning Bolt]}
script:
  - cast: Halo Forager
  - choose: yes
  - choose: 1
  - choose: Lightning Bolt
  - choose: Bob
  - resolve: all
  - expect: {Bob: {life: 17, exile: 1}}
