title: Vanishing ends with its last counter, and fading a turn later
players:
  Alice: {battlefield: [Waning Wurm, Skyshroud Ridgeback]}
  Bob: {}
script:
  - go_to: {turn: 5, step: main1}
  - expect: {Alice: {graveyard: {Waning Wurm: 1}}, Skyshroud Ridgeback: {counters: {fade: 0}}}
  - go_to: {turn: 7, step: main1}
  - expect: {Alice: {graveyard: 2}}
