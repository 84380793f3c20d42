title: A creature that must block one attacker may not block another instead
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant, {card: Grappling Hook, attached_to: Grizzly Bears}]}
  Bob: {battlefield: [Wall of Wood]}
script:
  - attack: [Grizzly Bears, Hill Giant]
  - choose: Wall of Wood
  - resolve: all
  - {block: {Wall of Wood: Hill Giant}, refused: "509.1c"}
  - block: {Wall of Wood: Grizzly Bears}
---
title: The creature to be blocked stays the same when the Equipment is gone
players:
  Alice: {battlefield: [Grizzly Bears, {card: Grappling Hook, attached_to: Grizzly Bears}]}
  Bob: {battlefield: [Wall of Wood, 2 Mountain], hand: [Shatter]}
script:
  - attack: [Grizzly Bears]
  - choose: Wall of Wood
  - {cast: Shatter, by: Bob, targets: [Grappling Hook]}
  - resolve: all
  - {block: {}, refused: "509.1c"}
---
title: The first target blocks the second
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant, Forest], hand: [Hunt Down]}
  Bob: {battlefield: [Wall of Wood]}
script:
  - {cast: Hunt Down, targets: [Wall of Wood, Hill Giant]}
  - resolve: all
  - attack: [Grizzly Bears, Hill Giant]
  - {block: {Wall of Wood: Grizzly Bears}, refused: "509.1c"}
  - block: {Wall of Wood: Hill Giant}
---
title: A lure for Walls leaves other creatures free
players:
  Alice: {battlefield: [Marble Priest]}
  Bob: {battlefield: [Wall of Wood, Wall of Stone, Grizzly Bears]}
script:
  - attack: [Marble Priest]
  - {block: {Wall of Wood: Marble Priest, Grizzly Bears: Marble Priest}, refused: "509.1c"}
  - block: {Wall of Wood: Marble Priest, Wall of Stone: Marble Priest}
---
title: One Eldrazi is enough to obey a requirement to be blocked by one
players:
  Alice: {battlefield: [Hill Giant, {card: Slayer's Cleaver, attached_to: Hill Giant}]}
  Bob: {battlefield: [Eldrazi Devastator, Kozilek's Channeler, Grizzly Bears]}
script:
  - attack: [Hill Giant]
  - {block: {Grizzly Bears: Hill Giant}, refused: "509.1c"}
  - block: {Eldrazi Devastator: Hill Giant}
---
title: Two creatures must block if two can
players:
  Alice: {battlefield: [Gorm the Great, Hill Giant]}
  Bob: {battlefield: [Wall of Wood, Wall of Stone, Grizzly Bears]}
script:
  - attack: [Gorm the Great, Hill Giant]
  - {block: {Wall of Wood: Gorm the Great, Wall of Stone: Hill Giant}, refused: "509.1c"}
  - block: {Wall of Wood: Gorm the Great, Wall of Stone: Hill Giant, Grizzly Bears: Gorm the Great}
---
title: Each attacker that must be blocked by exactly one creature gets one, as far as they go
players:
  Alice: {battlefield: [{card: Nacatl War-Pride, as: first}, Hill Giant]}
  Bob: {battlefield: [Wall of Wood, Wall of Stone]}
script:
  - attack: [first, Hill Giant]
  - resolve: all
  - expect: {Alice: {battlefield: {Nacatl War-Pride: 3}}}
  - {block: {Wall of Wood: first, Wall of Stone: first}, refused: "509.1c"}
  - {block: {Wall of Wood: first, Wall of Stone: Hill Giant}, refused: "509.1c"}
  - go_to: main2
  - expect: {Bob: {life: 14}}
---
title: A creature that blocks each attacker must block them all
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant, Plains], hand: [Blaze of Glory]}
  Bob: {battlefield: [Wall of Stone]}
script:
  - attack: [Grizzly Bears, Hill Giant]
  - {cast: Blaze of Glory, targets: [Hill Giant], refused: true}
  - {cast: Blaze of Glory, targets: [Wall of Stone]}
  - resolve: all
  - {block: {Wall of Stone: Hill Giant}, refused: "509.1c"}
  - block: {Wall of Stone: [Hill Giant, Grizzly Bears]}
