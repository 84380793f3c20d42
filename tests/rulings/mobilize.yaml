title: Mobilized Warriors attack what their controller chooses, and trigger no "attacks"
rulings: [fcq67w, kf5gae]
ability: ^Mobilize (?P<n>\d)
cards: [{name: War Watcher, type: Enchantment, text: "Whenever a creature attacks, you get an experience counter."}]
Bob: {battlefield: [War Watcher]}
Carol: {}
text: not gets? \+
given: [{attack: {$card: Bob}}]
script:
  - resolve
  - choose: Carol
  - expect: {Warrior: {is: [token, attacking]}, Bob: {counters: {experience: 1}}}
  - mark
  - go_to: end_combat
  - change: {Carol: {life: -1}}
