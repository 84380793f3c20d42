title: 101.4 (1) Each player picks a creature, and then they all die together
cards:
  - name: Death Watcher
    cost: "{1}"
    type: Enchantment
    text: Whenever a creature dies, you gain 3 life.
players:
  Alice: {battlefield: [Blood Artist, Runeclaw Bear], hand: [Innocent Blood], mana: B}
  Bob: {battlefield: [Death Watcher, {card: Blood Artist, as: his}]}
  Carol: {battlefield: [Gray Ogre, Hill Giant]}
script:
  - cast: Innocent Blood
  - choose: Runeclaw Bear
  - {choose: Hill Giant, by: Carol}
  - resolve: 1
  - expect:
      stack: 9
      Alice: {graveyard: {Runeclaw Bear: 1}}
      Bob: {graveyard: {his: 1}}
      Carol: {graveyard: {Hill Giant: 1}}
---
title: Each player saves a different permanent of another's
players:
  Alice: {battlefield: [Grizzly Bears, Sol Ring, 3 Wastes, 2 Plains], hand: [Fortunate Few]}
  Bob: {battlefield: [Hill Giant, Craw Wurm, Darksteel Citadel]}
  Carol: {battlefield: [Ornithopter]}
script:
  - cast: Fortunate Few
  - choose: Hill Giant
  - {choose: Hill Giant, by: Bob, refused: true}
  - {choose: Grizzly Bears, by: Bob}
  - {choose: Grizzly Bears, by: Carol, refused: true}
  - {choose: Craw Wurm, by: Carol}
  - resolve: all
  - expect: {Alice: {graveyard: {Sol Ring: 1, Grizzly Bears: 0}}, Bob: {graveyard: 0}, Carol: {graveyard: 1}}
---
title: Each player's choice is for their own creatures
players:
  Alice: {battlefield: [7 Plains], hand: [Archangel of Strife]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Archangel of Strife
  - choose: {option: war}
  - {choose: {option: peace}, by: Bob}
  - resolve: all
  - expect: {Archangel of Strife: {pt: 9/6}, Grizzly Bears: {pt: 2/5}}
---
title: Each player spares one creature
players:
  Alice: {battlefield: [4 Plains, 2 Grizzly Bears], hand: [Divine Reckoning]}
  Bob: {battlefield: [Hill Giant, Craw Wurm]}
script:
  - cast: Divine Reckoning
  - {choose: Craw Wurm, by: Bob}
  - resolve: all
  - expect: {Alice: {battlefield: {Grizzly Bears: 1}}, Bob: {battlefield: {Craw Wurm: 1, Hill Giant: 0}}}
---
title: Players choose in turn and lose together
players:
  Alice: {battlefield: [Grizzly Bears, 2 Swamp], hand: [Smallpox], life: 1}
  Bob: {battlefield: [Grizzly Bears], life: 1}
  Carol: {battlefield: [Grizzly Bears], life: 1}
script:
  - cast: Smallpox
  - resolve: all
  - expect: {winner: draw}
---
title: Each player in turn may pay, and the total counts
players:
  Alice: {hand: [Minds Aglow], mana: UUU}
  Bob: {battlefield: [Island]}
script:
  - cast: Minds Aglow
  - choose: 2
  - {choose: 1, by: Bob}
  - resolve: all
  - expect: {Alice: {hand: 3}, Bob: {hand: 3}}
---
title: What any opponent may sacrifice is sacrificed at once
players:
  Alice: {battlefield: [Innocent Traveler]}
  Bob: {battlefield: [Blood Artist]}
  Carol: {battlefield: [Grizzly Bears]}
script:
  - go_to: {turn: 4, step: upkeep}
  - resolve: 1
  - {choose: yes, by: Bob}
  - {choose: yes, by: Carol}
  - expect: {stack: 2, Innocent Traveler: {pt: 1/3}}
---
title: The lands that the players find for Natural Balance enter at once
players:
  Alice: {battlefield: [2 Forest], hand: [Natural Balance], mana: GGGG}
  Bob: {battlefield: [2 Island, "Archaeomancer's Map"]}
script:
  - {cast: Natural Balance}
  - resolve: 1
  - expect: {stack: 0}
