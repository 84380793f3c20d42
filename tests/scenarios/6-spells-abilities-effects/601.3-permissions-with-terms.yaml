title: Neyali's card can be played on any turn in which a token has attacked
players:
  Alice: {battlefield: ["Neyali, Suns' Vanguard", {token: 1/1 white Soldier creature}, Mountain], library: [Shock]}
  Bob: {}
script:
  - attack: [Soldier]
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - {cast: Shock, targets: [Bob], refused: true}
  - attack: [Soldier]
  - resolve: all
  - {cast: Shock, targets: [Bob]}
---
title: Brynhildr's card can be played in the turn in which she entered
players:
  Alice: {battlefield: [3 Mountain], hand: ["Summon: Brynhildr"], library: [Shock]}
  Bob: {}
script:
  - cast: "Summon: Brynhildr"
  - resolve: all
  - {cast: Shock, targets: [Bob], dry_run: true}
  - go_to: {turn: 2, step: main1}
  - {cast: Shock, targets: [Bob], refused: true}
---
title: Possibility Technician's card needs a Kavu each time
players:
  Alice: {battlefield: [{card: Possibility Technician, entering: true}, 3 Mountain], hand: [Lightning Bolt], library: [Shock]}
  Bob: {}
script:
  - resolve: all
  - {cast: Shock, targets: [Bob], dry_run: true}
  - {cast: Lightning Bolt, targets: [Possibility Technician]}
  - resolve: all
  - {cast: Shock, targets: [Bob], refused: true}
