title: Druid of Purification destroys once what two players chose
players:
  Alice: {battlefield: [{card: Druid of Purification, entering: true}]}
  Bob: {battlefield: [Sol Ring, Welding Jar, Mind Stone]}
  Carol: {}
script:
  - {activate: Welding Jar, targets: [Sol Ring], by: Bob}
  - resolve: all
  - choose: [Sol Ring]
  - {choose: [], by: Bob}
  - {choose: [Sol Ring], by: Carol}
  - expect: {Bob: {battlefield: {Sol Ring: 1, Mind Stone: 1}}}
---
title: Rejoin the Fight has each opponent choose a card that the others have not
players:
  Alice: {battlefield: [6 Swamp], hand: [Rejoin the Fight], graveyard: [Grizzly Bears, Hill Giant]}
  Bob: {}
  Carol: {}
script:
  - cast: Rejoin the Fight
  - resolve: all
  - {choose: [Grizzly Bears], by: Bob}
  - expect: {Alice: {battlefield: {Grizzly Bears: 1, Hill Giant: 1}}}
---
title: Eureka's permanents enter one by one, and a player who passed may join in again
players:
  Alice: {battlefield: [4 Forest], hand: [Eureka, Grizzly Bears]}
  Bob: {hand: [Soul Warden, Hill Giant]}
script:
  - cast: Eureka
  - resolve: all
  - choose: []
  - {choose: [Soul Warden], by: Bob}
  - choose: [Grizzly Bears]
  - expect: {Bob: {life: 22, hand: 0}, Alice: {hand: 0}}
---
title: Aminatou passes everything one seat round, all at once
players:
  Alice: {battlefield: [{card: "Aminatou, the Fateshifter", counters: {loyalty: 7}}, Sol Ring]}
  Bob: {battlefield: [Grizzly Bears, Forest]}
  Carol: {battlefield: [Hill Giant]}
script:
  - {activate: "Aminatou, the Fateshifter", ability: 3}
  - resolve: all
  - choose: {option: left}
  - expect:
      Grizzly Bears: {controller: Alice}
      Hill Giant: {controller: Bob}
      Sol Ring: {controller: Carol}
      Forest: {controller: Bob}
---
title: Pramikon leaves each player one neighbor to attack
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [{card: "Pramikon, Sky Rampart", choices: [{option: right}]}]}
  Carol: {}
script:
  - {attack: {Grizzly Bears: Bob}, refused: true}
  - attack: {Grizzly Bears: Carol}
---
title: Virtus's Maneuver may make an opponent a friend
players:
  Alice: {battlefield: [3 Swamp, Savannah Lions], hand: ["Virtus's Maneuver"], graveyard: [Serra Angel]}
  Bob: {battlefield: [Grizzly Bears], graveyard: [Hill Giant]}
script:
  - cast: "Virtus's Maneuver"
  - resolve: all
  - choose: {option: foe}
  - choose: {option: friend}
  - expect: {Alice: {hand: 0, battlefield: 3}, Bob: {hand: {Hill Giant: 1}, battlefield: 1}}
---
title: Illicit Auction goes round until a bid stands, and a player who passed may bid later
players:
  Alice: {battlefield: [5 Mountain, Serra Angel], hand: [Illicit Auction]}
  Bob: {}
  Carol: {}
script:
  - {cast: Illicit Auction, targets: [Serra Angel]}
  - resolve: all
  - {choose: no, by: Bob}
  - {choose: yes, by: Carol}
  - {choose: 3, by: Carol}
  - choose: no
  - {choose: yes, by: Bob}
  - {choose: 7, by: Bob}
  - expect: {Serra Angel: {controller: Bob}, Bob: {life: 13}, Carol: {life: 20}}
---
title: Mages' Contest counters a spell for 1 life if nobody tops that
players:
  Alice: {battlefield: [Mountain], hand: [Shock]}
  Bob: {battlefield: [3 Mountain], hand: ["Mages' Contest"]}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: "Mages' Contest", targets: [Shock], by: Bob}
  - resolve: all
  - choose: no
  - expect: {Bob: {life: 19}}
---
title: Master of Predicaments casts the card only after a wrong guess
players:
  Alice: {battlefield: [Master of Predicaments], hand: [Serra Angel]}
  Bob: {}
script:
  - attack: [Master of Predicaments]
  - go_to: main2
  - {choose: {option: it is so}, by: Bob}
  - expect: {Alice: {hand: 1}}
  - go_to: {turn: 3, step: main1}
  - attack: [Master of Predicaments]
  - go_to: main2
  - choose: [Serra Angel]
  - {choose: {option: it is not}, by: Bob}
  - expect: {Alice: {battlefield: {Serra Angel: 1}}}
