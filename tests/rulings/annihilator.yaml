title: Annihilator resolves before blockers, and its creature attacks on with the planeswalker gone
rulings: [kcqel3, h6knbu]
ability: ^Annihilator
props: false
Bob: {battlefield: [Free Walker]}
given: [{attack: {$card: Free Walker}}]
script:
  - resolve
  - expect: {step: attackers, Bob: {battlefield: 0}, $card: {is: attacking}}
  - go_to: main2
  - change: {Bob: {life: 0}}