---
title: Aminatou's Augury gives one spell of each type, and an artifact creature may be either
players:
  Alice: {battlefield: [8 Island], hand: [Aminatou's Augury], library: [Juggernaut, Hill Giant, Sol Ring]}
  Bob: {}
script:
  - cast: Aminatou's Augury
  - resolve: all
  - {cast: Juggernaut, with: free}
  - choose: {option: artifact}
  - resolve: all
  - {cast: Sol Ring, with: free, refused: true}
  - {cast: Hill Giant, with: free}
---
title: Ignite the Future's cards are free only if it was cast from a graveyard
players:
  Alice: {battlefield: [12 Mountain], hand: [Ignite the Future], library: [Hill Giant, 2 Island, Serra Angel]}
  Bob: {}
script:
  - cast: Ignite the Future
  - resolve: all
  - {cast: Hill Giant, with: free, refused: true}
  - {cast: Ignite the Future, with: flashback}
  - resolve: all
  - {cast: Hill Giant, with: free, refused: true}
  - {cast: Serra Angel, with: free}
---
title: Descendants' Path puts a card that is not cast on the bottom
start: upkeep
players:
  Alice: {battlefield: [Descendants' Path, Grizzly Bears], library: [Runeclaw Bear, Island, Shock], filler: none}
  Bob: {}
script:
  - resolve: all
  - choose: no
  - go_to: {turn: 3, step: upkeep}
  - resolve: all
  - expect: {Alice: {battlefield: {Runeclaw Bear: 0}, library: 3}}
  - go_to: main1
  - expect: {Alice: {hand: {Shock: 1}}}
---
title: Powerbalance casts only a spell of the same mana value
players:
  Alice: {battlefield: [3 Mountain], hand: [Shock, Lightning Strike]}
  Bob: {battlefield: [Powerbalance], library: [Grizzly Bears]}
script:
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {battlefield: 1}}
  - {cast: Lightning Strike, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {battlefield: {Grizzly Bears: 1}}}
---
title: Chaos Wand puts back all that was not cast
players:
  Alice: {battlefield: [Chaos Wand, 4 Wastes]}
  Bob: {library: [Forest, Divination], filler: none}
script:
  - {activate: Chaos Wand, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {hand: 2}, Bob: {library: 1, exile: 0, graveyard: 1}}
---
title: Invoke Calamity's second spell must fit in what the first has left
players:
  Alice: {battlefield: [5 Mountain], hand: [Invoke Calamity, Concentrate], graveyard: [Tidings]}
  Bob: {}
script:
  - cast: Invoke Calamity
  - resolve: all
  - choose: Tidings
  - expect: {Alice: {hand: {Concentrate: 1, Wastes: 4}, exile: 2}}
---
title: The Fourth Doctor makes a Food for a land too
players:
  Alice: {battlefield: [The Fourth Doctor], library: [Karakas, Ornithopter]}
  Bob: {}
script:
  - play: Karakas
  - resolve: all
  - expect: {Alice: {battlefield: {Food: 1}}}
  - {cast: Ornithopter, refused: true}
---
title: Fires of Mount Doom deals its damage when the card is cast
players:
  Alice: {battlefield: [Fires of Mount Doom, 3 Mountain], library: [Ornithopter]}
  Bob: {}
script:
  - activate: Fires of Mount Doom
  - resolve: all
  - cast: Ornithopter
  - resolve: 1
  - expect: {Bob: {life: 18}, stack: [Ornithopter]}
---
title: The Belligerent's permission follows the top of the library
players:
  Alice: {battlefield: [The Belligerent, Hill Giant], library: [Ornithopter, Forest]}
  Bob: {}
script:
  - activate: The Belligerent
  - resolve: all
  - attack: [The Belligerent]
  - go_to: main2
  - cast: Ornithopter
  - resolve: all
  - play: Forest
---
title: Haakon can be cast from the graveyard alone
players:
  Alice: {battlefield: [6 Swamp], hand: ["Haakon, Stromgald Scourge"], graveyard: ["Haakon, Stromgald Scourge"]}
  Bob: {}
script:
  - {cast: "Haakon, Stromgald Scourge", from: hand, refused: true}
  - {cast: "Haakon, Stromgald Scourge", from: graveyard}
---
title: Risen Executioner does not count itself
players:
  Alice: {battlefield: [6 Swamp], graveyard: [Risen Executioner, Hill Giant]}
  Bob: {}
script:
  - cast: Risen Executioner
  - expect: {Alice: {tapped: 5}}
---
title: Fires of Invention allows two spells, on its controller's turn
players:
  Alice: {battlefield: [Fires of Invention, Mountain], hand: [3 Shock, Lightning Strike]}
  Bob: {}
script:
  - {cast: Lightning Strike, with: free, targets: [Bob], refused: true}
  - {cast: Shock, with: free, targets: [Bob]}
  - {cast: Shock, with: free, targets: [Bob]}
  - {cast: Shock, targets: [Bob], refused: true}
  - go_to: {turn: 2, step: main1}
  - {cast: Shock, targets: [Bob], refused: true}
---
title: City of Solitude stops even mana abilities on another player's turn
players:
  Alice: {battlefield: [City of Solitude, Mountain], hand: [Shock]}
  Bob: {battlefield: [Forest]}
script:
  - {activate: Forest, by: Bob, refused: true}
  - {cast: Shock, targets: [Bob]}
---
title: Primal Prayers gives flash only with its own cost
players:
  Alice: {battlefield: [Primal Prayers, 2 Forest], counters: {energy: 1}, hand: [Grizzly Bears]}
  Bob: {}
script:
  - go_to: end
  - {cast: Grizzly Bears, with: other cost}
  - expect: {Alice: {tapped: 0, counters: {energy: 0}}}
---
title: World War Hulk makes only the next such spell free
players:
  Alice: {battlefield: [5 Forest], hand: [World War Hulk, 2 Hill Giant]}
  Bob: {}
script:
  - cast: World War Hulk
  - resolve: all
  - {cast: Hill Giant, with: free}
  - resolve: all
  - {cast: Hill Giant, with: free, refused: true}
---
title: Hedonist's Trove allows one spell a turn, and a land besides
players:
  Alice: {battlefield: [{card: Hedonist's Trove, entering: true}]}
  Bob: {graveyard: [2 Ornithopter, Forest]}
script:
  - resolve: all
  - cast: Ornithopter
  - resolve: all
  - {cast: Ornithopter, refused: true}
  - play: Forest
