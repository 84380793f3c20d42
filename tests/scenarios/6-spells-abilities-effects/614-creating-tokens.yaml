title: Academy Manufactor makes each Treasure into a Clue, a Food and a Treasure
players:
  Alice: {battlefield: [Academy Manufactor, 2 Mountain], hand: [Strike It Rich, Dragon Fodder], mana: R}
  Bob: {}
script:
  - cast: Strike It Rich
  - resolve: all
  - expect: {Alice: {battlefield: {Clue: 1, Food: 1, Treasure: 1}}, cites: ["614.1a"]}
  - {cast: Dragon Fodder, pay: [Mountain, Mountain]}
  - resolve: all
  - expect: {Alice: {battlefield: {Goblin: 2, Clue: 1, Food: 1, Treasure: 1}}}
---
title: Two Academy Manufactors give three of each for every token
cards:
  - {name: Two Coins, cost: "{0}", type: Sorcery, text: Create two Treasure tokens.}
players:
  Alice: {battlefield: [2 Academy Manufactor], hand: [Two Coins]}
  Bob: {battlefield: [Academy Manufactor]}
script:
  - cast: Two Coins
  - resolve: all
  - expect: {Alice: {battlefield: {Clue: 6, Food: 6, Treasure: 6}}, Bob: {battlefield: 1}}
---
title: Academy Manufactor leaves alone the other tokens that are created with a Food
cards:
  - {name: Picnic, cost: "{0}", type: Sorcery,
     text: Create a 1/1 white Rabbit creature token and a Food token.}
players:
  Alice: {battlefield: [Academy Manufactor], hand: [Picnic]}
  Bob: {}
script:
  - cast: Picnic
  - resolve: all
  - expect: {Alice: {battlefield: {Rabbit: 1, Clue: 1, Food: 1, Treasure: 1}}}
---
title: Peregrin Took adds one Food, however many kinds of token are created at once
cards:
  - {name: Menagerie, cost: "{0}", type: Sorcery,
     text: Create a 1/1 white Rabbit creature token and a 2/2 green Bear creature token.}
players:
  Alice: {battlefield: [Peregrin Took], hand: [Menagerie]}
  Bob: {}
script:
  - cast: Menagerie
  - resolve: all
  - expect: {Alice: {battlefield: {Rabbit: 1, Bear: 1, Food: 1}}}
---
title: The Food from Peregrin Took is tapped, and exiled later, with the token that it came with
players:
  Alice: {battlefield: [Peregrin Took, Geist of Saint Traft]}
  Bob: {}
script:
  - attack: [Geist of Saint Traft]
  - resolve: all
  - expect: {Angel: {is: [attacking]}, Food: {tapped: true, is_not: [attacking], lacks: [flying]}}
  - go_to: main2
  - expect: {Alice: {battlefield: {Food: 0, Angel: 0}}, Bob: {life: 14}}
---
title: Academy Manufactor comes to apply to the Food that Peregrin Took adds
players:
  Alice: {battlefield: [Peregrin Took, Academy Manufactor], hand: [Dragon Fodder], mana: RR}
  Bob: {}
script:
  - cast: Dragon Fodder
  - resolve: all
  - expect: {Alice: {battlefield: {Goblin: 2, Clue: 1, Food: 1, Treasure: 1}}}
---
title: Each Xorn adds one Treasure, and none to other tokens
players:
  Alice: {battlefield: [2 Xorn], hand: [Strike It Rich, Dragon Fodder], mana: RRR}
  Bob: {}
script:
  - cast: Dragon Fodder
  - resolve: all
  - expect: {Alice: {battlefield: {Goblin: 2, Treasure: 0}}}
  - cast: Strike It Rich
  - resolve: all
  - expect: {Alice: {battlefield: {Treasure: 3}}}
---
title: Xorn before Academy Manufactor gives two of each
players:
  Alice: {battlefield: [Academy Manufactor, Xorn], hand: [Strike It Rich], mana: R}
  Bob: {}
script:
  - cast: Strike It Rich
  - resolve: all
  - choose: {order: [Xorn, Academy Manufactor]}
  - expect: {Alice: {battlefield: {Clue: 2, Food: 2, Treasure: 2}}, cites: ["616.1"]}
---
title: Xorn after Academy Manufactor adds only a Treasure
players:
  Alice: {battlefield: [Xorn, Academy Manufactor], hand: [Strike It Rich], mana: R}
  Bob: {}
script:
  - cast: Strike It Rich
  - resolve: all
  - choose: {order: [Academy Manufactor, Xorn]}
  - expect: {Alice: {battlefield: {Clue: 1, Food: 1, Treasure: 2}}}
---
title: Chatterfang adds a Squirrel for each token of any kind, and spends them
players:
  Alice:
    battlefield: ["Chatterfang, Squirrel General", Academy Manufactor]
    hand: [Strike It Rich]
    mana: RB
  Bob: {battlefield: [Hill Giant]}
script:
  - cast: Strike It Rich
  - resolve: all
  - choose: {order: [Academy Manufactor, "Chatterfang, Squirrel General"]}
  - expect: {Alice: {battlefield: 8}}
  - {activate: "Chatterfang, Squirrel General", x: 3, targets: [Hill Giant]}
  - choose: [Squirrel Token, Squirrel Token, Squirrel Token]
  - resolve: all
  - expect: {Alice: {battlefield: 5}, Bob: {graveyard: {Hill Giant: 1}}}
