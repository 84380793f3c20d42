title: '"Attacks and isn''t blocked" triggers once blockers are declared, even if it entered attacking'
rulings: [a2jifd]
ability: this creature attacks and isn't blocked
text: not control no Islands
Alice: {hand: [$card], battlefield: [Free Wall]}
given: [{attack: Free Wall}, {do: Put a creature card from your hand onto the battlefield tapped and attacking.}, {choose: $card}, resolve]
script: [{on_stack: 0}, {go_to: blockers}, {on_stack: 1}]
