title: One attacker on the right player obeys a player's requirement
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant]}
  Bob: {battlefield: [Trove of Temptation]}
  Carol: {}
script:
  - {attack: [], refused: "508.1d"}
  - {attack: {Grizzly Bears: Carol}, refused: "508.1d"}
  - attack: {Grizzly Bears: Carol, Hill Giant: Bob}
---
title: A player who must attack does so unasked, with one creature
players:
  Alice: {battlefield: [2 Grizzly Bears]}
  Bob: {battlefield: [Seeker of Slaanesh]}
script:
  - go_to: main2
  - expect: {Bob: {life: 18}}
---
title: A player who must attack need not pay to
players:
  Alice: {battlefield: [Grizzly Bears, 2 Forest]}
  Bob: {battlefield: [Seeker of Slaanesh, Propaganda]}
script:
  - attack: []
---
title: A creature that needs a green or black companion can't attack with a red one
players:
  Alice: {battlefield: [Scarred Puma, Hill Giant, Grizzly Bears]}
  Bob: {}
script:
  - {attack: [Scarred Puma, Hill Giant], refused: "508.1c"}
  - attack: [Scarred Puma, Grizzly Bears]
---
title: Those who took the card can't attack its giver in their next turn
start: end
players:
  Alice: {battlefield: [The Second Doctor]}
  Bob: {battlefield: [Grizzly Bears]}
  Carol: {battlefield: [Hill Giant]}
script:
  - {choose: yes, by: Bob}
  - {choose: no, by: Carol}
  - go_to: {turn: 2, step: main1}
  - {attack: {Grizzly Bears: Alice}, refused: "508.1c"}
  - attack: {Grizzly Bears: Carol}
  - go_to: {turn: 3, step: main1}
  - attack: {Hill Giant: Alice}
---
title: All the creatures of a player who took the counters are kept from attacking
start: upkeep
players:
  Alice: {battlefield: [Orzhov Advokist]}
  Bob: {battlefield: [Grizzly Bears, Runeclaw Bear]}
  Carol: {battlefield: [Hill Giant]}
script:
  - {choose: yes, by: Bob}
  - {choose: Grizzly Bears, by: Bob}
  - {choose: no, by: Carol}
  - go_to: {turn: 2, step: main1}
  - expect: {Grizzly Bears: {pt: 4/4}, Hill Giant: {pt: 3/3}}
  - {attack: {Runeclaw Bear: Alice}, refused: "508.1c"}
  - go_to: {turn: 3, step: main1}
  - attack: {Hill Giant: Alice}
---
title: A player who doesn't pay can't attack the monarch, but may attack a planeswalker
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Forest]}
  Bob: {battlefield: [Champions of Minas Tirith, Jace Beleren], monarch: true}
script:
  - go_to: begin_combat
  - resolve: all
  - {attack: {Grizzly Bears: Bob}, refused: "508.1c"}
  - attack: {Grizzly Bears: Jace Beleren}
---
title: A land is sacrificed for each green attacker
players:
  Alice: {battlefield: [Grizzly Bears, Runeclaw Bear, Hill Giant, Forest]}
  Bob: {battlefield: [Flooded Woodlands]}
script:
  - {attack: [Grizzly Bears, Runeclaw Bear], refused: true}
  - attack: [Grizzly Bears, Hill Giant]
  - expect: {Alice: {graveyard: {Forest: 1}}}
---
title: A creature that came this turn can't be made to attack, even with haste
players:
  Alice: {battlefield: [{card: Raging Goblin, new: true}, {card: Grizzly Bears, tapped: true}]}
  Bob: {battlefield: [Nettling Imp]}
script:
  - {activate: Nettling Imp, by: Bob, targets: [Raging Goblin], refused: true}
  - {activate: Nettling Imp, by: Bob, targets: [Grizzly Bears]}
  - go_to: end
  - resolve: all
  - expect: {Alice: {graveyard: {Grizzly Bears: 1}}}