---
title: Chatterfang's Squirrel is tapped and attacking too, without the other token's abilities
players:
  Alice: {battlefield: ["Chatterfang, Squirrel General", Geist of Saint Traft]}
  Bob: {}
script:
  - attack: [Geist of Saint Traft]
  - resolve: all
  - expect: {Squirrel Token: {tapped: true, is: [attacking], lacks: [flying]}}
  - go_to: main2
  - expect: {Alice: {battlefield: 2}, Bob: {life: 13}}
---
title: Chatterfang applies when an opponent's spell has its controller create the token
players:
  Alice: {hand: [Beast Within], mana: GGG}
  Bob: {battlefield: ["Chatterfang, Squirrel General", Forest]}
script:
  - {cast: Beast Within, targets: [Forest]}
  - resolve: all
  - expect: {Bob: {battlefield: {Beast: 1, Squirrel Token: 1}}}
---
title: Ojer Taq triples only the creature tokens
cards:
  - {name: Picnic, cost: "{0}", type: Sorcery,
     text: Create a 1/1 white Rabbit creature token and a Food token.}
players:
  Alice: {battlefield: ["Ojer Taq, Deepest Foundation"], hand: [Picnic, Murder], mana: BBB}
  Bob: {}
script:
  - cast: Picnic
  - resolve: all
  - expect: {Alice: {battlefield: {Rabbit: 3, Food: 1}}}
  - {cast: Murder, targets: ["Ojer Taq, Deepest Foundation"]}
  - resolve: all
  - expect: {Temple of Civilization: {tapped: true, is: [land]}}
---
title: Ojer Taq's further tokens attack too, but are not creatures that were attacked with
players:
  Alice: {battlefield: ["Ojer Taq, Deepest Foundation", Geist of Saint Traft]}
  Bob: {}
script:
  - attack: [Geist of Saint Traft]
  - resolve: all
  - go_to: main2
  - expect: {Bob: {life: 6}, Alice: {battlefield: {Angel: 0}}}
---
title: Temple of Civilization turns back only after three creatures have attacked
players:
  Alice: {battlefield: [Temple of Civilization, 3 Plains, 3 Grizzly Bears]}
  Bob: {}
script:
  - {activate: Temple of Civilization, ability: 2, refused: true}
  - attack: [Grizzly Bears, Grizzly Bears, Grizzly Bears]
  - go_to: main2
  - {activate: Temple of Civilization, ability: 2}
  - resolve: all
  - expect: {"Ojer Taq, Deepest Foundation": {pt: 6/6}}
---
title: A Clone of Ojer Taq has no other face to return with
players:
  Alice: {hand: [Clone, Murder], mana: UUUUBBB}
  Bob: {battlefield: ["Ojer Taq, Deepest Foundation"]}
script:
  - {cast: Murder, targets: ["Bob's Ojer Taq, Deepest Foundation"], dry_run: true}
  - {cast: Clone}
  - resolve: all
  - expect: {Alice: {battlefield: {"Ojer Taq, Deepest Foundation": 1}}}
  - {cast: Murder, targets: ["Alice's Ojer Taq, Deepest Foundation"]}
  - resolve: all
  - expect: {Alice: {battlefield: 0, graveyard: {Clone: 1}}}
---
title: Two Primal Vigors quadruple anyone's tokens, and the counters that a creature enters with
players:
  Alice: {hand: [Dragon Fodder, Spike Feeder], mana: RRGGG}
  Bob: {battlefield: [2 Primal Vigor]}
script:
  - cast: Spike Feeder
  - resolve: all
  - cast: Dragon Fodder
  - resolve: all
  - expect: {Alice: {battlefield: {Goblin: 8}}, Spike Feeder: {counters: {+1/+1: 8}}}
---
title: Divine Visitation's Angel has none of the token's abilities, and all that the effect adds
players:
  Alice: {battlefield: [Divine Visitation, "Kiki-Jiki, Mirror Breaker", Soul Warden]}
  Bob: {}
script:
  - {activate: "Kiki-Jiki, Mirror Breaker", targets: [Soul Warden]}
  - resolve: all
  - expect: {Angel: {pt: 4/4, colors: W, has: [flying, vigilance], lacks: [haste]}, Alice: {life: 21}}
  - go_to: end
  - resolve: all
  - expect: {Alice: {battlefield: {Angel: 0}}}
---
title: Divine Visitation ignores a token that will be a creature only once it has entered
players:
  Alice: {battlefield: [Divine Visitation, March of the Machines, Glorious Anthem], hand: [Strike It Rich], mana: R}
  Bob: {}
script:
  - cast: Strike It Rich
  - resolve: all
  - expect: {Alice: {battlefield: {Treasure: 1, Angel: 0}}, Treasure: {is: [creature], pt: 1/1}}
---
title: Jinnie Fay's controller may have either kind of token in place of any
players:
  Alice: {battlefield: ["Jinnie Fay, Jetmir's Second"], hand: [Dragon Fodder, Strike It Rich], mana: RRR}
  Bob: {}
script:
  - cast: Dragon Fodder
  - resolve: all
  - choose: {option: Dog}
  - cast: Strike It Rich
  - resolve: all
  - choose: no
  - expect: {Alice: {battlefield: {Dog: 2, Goblin: 0, Treasure: 1}}}
