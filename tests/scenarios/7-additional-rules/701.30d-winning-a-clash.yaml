title: A player wins a clash that an opponent began
players:
  Alice: {battlefield: ["Marvo, Deep Operative"], library: [Forest]}
  Bob: {battlefield: ["Marvo, Deep Operative"], library: [Hill Giant]}
script:
  - attack: ["Marvo, Deep Operative"]
  - {choose: no}
  - {choose: no, by: Bob}
  - resolve: all
  - expect: {Alice: {hand: 0}, Bob: {battlefield: {Hill Giant: 1}}}
