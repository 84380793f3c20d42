title: Quartzwood Crasher counts only what tramplers dealt to the player, and each player apart
players:
  Alice: {battlefield: [Quartzwood Crasher, Colossal Dreadmaw, War Mammoth, Grizzly Bears]}
  Bob: {battlefield: [Gray Ogre]}
  Carol: {}
script:
  - attack: {Quartzwood Crasher: Bob, Colossal Dreadmaw: Bob, Grizzly Bears: Bob, War Mammoth: Carol}
  - block: {Gray Ogre: Colossal Dreadmaw}
  - go_to: main2
  - expect: {Bob: {life: 8}, Alice: {battlefield: {Dinosaur Beast: 2}}, Dinosaur Beast: {pt: 10/10}}
  - expect: {Dinosaur Beast: {pt: 3/3, has: trample}}
