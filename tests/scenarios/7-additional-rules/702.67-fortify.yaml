title: Fortify and equip are for one's own, at sorcery speed
players:
  Alice: {battlefield: [Darksteel Garrison, Bonesplitter, Grizzly Bears, 3 Wastes, Plains]}
  Bob: {battlefield: [Ornithopter]}
script:
  - {activate: Bonesplitter, targets: [Ornithopter], refused: true}
  - {activate: Darksteel Garrison, targets: [Plains]}
  - {activate: Bonesplitter, targets: [Grizzly Bears], refused: true}
  - resolve: all
  - {activate: Bonesplitter, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Plains: {has: indestructible}, Bonesplitter: {attached_to: Grizzly Bears}}
