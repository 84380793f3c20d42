title: A changeling has every creature type, in every zone
players:
  Alice: {battlefield: [Woodland Changeling, Lord of Atlantis], graveyard: [Woodland Changeling]}
  Bob: {}
script:
  - expect: {Woodland Changeling: {pt: 3/3}}
  - expect: {Woodland Changeling: {zone: graveyard, is: [Goblin, Sliver]}}
