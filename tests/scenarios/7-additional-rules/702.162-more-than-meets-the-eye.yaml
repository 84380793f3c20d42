title: A card is cast converted, and converts back
players:
  Alice: {battlefield: [2 Plains, Tormod's Crypt], hand: ["Ratchet, Field Medic"]}
  Bob: {}
script:
  - {cast: "Ratchet, Field Medic", with: more than meets the eye}
  - resolve: all
  - expect: {"Ratchet, Rescue Racer": {is: [Vehicle]}, cites: ["702.162"]}
  - {activate: Tormod's Crypt, targets: [Bob]}
  - resolve: all
  - expect: {"Ratchet, Field Medic": {is_not: [Vehicle]}}
