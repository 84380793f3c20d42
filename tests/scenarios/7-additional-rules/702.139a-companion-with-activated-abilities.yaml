title: A companion that wants activated abilities is revealed only if each permanent card has one
start: pregame
players:
  Alice: {library: [Sol Ring, 9 Forest], sideboard: ["Zirda, the Dawnwaker"], filler: none}
  Bob: {library: [Grizzly Bears, 9 Forest], sideboard: [{card: "Zirda, the Dawnwaker", as: other}], filler: none}
script:
  - choose: yes
  - go_to: main1
  - expect:
      "Zirda, the Dawnwaker": {zone: sideboard, seen_by: [Alice, Bob]}
      other: {zone: sideboard, seen_by: [Bob]}
