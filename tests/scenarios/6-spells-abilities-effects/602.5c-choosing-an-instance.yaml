title: The instance that was given is used first, so that the other is left when it is lost
cards:
  - {name: Straw Miller, type: Artifact Creature — Scarecrow, pt: 1/1,
     text: "{0}: You gain 1 life. Activate only once each turn."}
  - {name: Straw Mill, type: Artifact,
     text: 'Creatures you control have "{0}: You gain 1 life. Activate only once each turn."'}
players:
  Alice: {battlefield: [Straw Miller, Straw Mill], hand: [Shatter], mana: RR}
  Bob: {}
script:
  - activate: Straw Miller
  - choose: {option: "Straw Mill,"}
  - {cast: Shatter, targets: [Straw Mill]}
  - resolve: all
  - activate: Straw Miller
  - resolve: all
  - {activate: Straw Miller, refused: 602.5b}
  - expect: {Alice: {life: 22}}
