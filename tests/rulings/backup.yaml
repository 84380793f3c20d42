title: Backup gives what is printed below it, which its source keeps, and nothing that it has gained
rulings: [brkwzs, gdfbr5]
ability: ^Backup
text: ^Backup \d\n(?P<given>first strike|double strike|flying|trample|deathtouch|menace|vigilance|lifelink|haste|reach)
Alice: {hand: [$card], battlefield: [Free Wall]}
given: [cast, {resolve: 1}, {choose: Free Wall}, {do: Target creature gains shadow until end of turn.}]
script:
  - resolve
  - expect: {Free Wall: {has: $given, lacks: [shadow, backup], counters: {+1/+1: $n}}, $card: {has: $given}}
---
title: Backup gives its abilities although its source has lost them, and so does a copy's
rulings: [xrxrry, ww46nh]
ability: ^Backup
text: ^Backup \d\n(?P<given>first strike|double strike|flying|trample|deathtouch|menace|vigilance|lifelink|haste|reach)
Alice: {graveyard: [$card], battlefield: [Free Wall]}
script:
  - do: Create a token that's a copy of target creature card in your graveyard.
  - choose: Free Wall
  - do: Target creature loses all abilities.
  - resolve
  - expect: {Free Wall: {has: $given, lacks: [flash, backup]}}
---
title: Backup that targets its own creature gives only counters
rulings: [faeeis]
ability: ^Backup
Alice: {hand: [$card]}
given: [cast]
script: [resolve, {choose: $card}, {go_to: {turn: 1, step: main2}}]
same_as: {script: [{resolve: 1}, {do: Counter target triggered ability.}, {do: Put $n +1/+1 counters on target creature.}, {go_to: main2}]}
text: not ^Backup \d, backup
---
title: Backup does not give an ability that a copy effect has added
rulings: [brkwzs]
ability: ^Backup
Alice: {graveyard: [$card], battlefield: [Free Wall]}
script:
  - do: Create a token that's a copy of target creature card in your graveyard, except it has shadow.
  - choose: Free Wall
  - resolve
  - expect: {Free Wall: {lacks: shadow}, $card: {has: shadow}}
