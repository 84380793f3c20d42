title: Etali, Primal Storm casts any of the cards at once, and the others stay exiled for good
players:
  Alice: {battlefield: ["Etali, Primal Storm", 4 Mountain], library: [Grizzly Bears]}
  Bob: {library: [Divination]}
  Carol: {library: [Hill Giant]}
script:
  - attack: {"Etali, Primal Storm": Bob}
  - resolve: 1
  - choose: [Divination]
  - choose: [Grizzly Bears]
  - choose: []
  - expect: {stack: [Grizzly Bears, Divination]}
  - resolve: all
  - go_to: main2
  - {cast: Hill Giant, refused: true}
  - expect: {Alice: {hand: 2, battlefield: {Grizzly Bears: 1}}, Carol: {exile: 1}}
---
title: Etali, Primal Conqueror digs through each library, and X is 0
players:
  Alice: {battlefield: [7 Mountain], hand: ["Etali, Primal Conqueror"], library: [Forest, Hill Giant]}
  Bob: {library: [2 Island, Endless One]}
script:
  - cast: "Etali, Primal Conqueror"
  - resolve: all
  - expect:
      Alice: {battlefield: {Hill Giant: 1}, exile: {Forest: 1}}
      Bob: {exile: {Island: 2}, graveyard: {Endless One: 1}}
---
title: Etali, Primal Sickness gives as many poison counters as it deals damage
players:
  Alice: {battlefield: ["Etali, Primal Sickness"]}
  Bob: {battlefield: [Hill Giant]}
script:
  - attack: ["Etali, Primal Sickness"]
  - block: {Hill Giant: "Etali, Primal Sickness"}
  - go_to: main2
  - expect: {Bob: {life: 12, counters: {poison: 8}}}
---
title: Sunbird's Invocation counts the first spell's X, and its own spell resolves first
players:
  Alice:
    battlefield: [Sunbird's Invocation, 3 Mountain]
    hand: [Blaze]
    library: [Hill Giant, Divination, Forest, Grizzly Bears]
  Bob: {}
script:
  - {cast: Blaze, x: 2, targets: [Bob]}
  - resolve: 1
  - {choose: Hill Giant, refused: true}
  - choose: Divination
  - expect: {stack: [Divination, Blaze]}
  - resolve: all
  - expect: {Alice: {hand: {Grizzly Bears: 1, Wastes: 1}}}
---
title: Evercoat Ursine plays one of the cards that it hid
players:
  Alice:
    battlefield: [5 Forest, Fervor]
    hand: [Evercoat Ursine]
    library: [Hill Giant, 2 Island, Grizzly Bears]
  Bob: {}
script:
  - cast: Evercoat Ursine
  - resolve: all
  - attack: [Evercoat Ursine]
  - go_to: main2
  - expect: {Alice: {battlefield: {Hill Giant: 1, Grizzly Bears: 0}, exile: 1}}
