title: Fateseal buries the top of an opponent's library
players:
  Alice: {battlefield: [5 Island], hand: [Spin into Myth]}
  Bob: {battlefield: [Grizzly Bears], library: [Shock]}
script:
  - {cast: Spin into Myth, targets: [Grizzly Bears]}
  - choose: [Grizzly Bears]
  - go_to: {turn: 2, step: main1}
  - expect: {Bob: {hand: {Shock: 1}}}
