title: A block costs only when it is of the creature that the toll is for
players:
  Alice: {battlefield: [Hill Giant, Grizzly Bears, {card: Awesome Presence, attached_to: Hill Giant}]}
  Bob: {battlefield: [Wall of Wood, Wall of Stone, 3 Forest]}
script:
  - attack: [Hill Giant, Grizzly Bears]
  - {block: {Wall of Wood: Hill Giant, Wall of Stone: Hill Giant}, refused: "509.1d"}
  - block: {Wall of Wood: Grizzly Bears, Wall of Stone: Hill Giant}
  - expect: {Bob: {tapped: {Forest: 3}}}
---
title: A creature that must block has to take the block that is free
players:
  Alice: {battlefield: [Hill Giant, Grizzly Bears, Grand Melee]}
  Bob: {battlefield: [Hipparion, Plains]}
script:
  - attack: [Hill Giant, Grizzly Bears]
  - {block: {}, refused: "509.1c"}
  - block: {Hipparion: Grizzly Bears}
  - expect: {Bob: {tapped: 0}}
---
title: A creature that blocks two attackers pays once
players:
  Alice: {battlefield: [Hill Giant, Grizzly Bears, Heat Wave]}
  Bob: {battlefield: [Palace Guard]}
script:
  - attack: [Hill Giant, Grizzly Bears]
  - block: {Palace Guard: [Hill Giant, Grizzly Bears]}
  - expect: {Bob: {life: 19}}
