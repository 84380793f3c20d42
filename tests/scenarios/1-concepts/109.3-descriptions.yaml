title: Kutzil draws once for creatures above their base power, which a setting effect is part of
players:
  Alice:
    battlefield:
      - "Kutzil, Malamet Exemplar"
      - {card: Grizzly Bears, count: 2, counters: {+1/+1: 1}}
      - Llanowar Elves
      - {card: Gigantiform, attached_to: Llanowar Elves}
  Bob: {}
  Carol: {}
script:
  - attack: {Grizzly Bears: Bob, Llanowar Elves: Carol}
  - go_to: main2
  - expect: {Alice: {hand: 1}, Carol: {life: 12}}
---
title: Kutzil does not count what a characteristic-defining ability gives
players:
  Alice: {battlefield: ["Kutzil, Malamet Exemplar", Nightmare, 3 Swamp]}
  Bob: {}
script:
  - attack: [Nightmare]
  - go_to: main2
  - expect: {Alice: {hand: 0}, Bob: {life: 17}}
---
title: The Black Gate keeps off the chosen player's creatures, new ones too, whatever their life becomes
players:
  Alice: {battlefield: [The Black Gate, 2 Swamp, Mountain, Hill Giant], hand: [Shock]}
  Bob: {battlefield: [2 Forest], hand: [Ashcoat Bear], life: 21}
  Carol: {}
script:
  - {activate: The Black Gate, ability: 2, targets: [Hill Giant], pay: [Swamp, Swamp]}
  - resolve: all
  - {choose: Carol, refused: true}
  - choose: Bob
  - {cast: Shock, targets: [Bob]}
  - {cast: Ashcoat Bear, by: Bob}
  - resolve: all
  - attack: {Hill Giant: Bob}
  - {block: {Ashcoat Bear: Hill Giant}, refused: "509.1b"}
---
title: Cavern-Hoard Dragon is cheaper by the most artifacts that one opponent has
players:
  Alice: {battlefield: [5 Mountain], hand: [Cavern-Hoard Dragon, Mountain]}
  Bob: {battlefield: [2 Ornithopter]}
  Carol: {battlefield: [3 Memnite]}
script:
  - {cast: Cavern-Hoard Dragon, refused: true}
  - play: Mountain
  - cast: Cavern-Hoard Dragon
  - resolve: all
  - attack: {Cavern-Hoard Dragon: Bob}
  - go_to: main2
  - expect: {Alice: {battlefield: {Treasure: 2}}}
---
title: Moonsilver Key finds an artifact whose mana ability is triggered, or a basic land, and no other
players:
  Alice:
    battlefield: [2 Moonsilver Key, 2 Swamp]
    library: [Ornithopter, Llanowar Elves, Gauntlet of Power, Forest]
  Bob: {}
script:
  - activate: Moonsilver Key
  - resolve: all
  - {choose: Ornithopter, refused: true}
  - {choose: Llanowar Elves, refused: true}
  - choose: Gauntlet of Power
  - activate: Moonsilver Key
  - resolve: all
  - choose: Forest
  - expect: {Alice: {hand: {Gauntlet of Power: 1, Forest: 1}}}
---
title: Sting gives first strike only once a Goblin blocks
players:
  Alice: {battlefield: [Grizzly Bears, {card: "Sting, the Glinting Dagger", attached_to: Grizzly Bears}]}
  Bob: {battlefield: [Goblin Roughrider]}
script:
  - attack: [Grizzly Bears]
  - expect: {Grizzly Bears: {lacks: [first strike]}}
  - block: {Goblin Roughrider: Grizzly Bears}
  - expect: {Grizzly Bears: {has: [first strike]}}
  - go_to: main2
  - expect: {Grizzly Bears: {damage: 0, lacks: [first strike]}, Bob: {battlefield: 0}}
---
title: Desynchronization leaves lands, artifacts, legends and Sagas
players:
  Alice: {battlefield: [4 Island, Grizzly Bears, Ornithopter], hand: [Desynchronization]}
  Bob: {battlefield: ["Isamaru, Hound of Konda", History of Benalia, Glorious Anthem]}
script:
  - cast: Desynchronization
  - resolve: all
  - expect: {Alice: {hand: {Grizzly Bears: 1}, battlefield: 5}, Bob: {hand: 1, battlefield: 2}}
---
title: A static ability sees which creatures are goaded
players:
  Alice: {battlefield: [Bothersome Quasit, Mountain], hand: [Shock]}
  Bob: {battlefield: [Hill Giant, Grizzly Bears]}
script:
  - {cast: Shock, targets: [Bob]}
  - choose: Hill Giant
  - resolve: all
  - attack: [Bothersome Quasit]
  - {block: {Hill Giant: Bothersome Quasit, Grizzly Bears: Bothersome Quasit}, refused: "509.1b"}
