title: 701.46a It adapts as though it had no counters
players:
  Alice: {battlefield: [Biomancer's Familiar, {card: Aeromunculus, counters: {+1/+1: 1}}], mana: GU}
  Bob: {}
script:
  - {activate: Biomancer's Familiar, targets: [Aeromunculus]}
  - resolve: all
  - activate: Aeromunculus
  - resolve: all
  - expect: {Aeromunculus: {counters: {+1/+1: 2}}}
---
title: 614.1a A life total that would run out becomes 3
players:
  Alice: {battlefield: [Enduring Angel], life: 2, hand: [Lightning Bolt], mana: R}
  Bob: {}
script:
  - {cast: Lightning Bolt, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {life: 3}, Angelic Enforcer: {pt: 3/3}}
---
title: 614.1a Combat damage becomes milling
players:
  Alice: {battlefield: [Undead Alchemist]}
  Bob: {library: [5 Island]}
script:
  - attack: {Undead Alchemist: Bob}
  - go_to: main2
  - expect: {Bob: {life: 20, graveyard: {Island: 4}}}
---
title: 614.1a A draw is an exiling, and the card can be played this turn
players:
  Alice: {battlefield: [Uba Mask], hand: [Reach Through Mists], library: [Forest], mana: U}
  Bob: {}
script:
  - cast: Reach Through Mists
  - resolve: all
  - {play: Forest, from: exile}
  - expect: {Forest: {zone: battlefield}}
---
title: 614.10 A combat phase is skipped
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Moment of Silence], mana: W}
  Bob: {}
script:
  - {cast: Moment of Silence, targets: [Alice]}
  - resolve: all
  - go_to: main2
  - expect: {Bob: {life: 20}}
---
title: 614.15 A card that is found is put onto the battlefield instead
players:
  Alice: {battlefield: [Shivan Dragon], hand: [Embermouth Sentinel], library: [Forest, Shock], mana: RR}
  Bob: {}
script:
  - cast: Embermouth Sentinel
  - resolve: all
  - choose: yes
  - choose: Forest
  - expect: {Forest: {zone: battlefield, tapped: true}}
---
title: 614.15 The colors spent on an ability decide what it does
players:
  Alice: {battlefield: [Paragon of Modernity], mana: RGW}
  Bob: {}
script:
  - activate: Paragon of Modernity
  - resolve: all
  - expect: {Paragon of Modernity: {counters: {+1/+1: 1}, pt: 3/3}}
---
title: 614.15 Mana from a Treasure decides what an ability does
players:
  Alice: {battlefield: [Jetmir's Fixer, Forest], hand: [Strike It Rich], mana: R}
  Bob: {}
script:
  - cast: Strike It Rich
  - resolve: all
  - activate: Jetmir's Fixer
  - resolve: all
  - expect: {Jetmir's Fixer: {counters: {+1/+1: 1}}}
---
title: 614.1a The next spell returns as it resolves, and no later one
players:
  Alice: {battlefield: [Soulfire Grand Master], hand: [Shock, Lightning Bolt], mana: RRRRRR}
  Bob: {}
script:
  - activate: Soulfire Grand Master
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - {cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {Shock: {zone: hand}, Lightning Bolt: {zone: graveyard}}
---
title: 614.1c The next creature spell enters with a counter
players:
  Alice: {hand: [Savage Summoning, Grizzly Bears], mana: GGG}
  Bob: {}
script:
  - cast: Savage Summoning
  - resolve: all
  - cast: Grizzly Bears
  - resolve: all
  - expect: {Grizzly Bears: {pt: 3/3}}
---
title: 201.5a A granted ability names the spell that grants it
players:
  Alice: {battlefield: [Prodigal Sorcerer]}
  Bob: {battlefield: [3 Swamp], hand: [Hellish Rebuke]}
script:
  - {activate: Prodigal Sorcerer, targets: [Bob]}
  - {cast: Hellish Rebuke, by: Bob}
  - resolve: all
  - expect: {Alice: {life: 18}, Prodigal Sorcerer: {zone: graveyard}}
---
title: 607.1 That player is the one who was targeted on entering
players:
  Alice: {hand: [Soul Scourge, Shock], mana: BBBBBR}
  Bob: {}
script:
  - cast: Soul Scourge
  - resolve: all
  - choose: Bob
  - expect: {Bob: {life: 17}}
  - {cast: Shock, targets: [Soul Scourge]}
  - resolve: all
  - expect: {Bob: {life: 20}}
---
title: 114.4 An emblem's activated ability has it as the source of damage
players:
  Alice: {battlefield: [{card: 'Karn, Living Legacy', counters: {loyalty: 8}}, Ornithopter]}
  Bob: {}
script:
  - {activate: 'Karn, Living Legacy', ability: 3}
  - resolve: all
  - {activate: emblem, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 19}}
---
title: 115.1 A spell that can target only Walls can't target it
players:
  Alice: {hand: [Tunnel, Shock], mana: RR}
  Bob: {battlefield: [Wall of Shadows]}
script:
  - {cast: Tunnel, targets: [Wall of Shadows], refused: true}
  - {cast: Shock, targets: [Wall of Shadows]}
---
title: 601.2c An Aura that must be aimed at a tapped permanent stays on it
players:
  Alice: {hand: [Dream Leash], mana: UUUUU}
  Bob: {battlefield: [Hill Giant, {card: Grizzly Bears, tapped: true}]}
script:
  - {cast: Dream Leash, targets: [Hill Giant], refused: true}
  - {cast: Dream Leash, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {controller: Alice}}
---
title: 608.2c Cards are milled until a creature card is buried
players:
  Alice: {battlefield: [Helm of Obedience], mana: CCC}
  Bob: {library: [Island, Grizzly Bears, Forest]}
script:
  - {activate: Helm of Obedience, x: 3, targets: [Bob]}
  - resolve: all
  - expect: {Grizzly Bears: {zone: battlefield, controller: Alice}, Forest: {zone: library}}
---
title: 614.15 Only the size is replaced, and it still becomes a creature
players:
  Alice: {battlefield: [Sol Ring], hand: [Behind the Mask], graveyard: [Shivan Dragon], mana: U}
  Bob: {}
script:
  - {cast: Behind the Mask, targets: [Sol Ring], with: additional}
  - resolve: all
  - expect: {Sol Ring: {pt: 1/1, is: [creature]}}
---
title: 608.2h Her controller is that of the planeswalker that was destroyed
players:
  Alice: {hand: [Liliana's Defeat], mana: B}
  Bob: {battlefield: [Liliana of the Veil]}
script:
  - {cast: Liliana's Defeat, targets: [Liliana of the Veil]}
  - resolve: all
  - expect: {Alice: {life: 20}, Bob: {life: 17}}
