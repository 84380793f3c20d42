title: Silent Arbiter allows one attacker and one blocker, so menace can't be blocked
players:
  Alice: {battlefield: [Silent Arbiter, Boggart Brute, Hill Giant]}
  Bob: {battlefield: [Grizzly Bears, Craw Wurm]}
script:
  - {attack: [Boggart Brute, Hill Giant], refused: "508.1c"}
  - attack: [Boggart Brute]
  - {block: {Grizzly Bears: Boggart Brute, Craw Wurm: Boggart Brute}, refused: "509.1b"}
  - go_to: main2
  - expect: {Bob: {life: 17}}
---
title: Under Silent Arbiter, the one attacker must be one that has to attack
players:
  Alice: {battlefield: [Hill Giant, Juggernaut, Tattermunge Maniac]}
  Bob: {battlefield: [Silent Arbiter]}
script:
  - {attack: [Hill Giant], refused: "508.1d"}
  - attack: [Tattermunge Maniac]
---
title: Crawlspace limits attacks on its controller, and not those on their planeswalker
players:
  Alice: {battlefield: [Savannah Lions, Grizzly Bears, Hill Giant, Memnite]}
  Bob: {battlefield: [Crawlspace, Jace Beleren]}
script:
  - {attack: {Savannah Lions: Bob, Grizzly Bears: Bob, Hill Giant: Bob}, refused: "508.1c"}
  - attack: {Savannah Lions: Bob, Grizzly Bears: Bob, Hill Giant: Jace Beleren, Memnite: Jace Beleren}
  - go_to: main2
  - expect: {Bob: {life: 16, graveyard: {Jace Beleren: 1}}}
---
title: Creatures that must attack and don't fit past Crawlspace attack someone else
players:
  Alice: {battlefield: [3 Juggernaut]}
  Bob: {battlefield: [Crawlspace]}
  Carol: {}
script:
  - {attack: [Juggernaut, Juggernaut], refused: "508.1d"}
  - go_to: main2
  - expect: {Bob: {life: 10}, Carol: {life: 15}}
---
title: Port Razer can't attack the same player again, but can attack their planeswalker
players:
  Alice: {battlefield: [Port Razer]}
  Bob: {battlefield: [Jace Beleren]}
script:
  - attack: {Port Razer: Bob}
  - go_to: end_combat
  - expect: {Bob: {life: 16}, Port Razer: {tapped: false}}
  - {attack: {Port Razer: Bob}, refused: "508.1c"}
  - attack: {Port Razer: Jace Beleren}
  - go_to: main2
  - expect: {Bob: {life: 16, graveyard: {Jace Beleren: 1}}}
---
title: Port Razer attacks each opponent once
players:
  Alice: {battlefield: [Port Razer]}
  Bob: {}
  Carol: {}
script:
  - attack: {Port Razer: Bob}
  - go_to: end_combat
  - attack: {Port Razer: Carol}
  - go_to: end_combat
  - {attack: {Port Razer: Bob}, refused: "508.1c"}
  - expect: {Bob: {life: 16}, Carol: {life: 16}}
---
title: Promise of Loyalty leaves each player one creature, which can attack only others
players:
  Alice: {battlefield: [5 Plains, Savannah Lions, Jace Beleren], hand: [Promise of Loyalty]}
  Bob: {battlefield: [Grizzly Bears, Craw Wurm]}
  Carol: {}
script:
  - cast: Promise of Loyalty
  - {choose: Craw Wurm, by: Bob}
  - go_to: {turn: 2, step: main1}
  - expect: {Bob: {graveyard: {Grizzly Bears: 1}}, Savannah Lions: {counters: {vow: 1}}}
  - {attack: {Craw Wurm: Alice}, refused: "508.1c"}
  - {attack: {Craw Wurm: Jace Beleren}, refused: "508.1c"}
  - attack: {Craw Wurm: Carol}
---
title: The promise ends for the creature whose vow counter is removed, and for no other
players:
  Alice: {battlefield: [5 Plains], hand: [Promise of Loyalty]}
  Bob: {battlefield: [Craw Wurm, 2 Swamp], hand: [Vampire Hexmage]}
  Carol: {battlefield: [Hill Giant]}
