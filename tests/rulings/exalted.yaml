title: Each exalted ability gives the lone attacker its bonus before blockers, and again in another combat
rulings: [tmt5tz, oyw2mn, qaix4s]
ability: ^Exalted
text: not ^Exalted, exalted|gets? \+
type: not Legendary
Alice: {battlefield: [2 $card, Free Wall]}
script:
  - attack: Free Wall
  - resolve
  - expect: {step: attackers, Free Wall: {pt: 2/32}}
  - go_to: main2
  - do: Untap all creatures. After this phase, there is an additional combat phase.
  - attack: Free Wall
  - resolve
  - expect: {Free Wall: {pt: 4/34}}
