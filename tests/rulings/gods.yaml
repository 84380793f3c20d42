title: Without devotion a God is a legendary enchantment and no God, whatever abilities it loses
rulings: [gcunjj, 4nbdwc, hdx55x]
ability: isn't a creature
Alice: {battlefield: [{card: $card, counters: {+1/+1: 2}}]}
script:
  - expect: {$card: {is: [legendary, enchantment], is_not: [creature, God], counters: {+1/+1: 2}}}
  - do: Target permanent loses all abilities until end of turn.
  - expect: {$card: {is_not: creature, lacks: indestructible}}
---
title: A God's own symbols count for what triggers as it enters, but not for how it enters
rulings: [aabseh, t44hty]
ability: is less than (?P<n>\w+)
cards:
  - {name: Idol, type: Enchantment, cost: "{$(colors[0])}"}
  - {name: Slow Gate, type: Enchantment, text: Creatures enter tapped.}
let: {idols: $(n - 1), tapped: false}
Alice: {hand: [$card], battlefield: [{card: Idol, count: $idols}, Slow Gate, Entry Watcher]}
given: [cast]
script: [{resolve: 1}, {expect: {$card: {is: creature, tapped: $tapped}}}, {on_stack: {experience: 1}}]
control: {let: {idols: $n, tapped: true}}
---
title: A God that enters without enough devotion is no creature entering
rulings: [aabseh]
ability: isn't a creature
Alice: {hand: [$card], battlefield: [Entry Watcher]}
given: [cast]
script: [{resolve: 1}, {expect: {$card: {}}}, {on_stack: {experience: 0}}]
---
title: A God that stops being a creature leaves combat for good, and keeps its counters
rulings: [halqk4, hdx55x]
ability: isn't a creature
cards: [{name: Idol, type: Enchantment, cost: "{W}{W}{W}{W}{U}{U}{U}{U}{B}{B}{B}{B}{R}{R}{R}{R}{G}{G}{G}{G}"}]
Alice: {battlefield: [{card: $card, counters: {+1/+1: 1}}, Idol]}
given: [{attack: $card}, resolve]
script:
  - {do: Exile target enchantment. Return it to the battlefield., targets: Idol}
  - expect: {$card: {is: creature, is_not: attacking, counters: {+1/+1: 1}}}
---
title: A God's abilities work while it is no creature
rulings: [dquo7w]
ability: '^[^"]*:'
text: isn't a creature
given: [{expect: {$card: {is_not: creature}}}]
script: [use, {expect: {stack: [$card], $card: {has: indestructible}}}]
---
title: Off the battlefield a God is a creature whatever the devotion
rulings: [m5fqij]
ability: isn't a creature
Alice: {hand: [$card], graveyard: [$card]}
script:
  - expect: {$card: {zone: graveyard, is: [creature, God]}}
  - cast
  - expect: {$card: {zone: stack, is: [creature, God]}}
---
title: A symbol of both colors counts once toward devotion to two
rulings: [kgxdav]
ability: devotion to \w+ and \w+ is less than seven
cards: [{name: Idol, type: Enchantment, cost: "{$(colors[0])/$(colors[1])}"}]
Alice: {battlefield: [4 Idol], hand: [Idol]}
script:
  - expect: {$card: {is_not: creature}}
  - do: Put an enchantment card from your hand onto the battlefield.
  - expect: {$card: {is: creature}}
