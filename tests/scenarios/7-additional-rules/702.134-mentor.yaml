title: Mentor teaches a weaker attacker
players:
  Alice: {battlefield: [Hammer Dropper, Grizzly Bears, Craw Wurm]}
  Bob: {}
script:
  - attack: [Hammer Dropper, Grizzly Bears, Craw Wurm]
  - {choose: Craw Wurm, refused: true}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 3/3}}
---
title: A creature mentors another as its mentor ability resolves
players:
  Alice: {battlefield: [Hammer Dropper, Grizzly Bears, {card: Aegis of the Legion, attached_to: Hammer Dropper}]}
  Bob: {}
script:
  - attack: [Hammer Dropper, Grizzly Bears]
  - resolve: all
  - expect: {Grizzly Bears: {counters: {+1/+1: 2, shield: 2}}}
