title: Guardian Project draws only for a name that is on no other creature and no creature card
players:
  Alice:
    battlefield: [Guardian Project, Grizzly Bears, 5 Forest]
    hand: [Grizzly Bears, Llanowar Elves, Runeclaw Bear]
    graveyard: [Llanowar Elves]
  Bob: {battlefield: [Runeclaw Bear]}
script:
  - cast: Grizzly Bears
  - {cast: Llanowar Elves, wait: true}
  - resolve: all
  - expect: {Alice: {hand: 1}}
  - cast: Runeclaw Bear
  - resolve: all
  - expect: {Alice: {hand: {Wastes: 1}}}
---
title: Guardian Project draws nothing if the creature has died, as its own card shares its name
players:
  Alice: {battlefield: [Guardian Project, 2 Forest], hand: [Grizzly Bears]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Grizzly Bears
  - resolve: 1
  - expect: {stack: 1}
  - {cast: Shock, by: Bob, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {hand: 0}}
---
title: Selvala lets the controller of the one greatest creature draw, and nobody for a tie
players:
  Alice: {battlefield: ["Selvala, Heart of the Wilds"]}
  Bob: {battlefield: [8 Mountain], hand: [2 Hill Giant]}
script:
  - go_to: {turn: 2, step: main1}
  - {cast: Hill Giant, by: Bob}
  - resolve: all
  - expect: {Bob: {hand: 3}, Alice: {hand: 0}}
  - {cast: Hill Giant, by: Bob}
  - resolve: all
  - expect: {Bob: {hand: 2}}
---
title: Selvala goes by the power that a creature last had
players:
  Alice: {battlefield: ["Selvala, Heart of the Wilds", 4 Mountain], hand: [Hill Giant]}
  Bob: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {cast: Hill Giant, pay: [Mountain, Mountain, Mountain, Mountain]}
  - resolve: 1
  - {cast: Lightning Bolt, by: Bob, targets: [Hill Giant]}
  - resolve: all
  - expect: {Alice: {hand: 1, graveyard: {Hill Giant: 1}}}
---
title: Padeem draws on a tie among artifacts, whatever other permanents cost
start: upkeep
players:
  Alice: {battlefield: ["Padeem, Consul of Innovation", Mind Stone]}
  Bob: {battlefield: [Mind Stone, Hill Giant]}
script:
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: Padeem does not trigger while another player's artifact costs more
start: upkeep
players:
  Alice: {battlefield: ["Padeem, Consul of Innovation", Sol Ring]}
  Bob: {battlefield: [Mind Stone]}
script:
  - expect: {stack: 0}
---
title: Mechanized Production wins with eight of any one name, the new token counted
start: upkeep
players:
  Alice:
    battlefield: [{card: Sol Ring, count: 7}, {card: Mechanized Production, attached_to: Sol Ring}]
  Bob: {}
script:
  - resolve: all
  - expect: {winner: Alice}
---
title: Mechanized Production does not count artifacts of other names, or of other players
start: upkeep
players:
  Alice:
    battlefield:
      - {card: Sol Ring, count: 6}
      - 3 Mind Stone
      - {card: Mechanized Production, attached_to: Sol Ring}
  Bob: {battlefield: [Sol Ring]}
script:
  - resolve: all
  - expect: {winner: none, Alice: {battlefield: {Sol Ring: 7}}}
---
title: Endless Atlas needs three lands of one name
players:
  Alice: {battlefield: [Endless Atlas, 2 Forest, 2 Island], hand: [Forest]}
  Bob: {battlefield: [3 Forest]}
script:
  - {activate: Endless Atlas, refused: true}
  - play: Forest
  - activate: Endless Atlas
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: Battle Angels of Tyr compares the player who was hit with each other player, you included
players:
  Alice: {battlefield: [Battle Angels of Tyr, 2 Plains], life: 10}
  Bob: {battlefield: [2 Forest], hand: [2 Forest], life: 30}
  Carol: {battlefield: [Forest], hand: [Forest], life: 25}
script:
  - attack: {Battle Angels of Tyr: Bob}
  - choose: no
  - go_to: main2
  - expect: {Alice: {hand: 1, life: 13, battlefield: {Treasure: 0}}, Bob: {life: 26}}
---
title: Scourge of the Throne gives one more combat, for attacking the player with the most life
players:
  Alice: {battlefield: [Scourge of the Throne], life: 5}
  Bob: {life: 40}
script:
  - attack: [Scourge of the Throne]
  - resolve: all
  - expect: {Scourge of the Throne: {tapped: false, pt: 6/6}}
  - go_to: end_combat
  - attack: [Scourge of the Throne]
  - go_to: main2
  - expect: {Scourge of the Throne: {tapped: true}, Bob: {life: 27}}
---
title: Scourge of the Throne does nothing if that player no longer has the most life as it resolves
players:
  Alice: {battlefield: [Scourge of the Throne, Mountain], hand: [Shock], life: 19}
  Bob: {}
script:
  - attack: [Scourge of the Throne]
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Scourge of the Throne: {tapped: true, pt: 6/6}}
---
title: Mangara counts attackers of you and your planeswalker together, and one that has since died
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant]}
  Bob: {battlefield: ["Mangara, the Diplomat", Jace Beleren, Mountain], hand: [Shock]}
script:
  - attack: {Grizzly Bears: Bob, Hill Giant: Jace Beleren}
  - {cast: Shock, by: Bob, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Bob: {hand: 1}}
---
title: Mangara does not trigger when only one of the attackers attacks you
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant]}
  Bob: {battlefield: ["Mangara, the Diplomat"]}
  Carol: {}
script:
  - attack: {Grizzly Bears: Bob, Hill Giant: Carol}
  - expect: {stack: 0}
---
title: Firemane Commando lets another player draw only if none of their attackers attacked you
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant]}
  Bob: {battlefield: [Firemane Commando]}
  Carol: {battlefield: [Firemane Commando]}
script:
  - attack: {Grizzly Bears: Bob, Hill Giant: Bob}
  - expect: {stack: 2}
  - resolve: all
  - expect: {Alice: {hand: 1}, Bob: {hand: 0}, Carol: {hand: 0}}
---
title: Kazuul triggers for each creature that attacks you or your planeswalker, and each is paid apart
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant, Runeclaw Bear, 3 Forest]}
  Bob: {battlefield: ["Kazuul, Tyrant of the Cliffs", Jace Beleren]}
  Carol: {}
script:
  - attack: {Grizzly Bears: Bob, Hill Giant: Jace Beleren, Runeclaw Bear: Carol}
  - expect: {stack: 2}
  - resolve: all
  - {choose: yes, by: Alice}
  - expect: {Bob: {battlefield: {Ogre: 1}}, Alice: {tapped: {Forest: 3}}}
