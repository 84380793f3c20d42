title: Cumulative upkeep adds a counter and is paid in full, or else not at all
rulings: [jybk3u]
ability: ^Cumulative upkeep (\{\w\})+$
start: upkeep
Alice: {battlefield: [{card: $card, counters: {age: 3}}], mana: $(cost * 3)}
strict: false
script: [resolve, {choose: yes}, {expect: {$card: {zone: graveyard}, Alice: {mana: $(cost * 3)}}}]
control:
  Alice: {battlefield: [{card: $card, counters: {age: 3}}], mana: $(cost * 4)}
  script: [resolve, {choose: yes}, {expect: {$card: {counters: {age: 4}}, Alice: {mana: ""}}}]
---
title: A cumulative upkeep of life can't be paid in part
rulings: [jybk3u]
ability: ^Cumulative upkeep—Pay (?P<n>\d) life
start: upkeep
Alice: {life: $(4 * n - 1), battlefield: [{card: $card, counters: {age: 3}}]}
strict: false
script: [resolve, {choose: yes}, {expect: {$card: {zone: graveyard}, Alice: {life: $(4 * n - 1)}}}]
