title: Flash works from whatever zone the card may be cast from
cards:
  - {name: Pouncer, cost: "{0}", type: Creature — Beast, pt: 2/2,
     text: "Flash, flash\nYou may cast this card from your graveyard."}
  - {name: Plodder, cost: "{0}", type: Creature — Beast, pt: 2/2,
     text: "You may cast this card from your graveyard."}
players:
  Alice: {graveyard: [Pouncer, Plodder]}
  Bob: {}
script:
  - go_to: {turn: 2, step: upkeep}
  - {cast: Plodder, refused: true}
  - cast: Pouncer
  - resolve: all
  - expect: {Alice: {battlefield: {Pouncer: 1}}}
