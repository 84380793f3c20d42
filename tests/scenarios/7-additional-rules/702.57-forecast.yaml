title: Forecast is for its owner's upkeep, once, and shows the card
start: upkeep
players:
  Alice: {battlefield: [9 Island], hand: [Skyscribing]}
  Bob: {}
script:
  - activate: Skyscribing
  - expect: {Skyscribing: {zone: hand, seen_by: [Alice, Bob]}}
  - resolve: all
  - {activate: Skyscribing, refused: true}
  - go_to: {turn: 2, step: upkeep}
  - {activate: Skyscribing, refused: true}
  - go_to: {turn: 3, step: main1}
  - {activate: Skyscribing, refused: true}
  - expect: {Bob: {hand: 2}}
