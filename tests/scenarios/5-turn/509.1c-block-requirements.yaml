title: 509.1c (1) A creature that must block drags a second one in against menace
players:
  Alice: {battlefield: [Boggart Brute]}
  Bob: {battlefield: [Watchdog, Runeclaw Bear]}
script:
  - attack: [Boggart Brute]
  - {block: {Watchdog: Boggart Brute}, refused: "509.1b"}
  - {block: {Runeclaw Bear: Boggart Brute}, refused: "509.1b"}
  - {block: {}, refused: "509.1c"}
  - block: {Watchdog: Boggart Brute, Runeclaw Bear: Boggart Brute}
---
title: A lured creature with menace needs two blockers or none
players:
  Alice: {battlefield: [Boggart Brute, {card: Lure, attached_to: Boggart Brute}]}
  Bob: {battlefield: [Grizzly Bears, {card: Hill Giant, tapped: true}]}
script:
  - attack: [Boggart Brute]
  - {block: {Grizzly Bears: Boggart Brute}, refused: true}
  - go_to: main2
  - expect: {Bob: {life: 17}}
---
title: Blockers may split between two lures, and nowhere else
players:
  Alice:
    battlefield: [{card: Prized Unicorn, as: one}, {card: Prized Unicorn, as: two}, Grizzly Bears]
  Bob: {battlefield: [Ornithopter, Hill Giant]}
script:
  - attack: [one, two, Grizzly Bears]
  - {block: {Ornithopter: one}, refused: "509.1c"}
  - {block: {Ornithopter: one, Hill Giant: Grizzly Bears}, refused: "509.1c"}
  - block: {Ornithopter: one, Hill Giant: two}
---
title: A creature that must block drags in a second against menace
players:
  Alice: {battlefield: [Boggart Brute]}
  Bob: {battlefield: [Watchdog, Grizzly Bears]}
script:
  - attack: [Boggart Brute]
  - {block: {}, refused: "509.1c"}
  - {block: {Watchdog: Boggart Brute}, refused: true}
  - block: {Watchdog: Boggart Brute, Grizzly Bears: Boggart Brute}
---
title: One blocker is enough for a creature that must be blocked
players:
  Alice: {battlefield: [Gaea's Protector, Grizzly Bears]}
  Bob: {battlefield: [2 Ornithopter]}
script:
  - attack: [Gaea's Protector, Grizzly Bears]
  - {block: {Ornithopter: Grizzly Bears}, refused: "509.1c"}
  - block: {Ornithopter: Gaea's Protector}
---
title: A lure brings a second blocker for one that can't block alone
players:
  Alice: {battlefield: [Prized Unicorn]}
  Bob: {battlefield: [Mogg Flunkies, Grizzly Bears]}
script:
  - attack: [Prized Unicorn]
  - {block: {Grizzly Bears: Prized Unicorn}, refused: true}
  - block: {Mogg Flunkies: Prized Unicorn, Grizzly Bears: Prized Unicorn}
---
title: A lured creature that only one may block takes one
players:
  Alice: {battlefield: [Stalking Tiger, {card: Lure, attached_to: Stalking Tiger}]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - attack: [Stalking Tiger]
  - {block: {}, refused: true}
  - {block: {Grizzly Bears: Stalking Tiger, Hill Giant: Stalking Tiger}, refused: true}
  - block: {Hill Giant: Stalking Tiger}
---
title: All able creatures block a lure
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 3/3}
  - {name: Mite, cost: "{0}", type: Creature — Insect, pt: 1/1}
  - {name: Bait, cost: "{0}", type: Creature — Beast, text: All creatures able to block this creature do so., pt: 0/9}
  - {name: Coward, cost: "{0}", type: Creature — Beast, text: This creature can't block., pt: 1/1}
players:
  Alice: {battlefield: [Bait, Cub]}
  Bob: {battlefield: [Ox, Mite, Coward]}
script:
  - attack: [Bait, Cub]
  - {block: {Ox: Bait, Mite: Cub}, refused: "509.1c"}
  - {block: {Ox: Bait, Mite: Bait, Coward: Cub}, refused: "509.1b"}
  - go_to: main2
  - expect: {Bait: {damage: 4}, Bob: {life: 18}}
---
title: A requirement to block a menace creature drags in a second blocker
cards:
  - {name: Mite, cost: "{0}", type: Creature — Insect, pt: 1/1}
  - {name: Sentry, cost: "{0}", type: Creature — Beast, text: This creature blocks each combat if able., pt: 0/9}
players:
  Alice: {battlefield: [Slagheap Brute]}
  Bob: {battlefield: [Sentry, Mite]}
script:
  - attack: [Slagheap Brute]
  - {block: {}, refused: "509.1c"}
  - {block: {Sentry: Slagheap Brute, Mite: Slagheap Brute}, dry_run: true}
---
title: Must be blocked, by no more than one
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 3/3}
  - {name: Duelist, cost: "{0}", type: Creature — Beast, text: "This creature must be blocked if able.\nThis creature can't be blocked by more than one creature.", pt: 1/9}
players:
  Alice: {battlefield: [Duelist]}
  Bob: {battlefield: [Cub, Ox]}
script:
  - attack: [Duelist]
  - {block: {}, refused: "509.1c"}
  - {block: {Cub: Duelist, Ox: Duelist}, refused: "509.1b"}
  - block: {Ox: Duelist}
  - go_to: main2
  - expect: {Duelist: {damage: 3}}
