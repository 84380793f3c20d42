title: Riot's haste is there as it enters, and outlasts the turn and a change of control
rulings: [kgmm6n, 2kw5fp]
ability: ^Riot
Alice: {hand: [$card]}
given: [cast]
script:
  - resolve: 1
  - choose: {option: haste}
  - expect: {$card: {has: haste}}
  - go_to: {turn: 2}
  - {do: Gain control of target creature., by: Bob}
  - expect: {$card: {has: haste}}
