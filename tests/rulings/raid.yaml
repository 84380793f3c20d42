title: Raid asks only whether you attacked, with whatever, at whatever, and wherever those now are
rulings: [sqkqqc, irfuow]
ability: if you attacked this turn
Alice: {hand: [$card], battlefield: [2 Free Wall]}
Bob: {battlefield: [Free Walker], hand: [Free Land]}
let: {attack: {Free Wall: Free Walker}}
script:
  - attack: $attack
  - do: Exile all planeswalkers and all Walls.
  - go_to: main2
  - cast
  - resolve
  - go_to: end
  - resolve
same_as: {let: {attack: [Free Wall, Free Wall]}}
unlike: {let: {attack: []}}
