title: 609.4 A spell from the top of the library has flash, and others don't
players:
  Alice: {battlefield: [Elsha of the Infinite], hand: [Shock, Lava Axe], library: [Lava Spike], mana: RRRRRRR}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: Lava Axe, targets: [Bob], refused: true}
  - {cast: Lava Spike, from: library, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 15}}
---
title: 601.3b It has flash only for a small X
players:
  Alice: {hand: [Shock, Silver Scrutiny], library: [5 Island], mana: RUUUUUU}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: Silver Scrutiny, x: 4, refused: true}
  - {cast: Silver Scrutiny, x: 3}
  - resolve: all
  - expect: {Alice: {hand: {Island: 3}}}
---
title: 601.3b A cost that gives flash has to be paid
players:
  Alice: {battlefield: [Hill Giant], hand: [Shock, Quantum Reduction], mana: RUU}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: Quantum Reduction, with: teamwork, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Hill Giant: {tapped: true}}
---
title: 609.4b Colorless mana pays colored symbols
players:
  Alice: {battlefield: [2 Wastes], hand: [Abstruse Appropriation], mana: WBBB}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Abstruse Appropriation, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Grizzly Bears, from: exile}
  - resolve: all
  - expect: {Grizzly Bears: {zone: battlefield, controller: Alice}}
---
title: 609.4b Snow mana pays colored symbols
players:
  Alice: {battlefield: [Draugr Necromancer, 2 Snow-Covered Swamp], hand: [Shock], mana: R}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Grizzly Bears, from: exile}
  - resolve: all
  - expect: {Grizzly Bears: {zone: battlefield, controller: Alice}}
---
title: 609.4b Blue mana pays for a borrowed ability
players:
  Alice: {battlefield: [Quicksilver Elemental, 2 Island]}
  Bob: {battlefield: [Shivan Dragon]}
script:
  - {activate: Quicksilver Elemental, targets: [Shivan Dragon]}
  - resolve: all
  - {activate: Quicksilver Elemental, ability: 2}
  - resolve: all
  - expect: {Quicksilver Elemental: {pt: 4/4}}
---
title: 601.2f A spell costs more for not targeting its caster's creature
players:
  Alice: {battlefield: ['Mavinda, Students'' Advocate'], graveyard: [Shock], mana: R}
  Bob: {}
script:
  - {activate: 'Mavinda, Students'' Advocate', targets: [Shock]}
  - resolve: all
  - {cast: Shock, from: graveyard, targets: [Bob], refused: true}
  - {cast: Shock, from: graveyard, targets: ['Mavinda, Students'' Advocate']}
  - resolve: all
  - expect: {Shock: {zone: exile}}
---
title: 611.2c Spells cast from the hand gain cascade for the turn
players:
  Alice: {battlefield: ['Yidris, Maelstrom Wielder', 2 Forest], hand: [Grizzly Bears], library: [Llanowar Elves]}
  Bob: {}
script:
  - attack: {'Yidris, Maelstrom Wielder': Bob}
  - go_to: main2
  - cast: Grizzly Bears
  - resolve: all
  - choose: yes
  - expect: {Llanowar Elves: {zone: battlefield}}
