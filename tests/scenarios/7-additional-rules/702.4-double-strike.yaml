title: Double strike deals damage in both steps, and first strike in one
players:
  Alice: {battlefield: [Two-Headed Cerberus]}
  Bob: {battlefield: [Deer-Dog]}
script:
  - attack: [Two-Headed Cerberus]
  - block: {Deer-Dog: Two-Headed Cerberus}
  - go_to: main2
  - expect: {Two-Headed Cerberus: {damage: 1}, Deer-Dog: {damage: 2}}
