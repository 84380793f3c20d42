title: A delayed ability doesn't convert Optimus Prime back
players:
  Alice: {battlefield: ["Optimus Prime, Autobot Leader", Fencing Ace]}
  Bob: {}
script:
  - {attack: [Fencing Ace]}
  - {go_to: main2}
  - {expect: {Alice: {battlefield: {"Optimus Prime, Hero": 1}}, Bob: {life: 14}}}
