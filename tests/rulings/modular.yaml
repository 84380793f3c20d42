title: Modular passes on the +1/+1 counters that it had as -1/-1 counters killed it
rulings: [6vpj27]
ability: ^Modular
cards: [{name: Golem, type: Artifact Creature — Golem, pt: 1/1}]
props: false
Alice: {battlefield: [{card: $card, counters: {+1/+1: 3}}, Golem]}
script: [{do: Put ten -1/-1 counters on target creature.}, resolve, {expect: {Golem: {counters: {+1/+1: 3}}}}]
