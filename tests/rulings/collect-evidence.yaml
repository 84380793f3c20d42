title: Evidence is collected only if there is enough of it, and is gone before anyone can respond
rulings: [mja3ng, kfitzf]
ability: ^(As an additional cost to cast this spell, you may collect evidence|[^.]*Collect evidence(?= \d+:)) (?P<n>\d+)
props: false
Alice: {graveyard: [Evidence], battlefield: [Free Creature]}
Bob: {battlefield: [Grizzly Bears]}
cards: [{name: Evidence, type: Artifact, cost: "{$value}"}]
let: {value: $(n - 1), legal: no}
script: [{use: $card, legal: $legal}]
control: {let: {value: $n}, script: [use, {expect: {Evidence: {zone: exile}, priority: Alice}}]}
