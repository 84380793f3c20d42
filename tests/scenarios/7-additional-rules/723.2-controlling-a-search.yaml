title: Opposition Agent's player picks what an opponent finds, and may cast it with any color
players:
  Bob: {battlefield: [2 Swamp], hand: [Demonic Tutor], library: [Opt, Shock]}
  Alice: {battlefield: [Opposition Agent, Swamp]}
script:
  - cast: Demonic Tutor
  - resolve: all
  - {choose: Shock, by: Alice}
  - expect: {Bob: {hand: 0, exile: {Shock: 1}}, cites: ["701.24a"]}
  - {cast: Shock, by: Alice, targets: [Opposition Agent]}
  - resolve: all
  - expect: {Alice: {graveyard: {Opposition Agent: 1}}}
---
title: Lands found under Opposition Agent never enter, and can be played after it has left
players:
  Bob:
    battlefield: [4 Forest, Mountain]
    hand: [Explosive Vegetation, Shock]
    library: [Island, Plains]
    filler: Opt
  Alice: {battlefield: [Opposition Agent]}
script:
  - cast: Explosive Vegetation
  - resolve: all
  - {cast: Shock, targets: [Opposition Agent]}
  - resolve: all
  - expect: {Bob: {battlefield: 5, exile: {Island: 1, Plains: 1}}}
  - {play: Island, refused: "305.1"}
  - go_to: {turn: 2, step: main1}
  - {play: Island, by: Alice}
  - expect: {Island: {controller: Alice}}
---
title: Opposition Agent leaves alone its own player's search, and a search of another's library
players:
  Bob: {battlefield: [5 Island], hand: [Bribery]}
  Alice: {battlefield: [Opposition Agent, Evolving Wilds], library: [Hill Giant, Swamp], filler: Opt}
script:
  - {cast: Bribery, targets: [Alice]}
  - resolve: all
  - {activate: Evolving Wilds, by: Alice}
  - resolve: all
  - expect: {Hill Giant: {controller: Bob}, Swamp: {controller: Alice}, anyone: {exile: 0}}
---
title: Of two Opposition Agents, the later one's player makes the search and takes the card
players:
  Bob: {battlefield: [2 Swamp], hand: [Demonic Tutor], library: [Opt, Shock]}
  Alice: {battlefield: [{card: Opposition Agent, as: early}, Swamp]}
  Carol: {battlefield: [{card: Opposition Agent, as: late}, Swamp]}
script:
  - cast: Demonic Tutor
  - resolve: all
  - {choose: Shock, by: Carol}
  - {choose: {order: [late]}, by: Carol}
  - {cast: Shock, by: Alice, targets: [Bob], refused: "601.3"}
  - {cast: Shock, by: Carol, targets: [Bob]}
