title: A stun counter that can't be removed keeps its permanent tapped for good
players:
  Alice: {battlefield: [Fear of Sleep Paralysis, {card: Grizzly Bears, tapped: true, counters: {stun: 1}}]}
  Bob: {battlefield: [{card: Hill Giant, tapped: true, counters: {stun: 1}}]}
script:
  - go_to: {turn: 4, step: main1}
  - expect: {Hill Giant: {tapped: true, counters: {stun: 1}}, Grizzly Bears: {counters: {stun: 0}}}
---
title: A stun counter that can't be removed can't be moved, and {Q} can't be paid through it
players:
  Alice:
    battlefield: [{card: Order of Whiteclay, tapped: true, counters: {stun: 1}}, Nesting Grounds,
                  Hill Giant, 4 Plains]
    graveyard: [Grizzly Bears]
  Bob: {battlefield: [Fear of Sleep Paralysis]}
script:
  - {activate: Order of Whiteclay, targets: [Grizzly Bears], refused: true}
  - {activate: Nesting Grounds, ability: 2, targets: [Order of Whiteclay, Hill Giant]}
  - resolve: all
  - expect: {Order of Whiteclay: {counters: {stun: 1}}, Hill Giant: {counters: {stun: 0}}}
---
title: Myriad can't exile the tokens that its controller's triggers may not take
players:
  Alice: {battlefield: ["The Master, Multiplied"]}
  Bob: {}
  Carol: {}
script:
  - attack: {"The Master, Multiplied": Bob}
  - go_to: end
  - expect: {Alice: {battlefield: {"The Master, Multiplied": 2}}}
---
title: A spell can still exile a token that triggers can't
players:
  Alice: {battlefield: ["The Master, Multiplied", {token: 1/1 white Soldier creature}, Plains],
          hand: [Swords to Plowshares]}
  Bob: {}
script:
  - {cast: Swords to Plowshares, targets: [Soldier]}
  - resolve: all
  - expect: {Alice: {battlefield: {Soldier: 0}}}
---
title: A player who can't become the monarch doesn't by dealing combat damage
players:
  Alice: {battlefield: [Hill Giant, Mountain, Forest, Plains], hand: ["Jared Carthalion, True Heir"]}
  Bob: {}
script:
  - cast: Jared Carthalion, True Heir
  - resolve: all
  - attack: [Hill Giant]
  - go_to: main2
  - expect: {Bob: {life: 17, monarch: true}}
---
title: The crown of a player who leaves passes over one who can't become the monarch
players:
  Alice: {battlefield: [Mountain, Forest, Plains], hand: ["Jared Carthalion, True Heir"]}
  Bob: {}
  Carol: {}
script:
  - cast: Jared Carthalion, True Heir
  - choose: Bob
  - resolve: all
  - concede: Bob
  - expect: {Carol: {monarch: true}}
---
title: A second venture in one turn doesn't happen
players:
  Alice: {battlefield: [8 Plains], hand: [2 Veteran Dungeoneer]}
  Bob: {battlefield: [Keen-Eared Sentry]}
script:
  - cast: Veteran Dungeoneer
  - choose: {option: Dungeon of the Mad Mage}
  - resolve: all
  - cast: Veteran Dungeoneer
  - resolve: all
  - expect: {Alice: {life: 21}, cites: ["101.2"]}
---
title: A creature that can't attack during extra turns can in the next regular one
players:
  Alice: {battlefield: [Medomai the Ageless]}
  Bob: {}
script:
  - attack: [Medomai the Ageless]
  - go_to: {turn: 2, step: main1}
  - {attack: [Medomai the Ageless], refused: "508.1c"}
  - go_to: {turn: 4, step: main1}
  - attack: [Medomai the Ageless]
---
title: An ability that can't be copied isn't
players:
  Alice: {battlefield: ["Gogo, Master of Mimicry", Prodigal Sorcerer, Lithoform Engine, 6 Island]}
  Bob: {}
script:
  - {activate: Prodigal Sorcerer, targets: [Bob]}
  - {activate: "Gogo, Master of Mimicry", x: 0, targets: [Prodigal Sorcerer], refused: true}
  - {activate: "Gogo, Master of Mimicry", x: 2, targets: [Prodigal Sorcerer]}
  - {activate: Lithoform Engine, ability: 1, targets: ["Gogo, Master of Mimicry"]}
  - resolve: all
  - expect: {Bob: {life: 17}}
---
title: Cycling of any kind can't be activated
players:
  Alice: {battlefield: [2 Plains], hand: [Eternal Dragon]}
  Bob: {battlefield: [Stabilizer]}
script:
  - {activate: Eternal Dragon, refused: "602.5"}
