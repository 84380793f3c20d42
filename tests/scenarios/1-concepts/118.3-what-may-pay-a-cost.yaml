title: Throne of Eldraine's mana is for monocolored spells of its color
players:
  Alice: {battlefield: [Throne of Eldraine], hand: [Hill Giant, Mogg Fanatic, Sol Ring, Boros Recruit]}
  Bob: {}
script:
  - choose: red
  - {cast: Sol Ring, refused: true}
  - {cast: Boros Recruit, refused: true}
  - cast: Hill Giant
  - expect: {Throne of Eldraine: {tapped: true}}
---
title: Only mana of the chosen color pays for Throne of Eldraine's cards, and life is not that
players:
  Alice:
    battlefield: [Throne of Eldraine, 2 Swamp, 3 Island, "K'rrik, Son of Yawgmoth"]
    hand: [Swamp]
  Bob: {}
script:
  - choose: black
  - {activate: Throne of Eldraine, ability: 2, refused: "118.3"}
  - play: Swamp
  - {activate: Throne of Eldraine, ability: 2}
  - resolve: all
  - expect: {Alice: {hand: 2, life: 20, tapped: {Swamp: 3, Island: 0}}}
---
title: K'rrik lets life pay for black symbols, but not for generic mana
players:
  Alice:
    battlefield: ["K'rrik, Son of Yawgmoth"]
    hand: [Phyrexian Obliterator, Walking Corpse]
  Bob: {}
script:
  - {cast: Walking Corpse, refused: true}
  - cast: Phyrexian Obliterator
  - resolve: 1
  - expect:
      Alice: {life: 12}
      "K'rrik, Son of Yawgmoth": {counters: {+1/+1: 1}, mana_value: 7}
      stack: [Phyrexian Obliterator]
---
title: K'rrik's life pays for the black half of a hybrid symbol, and for an ability
players:
  Alice:
    battlefield: ["K'rrik, Son of Yawgmoth", Frozen Shade, 2 Wastes]
    hand: [Beseech the Queen, Rakdos Cackler]
  Bob: {}
script:
  - cast: Rakdos Cackler
  - resolve: all
  - activate: Frozen Shade
  - resolve: all
  - expect: {Alice: {life: 16}, Frozen Shade: {pt: 1/2}}
  - cast: Beseech the Queen
  - expect: {Alice: {life: 12, tapped: {Wastes: 2}}}
---
title: With K'rrik a player may keep their mana, and may not pay more life than they have
players:
  Alice: {life: 3, battlefield: ["K'rrik, Son of Yawgmoth", Swamp], hand: [Duress, Geralf's Messenger]}
  Bob: {}
script:
  - {cast: Geralf's Messenger, refused: true}
  - {cast: Duress, targets: [Bob], pay: [life]}
  - expect: {Alice: {life: 1}, Swamp: {tapped: false}}
---
title: Automatic payment uses K'rrik's life for the cost of a mana ability
players:
  Alice: {battlefield: ["K'rrik, Son of Yawgmoth", Sunken Ruins], hand: [Lord of Atlantis]}
  Bob: {}
script:
  - cast: Lord of Atlantis
  - expect: {Alice: {life: 18}, stack: [Lord of Atlantis]}
---
title: Life paid through K'rrik does not lessen a compleated planeswalker's loyalty
cards:
  - {name: Pale Walker, cost: "{B}{G/P}", type: Planeswalker — Vraska, loyalty: 5,
     text: "Compleated\n+1: You gain 1 life."}
players:
  Alice: {battlefield: ["K'rrik, Son of Yawgmoth"], hand: [Pale Walker]}
  Bob: {}
script:
  - cast: Pale Walker
  - resolve: all
  - expect: {Alice: {life: 16}, Pale Walker: {counters: {loyalty: 3}}}
---
title: Archway of Innovation gives improvise to the next spell, and to that one only
players:
  Alice:
    battlefield: [Archway of Innovation, 3 Island, 4 Ornithopter]
    hand: [2 Divination]
  Bob: {}
script:
  - {activate: Archway of Innovation, ability: 2}
  - resolve: all
  - {cast: Divination, pay: [Island, Ornithopter, Ornithopter]}
  - resolve: all
  - expect: {Alice: {tapped: {Ornithopter: 2, Island: 2}}}
  - {cast: Divination, refused: "118.3"}
---
title: Archway of Innovation's improvise ends with the turn, and is for its own player's spell
players:
  Alice: {battlefield: [Archway of Innovation, 2 Island, 2 Ornithopter], hand: [Cancel, Think Twice]}
  Bob: {battlefield: [Island, Ornithopter], hand: [Think Twice]}
script:
  - {activate: Archway of Innovation, ability: 2}
  - resolve: all
  - {cast: Alice's Think Twice, dry_run: true}
  - {cast: Bob's Think Twice, by: Bob, refused: true}
  - go_to: {turn: 2, step: upkeep}
  - {cast: Alice's Think Twice, by: Alice, refused: "118.3"}
---
title: A spell that is given cascade as the next one cast cascades
players:
  Alice: {battlefield: [Dark Apostle, 6 Island], hand: [Divination], library: [Grizzly Bears]}
  Bob: {}
script:
  - activate: Dark Apostle
  - resolve: all
  - cast: Divination
  - resolve: all
  - expect: {Alice: {battlefield: {Grizzly Bears: 1}}}
---
title: A symbol paid with K'rrik's life still counts toward Trinisphere's three mana
players:
  Alice: {battlefield: ["K'rrik, Son of Yawgmoth", Trinisphere, 2 Wastes], hand: [Duress]}
  Bob: {}
script:
  - {cast: Duress, targets: [Bob]}
  - expect: {Alice: {life: 18, tapped: {Wastes: 2}}}
---
title: Each yes pays one black symbol with K'rrik's life, and a no leaves the rest to mana
players:
  Alice: {battlefield: ["K'rrik, Son of Yawgmoth", 3 Swamp], hand: [Geralf's Messenger]}
  Bob: {}
script:
  - cast: Geralf's Messenger
  - choose: yes
  - choose: yes
  - choose: no
  - expect: {Alice: {life: 16, tapped: {Swamp: 1}}}
