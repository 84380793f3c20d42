title: Cleave removes what is in brackets
players:
  Alice: {battlefield: [8 Plains], hand: [Fierce Retribution]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Fierce Retribution, targets: [Grizzly Bears], refused: true}
  - {cast: Fierce Retribution, with: cleave, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Bob: {graveyard: 1}, Alice: {tapped: 6}, cites: ["702.148"]}
