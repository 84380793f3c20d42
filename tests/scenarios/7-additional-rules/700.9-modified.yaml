title: Enchanted, equipped and modified creatures (700.9)
players:
  Alice: {battlefield: [A Tale for the Ages, Upriser Renegade, Dwarfhold Champion, Grizzly Bears, Hill Giant, {card: Flight, attached_to: Grizzly Bears}, {card: Bonesplitter, attached_to: Dwarfhold Champion}]}
  Bob: {}
script:
  - expect: {Grizzly Bears: {pt: 4/4}, Hill Giant: {pt: 3/3}}
  - expect: {Dwarfhold Champion: {pt: 5/3}, Upriser Renegade: {pt: 5/3}}
---
title: An opponent's Aura does not modify a creature, but an opponent's Equipment does
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: You gain 1 life for each modified creature you control.
players:
  Alice: {battlefield: [Workbench, Grizzly Bears, Hill Giant]}
  Bob: {battlefield: [{card: Pacifism, attached_to: Grizzly Bears}, {card: Bonesplitter, attached_to: Hill Giant}]}
script:
  - {activate: Workbench}
  - resolve: all
  - expect: {Alice: {life: 21}}
