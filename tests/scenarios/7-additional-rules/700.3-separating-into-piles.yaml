title: Fortune's Favor shows only its face-up pile, and its controller picks
players:
  Alice: {battlefield: [4 Island], hand: ["Fortune's Favor"], library: [Shock, Opt, Forest, Swamp]}
  Bob: {}
script:
  - {cast: "Fortune's Favor", targets: [Bob]}
  - resolve: all
  - {choose: [Shock], by: Bob}
  - choose: {option: second pile}
  - expect: {Alice: {hand: {Opt: 1, Forest: 1, Swamp: 1}, graveyard: {Shock: 1}}, cites: ["700.3"]}
---
title: Curator of Destinies keeps a face-down pile unseen, even in the hand
players:
  Alice:
    battlefield: [{card: Curator of Destinies, entering: true}]
    library: [Shock, Opt, Forest, Swamp, Plains]
  Bob: {}
script:
  - resolve: all
  - choose: [Shock, Opt]
  - {choose: {option: first pile}, by: Bob}
  - expect: {Alice: {hand: 2, graveyard: 3}, Shock: {zone: hand, seen_by: [Alice]}}
---
title: Make an Example has its controller pick a pile of each opponent's, which may be empty
players:
  Alice: {battlefield: [4 Swamp, Savannah Lions], hand: [Make an Example]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
  Carol: {battlefield: [Serra Angel]}
script:
  - cast: Make an Example
  - resolve: all
  - {choose: [Grizzly Bears], by: Bob}
  - {choose: [Serra Angel], by: Carol}
  - choose: {option: second pile}
  - choose: {option: second pile}
  - expect: {Bob: {graveyard: {Hill Giant: 1}, battlefield: 1}, Carol: {battlefield: 1}}
---
title: Whims of the Fates picks one of each player's three piles at random
players:
  Alice: {battlefield: [6 Mountain], hand: [Whims of the Fates]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant, Forest]}
script:
  - cast: Whims of the Fates
  - resolve: all
  - choose: []
  - choose: []
  - {choose: [Forest], by: Bob}
  - choose: {roll: 1}
  - {choose: {roll: 1}, by: Bob}
  - expect: {Alice: {battlefield: 6}, Bob: {battlefield: 2, graveyard: {Forest: 1}}}
---
title: Hostile Negotiations shows the pile that is turned face up
players:
  Alice:
    battlefield: [4 Swamp]
    hand: [Hostile Negotiations]
    library: [Shock, Opt, Forest, Island, Plains, Duress]
  Bob: {}
script:
  - cast: Hostile Negotiations
  - resolve: all
  - choose: {option: first pile}
  - {choose: {option: second pile}, by: Bob}
  - expect:
      Alice: {life: 17, hand: {Duress: 1}, graveyard: {Shock: 1}, exile: 0}
      Duress: {zone: hand, seen_by: [Alice]}
      cites: ["406.3"]
---
title: Ghastly Conscription hides from their owner which manifested card is which
players:
  Alice: {battlefield: [7 Swamp], hand: [Ghastly Conscription]}
  Bob: {graveyard: [{card: Grizzly Bears, as: bear}, Hill Giant, Shock]}
script:
  - {cast: Ghastly Conscription, targets: [Bob]}
  - resolve: all
  - expect:
      Alice: {battlefield: 9}
      Bob: {graveyard: 1}
      bear: {is: [face down], pt: 2/2, seen_by: [Alice]}
---
title: Parallel Thoughts gives a card of its pile in place of a draw
players:
  Alice: {battlefield: [5 Island], hand: [Parallel Thoughts], library: [7 Opt], filler: none}
  Bob: {}
script:
  - cast: Parallel Thoughts
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - choose: yes
  - expect: {Alice: {hand: {Opt: 1}, exile: 6, lost: false}}
---
title: Fight or Flight lets only the chosen pile attack
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant]}
  Bob: {battlefield: [Fight or Flight]}
script:
  - go_to: begin_combat
  - resolve: all
  - {choose: [Hill Giant], by: Bob}
  - choose: {option: second pile}
  - {attack: [Hill Giant], refused: true}
  - attack: [Grizzly Bears]
---
title: Brilliant Ultimatum plays one land and every spell of the chosen pile
players:
  Alice:
    battlefield: [2 Plains, 3 Island, 2 Swamp]
    hand: [Brilliant Ultimatum]
    library: [Forest, Mountain, Hill Giant, Grizzly Bears, Serra Angel]
  Bob: {}
script:
  - cast: Brilliant Ultimatum
  - resolve: all
  - {choose: [Serra Angel], by: Bob}
  - choose: {option: second pile}
  - expect: {Alice: {battlefield: 10, exile: 2}}
