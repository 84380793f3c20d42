title: A taken permanent spell enters for the taker
players:
  Alice: {battlefield: [Wastes], hand: [Sol Ring]}
  Bob: {hand: [Commandeer, 2 Opt]}
script:
  - cast: Sol Ring
  - {cast: Commandeer, targets: [Sol Ring], by: Bob}
  - {choose: yes, by: Bob}
  - resolve: all
  - expect: {Sol Ring: {controller: Bob}}
