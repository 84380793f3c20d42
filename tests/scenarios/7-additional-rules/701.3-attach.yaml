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
