title: 701.20c (1) A card that is on show already can be revealed as a cost
players:
  Alice: {hand: [Silvergill Adept, Coral Merfolk], mana: UU}
  Bob: {battlefield: [Telepathy]}
script:
  - cast: Silvergill Adept
  - resolve: all
  - expect: {Alice: {battlefield: 1, hand: 2}, cites: ["701.20a"]}
