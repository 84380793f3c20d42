title: Casualty takes one creature of enough power, and makes one copy, which is not cast and goes above
rulings: [cuaskq, i3s6wr, vqybaj, w46f2d]
ability: ^Casualty \d
Alice: {hand: [$card], battlefield: [Ornithopter, 2 Serra Angel]}
Bob: {battlefield: [Cast Watcher]}
text: not target spell
given: [{cast: $card, legal: yes}]
script:
  - use
  - {choose: Ornithopter, refused: true}
  - {choose: [Serra Angel, Serra Angel], refused: true}
  - choose: Serra Angel
  - resolve: 2
  - on_stack: {spells: 2, poison: 0}
  - resolve: 1
  - expect: {Alice: {graveyard: {$card: 0}, counters: {poison: 0}}, Bob: {counters: {poison: 1}}}
