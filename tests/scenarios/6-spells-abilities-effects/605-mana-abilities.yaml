title: 605.2 (1) An ability that would add no mana now is a mana ability still
players:
  Alice: {battlefield: [Gaea's Cradle], hand: [Sudden Shock], mana: RR}
  Bob: {}
script:
  - {cast: Sudden Shock, targets: [Bob]}
  - activate: Gaea's Cradle
  - expect: {stack: 1, Alice: {mana: ""}, cites: ["605.3b"]}
---
title: 605.4a (1) Mana from a triggered mana ability arrives in time to pay
players:
  Alice: {battlefield: [Mana Flare, Forest], hand: [Runeclaw Bear]}
  Bob: {}
script:
  - cast: Runeclaw Bear
  - expect: {stack: [Runeclaw Bear]}
---
title: Its counters make other colors, while they last
players:
  Alice: {battlefield: [{card: Vivid Crag, counters: {charge: 1}}], hand: [2 Opt]}
  Bob: {}
script:
  - cast: Opt
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - {cast: Opt, refused: true}
---
title: A luck counter gives any color
players:
  Alice:
    battlefield: [{card: Gemstone Caverns, as: lucky, counters: {luck: 1}}, {card: Gemstone Caverns, as: plain}]
  Bob: {}
script:
  - choose: lucky
  - expect: {lucky: {could_produce: WUBRG}}
---
title: Its mana can't be made while a spell is being paid for
players:
  Alice: {battlefield: [Lion's Eye Diamond], hand: [Divination]}
  Bob: {}
script:
  - {cast: Divination, refused: true}
---
title: A land's mana depends on what has happened this turn
players:
  Alice: {battlefield: [River of Tears], hand: [Wastes, Dark Ritual]}
  Bob: {}
script:
  - {cast: Dark Ritual, refused: true}
  - play: Wastes
  - cast: Dark Ritual
  - resolve: all
  - expect: {Alice: {mana: BBB}}
---
title: A trigger on casting adds mana only as it resolves (605.5a)
players:
  Alice: {battlefield: [Rodeo Pyromancers], hand: [2 Ornithopter]}
  Bob: {}
script:
  - cast: Ornithopter
  - expect: {stack: 2, Alice: {mana: ""}}
  - resolve: all
  - cast: Ornithopter
  - resolve: all
  - expect: {Alice: {mana: RR}}
---
title: An artifact with a mana ability is no target
players:
  Alice: {hand: [Midnight Arsonist], mana: RRRR}
  Bob: {battlefield: [Sol Ring, Bonesplitter]}
script:
  - cast: Midnight Arsonist
  - resolve: all
  - expect: {Bob: {battlefield: {Sol Ring: 1}, graveyard: {Bonesplitter: 1}}}
