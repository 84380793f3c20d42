title: Speed rises once in each of one's own turns
players:
  Alice: {battlefield: [Endrider Catalyzer, 3 Mountain], hand: [3 Shock]}
  Bob: {}
script:
  - expect: {Alice: {speed: 1}}
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {speed: 2}}
  - {activate: Endrider Catalyzer, refused: true}
  - go_to: {turn: 2, step: main1}
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {speed: 2}}
  - go_to: {turn: 3, step: main1}
  - attack: [Endrider Catalyzer]
  - go_to: {turn: 5, step: main1}
  - attack: [Endrider Catalyzer]
  - go_to: {turn: 7, step: main1}
  - activate: Endrider Catalyzer
  - expect: {Alice: {speed: 4, mana: RR}}
