title: Ingest exiles a card, and devoid leaves no color
players:
  Alice: {battlefield: [Culling Drone], graveyard: [Culling Drone]}
  Bob: {}
script:
  - attack: [Culling Drone]
  - go_to: main2
  - expect: {Bob: {exile: 1}, Culling Drone: {zone: graveyard, colors: ""}}
