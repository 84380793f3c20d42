title: Runesword stops the regeneration only of what its target damages afterwards
players:
  Alice: {battlefield: [Runesword, Hill Giant, 6 Taiga], hand: [Rabid Bite, Shock]}
  Bob: {battlefield: [Wall of Bone, Drudge Skeletons, 2 Swamp]}
script:
  - {cast: Rabid Bite, targets: [Hill Giant, Wall of Bone]}
  - resolve: all
  - attack: [Hill Giant]
  - {activate: Runesword, targets: [Hill Giant]}
  - {activate: Wall of Bone, by: Bob}
  - {activate: Drudge Skeletons, by: Bob}
  - resolve: all
  - block: {Drudge Skeletons: Hill Giant}
  - go_to: main2
  - {cast: Shock, targets: [Wall of Bone]}
  - resolve: all
  - expect: {Bob: {exile: {Drudge Skeletons: 1}}, Wall of Bone: {tapped: true, damage: 0}}
