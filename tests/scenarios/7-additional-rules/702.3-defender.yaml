title: Two instances of defender are both overcome by one permission, and nothing else is
cards:
  - {name: Thick Wall, cost: "{0}", type: Creature — Wall, pt: 2/2,
     text: "Defender, defender\n{0}: This creature can attack this turn as though it didn't have defender."}
players:
  Alice: {battlefield: [Thick Wall]}
  Bob: {}
script:
  - {attack: [Thick Wall], refused: "702.3b"}
  - activate: Thick Wall
  - resolve: all
  - attack: [Thick Wall]
  - go_to: main2
  - expect: {Bob: {life: 18}}
