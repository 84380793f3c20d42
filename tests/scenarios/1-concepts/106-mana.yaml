title: Unspent mana stays (500.5)
players:
  Alice: {battlefield: [Upwelling], mana: GG}
  Bob: {}
script:
  - go_to: {turn: 2, step: main1}
  - expect: {Alice: {mana: GG}}
