title: The card that Wight exiles is the creature that died, not the new Zombie
players:
  Alice: {battlefield: [Wight]}
  Bob: {battlefield: [Llanowar Elves]}
script:
  - attack: [Wight]
  - block: {Llanowar Elves: Wight}
  - go_to: main2
  - expect: {Alice: {battlefield: {Zombie: 1}}, Bob: {graveyard: 0, exile: {Llanowar Elves: 1}}}
---
title: What Unexpected Request unattaches is the Equipment
players:
  Alice: {battlefield: [3 Mountain, Bonesplitter], hand: [Unexpected Request]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Unexpected Request, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 4/2}}
  - go_to: end
  - resolve: all
  - expect: {Grizzly Bears: {pt: 2/2}}
---
title: The counters from Galuf's Final Act go by the power of the creature that died
players:
  Alice:
    battlefield: [2 Forest, Mountain, Hill Giant, Llanowar Elves]
    hand: [Galuf's Final Act, Lightning Bolt]
  Bob: {}
script:
  - {cast: Galuf's Final Act, targets: [Hill Giant], pay: [Forest, Forest]}
  - resolve: all
  - {cast: Lightning Bolt, targets: [Hill Giant]}
  - resolve: all
  - expect: {Llanowar Elves: {pt: 5/5}}
---
title: After excess damage, "that many" is the excess
cards:
  - name: Overflow
    cost: "{X}{R}"
    type: Sorcery
    text: >-
      Overflow deals X damage to any target. If excess damage was dealt this way, exile that many
      cards from the top of your library.
players:
  Alice: {battlefield: [18 Mountain], hand: [3 Overflow]}
  Bob: {battlefield: [Grizzly Bears, {card: Jace Beleren, counters: {loyalty: 4}}]}
script:
  - {cast: Overflow, x: 5, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {exile: 3}}
  - {cast: Overflow, x: 5, targets: [Jace Beleren]}
  - resolve: all
  - expect: {Alice: {exile: 4}}
  - {cast: Overflow, x: 5, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {exile: 4}, Bob: {life: 15}}
---
title: Nahiri's Warcrafting deals excess damage to a planeswalker
players:
  Alice: {battlefield: [3 Mountain], hand: [Nahiri's Warcrafting], library: [Forest, Island]}
  Bob: {battlefield: [Jace Beleren]}
script:
  - {cast: Nahiri's Warcrafting, targets: [Jace Beleren]}
  - resolve: all
  - choose: Island
  - expect: {Alice: {exile: {Island: 1}}}
---
title: Excess damage "to a creature" leaves out a planeswalker
cards:
  - name: Overflow
    cost: "{R}"
    type: Sorcery
    text: >-
      Overflow deals 5 damage to any target. If excess damage was dealt to a creature this way, you
      gain that much life.
players:
  Alice: {battlefield: [2 Mountain], hand: [2 Overflow]}
  Bob: {battlefield: [Grizzly Bears, Jace Beleren]}
script:
  - {cast: Overflow, targets: [Jace Beleren]}
  - resolve: all
  - expect: {Alice: {life: 20}}
  - {cast: Overflow, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {life: 23}}
