title: Living metal is a creature only in its controller's turn
cards:
  - {name: Test Roadster, cost: "{2}", type: Artifact — Vehicle, pt: 3/3, text: Living metal}
players:
  Alice: {battlefield: [Test Roadster]}
  Bob: {}
script:
  - expect: {Test Roadster: {pt: 3/3}}
  - go_to: {turn: 2, step: main1}
  - expect: {Test Roadster: {is_not: creature}}
