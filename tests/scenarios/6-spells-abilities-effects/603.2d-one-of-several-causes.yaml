title: Wayta doubles a trigger on damage that is dealt to creatures of both players at once
players:
  Alice: {battlefield: [Hill Giant]}
  Bob:
    battlefield:
      - Thrashing Wumpus
      - Swamp
      - {card: Spirit Link, attached_to: Thrashing Wumpus}
      - Wayta, Trainer Prodigy
script:
  - {activate: Thrashing Wumpus, by: Bob}
  - resolve: 1
  - expect: {stack: 2}
