title: Hybrid and Phyrexian symbols count toward devotion, and so does an Aura on an opponent's permanent
rulings: [vpmumw, 7nnj3s, 5reh2o]
ability: devotion to (?P<color>white|blue|black|red|green)
cards:
  - {name: Idol, type: Enchantment, cost: $idol}
  - {name: Charm, type: Enchantment — Aura, cost: $charm, text: Enchant permanent}
Alice: {battlefield: [Idol, {card: Charm, attached_to: $host}]}
Bob: {battlefield: [Free Land]}
let:
  idol: "{W/U}{B/R}{G/W}{U/B}{R/G}{2/W}{2/U}{2/B}{2/R}{2/G}"
  charm: "{W/P}{U/P}{B/P}{R/P}{G/P}"
  host: Free Land
script: [use, resolve]
same_as: {let: {idol: "{W}{W}{W}{U}{U}{U}{B}{B}{B}{R}{R}{R}{G}{G}{G}", charm: "{W}{U}{B}{R}{G}", host: Idol}}
unlike: {let: {idol: "{0}", charm: "{0}"}}
---
title: Generic and colorless symbols, and symbols in a text box, add nothing to devotion
rulings: [z2ikgo, 57krqp, rktgwp, 4ccg7y, f4rwgt]
ability: devotion to (white|blue|black|red|green)
cards: [{name: Idol, type: Enchantment, cost: $idol, text: "$price: You gain 1 life."}]
Alice: {battlefield: [2 Idol]}
let: {idol: "{X}{7}{C}{C}", price: "{W}{W}{W}{U}{U}{U}{B}{B}{B}{R}{R}{R}{G}{G}{G}"}
script: [use, resolve]
same_as: {let: {idol: "{0}", price: "{0}"}}
unlike: {let: {idol: "{W}{W}{W}{U}{U}{U}{B}{B}{B}{R}{R}{R}{G}{G}{G}"}}
---
title: Devotion that a permanent's own size or type goes by counts hybrid and Phyrexian symbols only in mana costs
rulings: [vpmumw, z2ikgo, 57krqp, rktgwp, 4ccg7y, f4rwgt, 7nnj3s, 5reh2o]
ability: "^As long as your devotion|is equal to your devotion"
cards:
  - {name: Idol, type: Enchantment, cost: "{X}{7}{C}", text: "{W}{W}{U}{U}{B}{B}{R}{R}{G}{G}: You gain 1 life."}
  - {name: Charm, type: Enchantment — Aura, cost: $charm, text: Enchant permanent}
Alice: {battlefield: [3 Idol, {card: Charm, count: 2, attached_to: Free Land}]}
Bob: {battlefield: [Free Land]}
let: {charm: "{W/P}{U/P}{B/P}{R/P}{G/P}{2/W}{2/U}{2/B}{2/R}{2/G}"}
script: [resolve]
same_as: {let: {charm: "{W}{W}{U}{U}{B}{B}{R}{R}{G}{G}"}}
unlike: {let: {charm: "{0}"}}
---
title: Devotion is counted as the ability resolves
rulings: [xgsxch, fqge5u]
ability: [devotion to (white|blue|black|red|green), not ^As long as|costs|\badd\b]
cards: [{name: Idol, type: Enchantment, cost: "{W}{W}{U}{U}{B}{B}{R}{R}{G}{G}"}]
Alice: {battlefield: [Idol]}
script: [use, {do: Exile target enchantment., targets: Idol}, resolve]
same_as: {script: [{do: Exile target enchantment., targets: Idol}, use, resolve]}
unlike: {script: [use, resolve, {do: Exile target enchantment., targets: Idol}]}
---
title: A permanent that has left adds nothing to the devotion that its ability counts
rulings: [xgsxch, fqge5u]
ability: When this creature enters.*devotion to
script: [use, {do: Exile target creature.}, resolve]
same_as: {script: [use, {do: Exile target creature.}, {do: Counter target triggered ability.}]}
unlike: {script: [use, resolve, {do: Exile target creature.}]}
