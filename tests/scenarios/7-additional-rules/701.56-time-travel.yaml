title: Time travel adds a time counter, or removes one
players:
  Alice: {battlefield: [Time Beetle, Calciderm]}
  Bob: {}
script:
  - attack: [Time Beetle]
  - choose: {option: put}
  - go_to: end
  - expect: {Calciderm: {counters: {time: 5}}}
