title: The caster, not the owner, orders the cards that go from a graveyard to a library
players:
  Alice: {battlefield: [Swamp], hand: [Misinformation]}
  Bob: {graveyard: [Shock, Murder]}
script:
  - {cast: Misinformation, targets: [Shock, Murder]}
  - choose: {order: [Murder, Shock]}
  - go_to: {turn: 2, step: main1}
  - expect: {Bob: {hand: {Shock: 1}}}
