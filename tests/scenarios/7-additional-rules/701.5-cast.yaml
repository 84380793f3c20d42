title: A countered spell goes to its owner's graveyard, and what it cost stays paid
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Village Rites], mana: B}
  Bob: {hand: [Counterspell], mana: UU}
script:
  - cast: Village Rites
  - expect: {stack: [Village Rites]}
  - {cast: Counterspell, targets: [Village Rites], by: Bob}
  - resolve: all
  - expect: {Alice: {hand: 0, graveyard: 2, battlefield: 0, mana: ""}}