script:
  - cast: Promise of Loyalty
  - go_to: {turn: 2, step: main1}
  - {cast: Vampire Hexmage, by: Bob}
  - resolve: all
  - {activate: Vampire Hexmage, by: Bob, targets: [Craw Wurm]}
  - resolve: all
  - attack: {Craw Wurm: Alice}
  - go_to: {turn: 3, step: main1}
  - {attack: {Hill Giant: Alice}, refused: "508.1c"}
---
title: Kardur makes a creature that came later attack, and attack a player other than you
players:
  Alice: {battlefield: [2 Swamp, 2 Mountain], hand: ["Kardur, Doomscourge"]}
  Bob: {battlefield: [Mountain], hand: [Raging Goblin]}
  Carol: {battlefield: [Hill Giant, Jace Beleren]}
script:
  - cast: Kardur, Doomscourge
  - go_to: {turn: 2, step: main1}
  - {cast: Raging Goblin, by: Bob}
  - resolve: all
  - {attack: {Raging Goblin: Alice}, refused: "508.1d"}
  - {attack: {Raging Goblin: Jace Beleren}, refused: "508.1d"}
  - attack: {Raging Goblin: Carol}
  - block: {Hill Giant: Raging Goblin}
  - go_to: main2
  - expect: {Alice: {life: 21}, Bob: {life: 19}, Carol: {life: 19}}
---
title: With no other player to attack, Kardur's opponent must attack its controller
players:
  Alice: {battlefield: [2 Swamp, 2 Mountain], hand: ["Kardur, Doomscourge"]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Kardur, Doomscourge
  - go_to: {turn: 2, step: main2}
  - expect: {Alice: {life: 18}}
  - go_to: {turn: 4, step: main2}
  - expect: {Alice: {life: 18}}
---
title: Instill Energy lets a new creature attack, and not tap for its ability
players:
  Alice: {battlefield: [{card: Prodigal Sorcerer, new: true}, {card: Instill Energy, attached_to: Prodigal Sorcerer}]}
  Bob: {}
script:
  - {activate: Prodigal Sorcerer, targets: [Alice], refused: "302.6"}
  - attack: [Prodigal Sorcerer]
---
title: Only one creature can attack The Eternal Wanderer, and any number her controller
players:
  Alice: {battlefield: [Savannah Lions, Grizzly Bears, Hill Giant]}
  Bob: {battlefield: [The Eternal Wanderer]}
script:
  - {attack: {Savannah Lions: The Eternal Wanderer, Hill Giant: The Eternal Wanderer}, refused: "508.1c"}
  - attack: {Savannah Lions: The Eternal Wanderer, Grizzly Bears: Bob, Hill Giant: Bob}
  - go_to: main2
  - expect: {Bob: {life: 15}, The Eternal Wanderer: {counters: {loyalty: 3}}}
---
title: What The Eternal Wanderer exiles returns at its owner's end step, even once she is gone
players:
  Alice: {battlefield: [The Eternal Wanderer]}
  Bob: {battlefield: [Craw Wurm, 3 Swamp], hand: [Hero's Downfall]}
script:
  - {activate: The Eternal Wanderer, ability: 1, targets: [Craw Wurm]}
  - resolve: all
  - {cast: Hero's Downfall, by: Bob, targets: [The Eternal Wanderer]}
  - go_to: {turn: 2, step: main2}
  - expect: {Bob: {exile: {Craw Wurm: 1}}, Alice: {graveyard: 1}}
  - go_to: {turn: 3, step: upkeep}
  - expect: {Bob: {battlefield: {Craw Wurm: 1}}}
---
title: The Eternal Wanderer's controller chooses the creature that each player keeps, hexproof or not
players:
  Alice: {battlefield: [The Eternal Wanderer, Savannah Lions, Hill Giant]}
  Bob: {battlefield: [Craw Wurm, Gladecover Scout, Grizzly Bears]}
script:
  - {activate: The Eternal Wanderer, ability: 3}
  - choose: Hill Giant
  - choose: Gladecover Scout
  - resolve: all
  - expect:
      Alice: {battlefield: {Hill Giant: 1, Savannah Lions: 0}}
      Bob: {battlefield: {Gladecover Scout: 1}, graveyard: 2}
