title: An Equipment becomes unattached (701.3d)
players:
  Alice: {hand: [Carry Away], mana: UU}
  Bob: {battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}]}
script:
  - {cast: Carry Away, targets: [Bonesplitter]}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 2/2}, Bonesplitter: {controller: Alice}}
---
title: Attach moves an Equipment without its cost
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 3/3}
  - {name: Arm, cost: "{0}", type: Instant, text: Attach target Equipment to target creature.}
players:
  Alice: {battlefield: [Wayfarer's Staff], hand: [Arm]}
  Bob: {battlefield: [Ox]}
script:
  - {cast: Arm, targets: [Wayfarer's Staff, Ox]}
  - resolve: all
  - expect: {Ox: {pt: 4/4}, Wayfarer's Staff: {controller: Alice}}
---
title: An Equipment stays where it is when it can't equip the new creature
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
players:
  Alice: {battlefield: [Workbench, Grizzly Bears, Tel-Jilad Chosen, {card: Bonesplitter, attached_to: Grizzly Bears}], hand: [Magnetic Theft], mana: R}
  Bob: {}
script:
  - {cast: Magnetic Theft, targets: [Bonesplitter, Tel-Jilad Chosen]}
  - resolve: all
  - expect: {Bonesplitter: {attached_to: Grizzly Bears}}
---
title: An Equipment that moves gets a new timestamp, and one that stays does not
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Creatures you control lose flying until end of turn.
players:
  Alice: {battlefield: [Workbench, Grizzly Bears, Hill Giant, {card: Cobbled Wings, attached_to: Grizzly Bears}], mana: CC}
  Bob: {}
script:
  - {activate: Workbench}
  - resolve: all
  - {activate: Cobbled Wings, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {lacks: [flying]}}
  - {activate: Cobbled Wings, targets: [Hill Giant]}
  - resolve: all
  - expect: {Hill Giant: {has: [flying]}}
---
title: 701.3d Equipment that leaves the game with its owner becomes unattached
players:
  Alice: {battlefield: [
    Grizzly Bears, {card: Grafted Exoskeleton, attached_to: Grizzly Bears, owner: Carol}]}
  Bob: {}
  Carol: {}
script:
  - concede: Carol
  - resolve: all
  - expect: {Alice: {graveyard: {Grizzly Bears: 1}}}
