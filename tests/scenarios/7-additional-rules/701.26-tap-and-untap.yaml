title: A creature can't become untapped
players:
  Alice: {hand: [Frozen in Ice, Vitalize], battlefield: [Hill Giant], mana: UUUG}
  Bob: {}
script:
  - {cast: Frozen in Ice, targets: [Hill Giant]}
  - resolve: all
  - cast: Vitalize
  - go_to: {turn: 3, step: main1}
  - expect: {Hill Giant: {tapped: true}}
