title: Conniving gives its counter at once for a nonland card
rulings: [rtvamr]
ability: [(it|this creature) connives\., not "]
Alice: {hand: [Free Sorcery]}
given: [use, uncover]
script: [{resolve: 1}, {choose: Free Sorcery}, {expect: {$card: {counters: {+1/+1: 1}}}}]
---
title: Conniving with nothing to discard gives no counter
rulings: [c6jumx]
ability: [(it|this creature) connives\., not "]
cards: [{name: Drought, type: Enchantment, text: Players can't draw cards.}]
Bob: {battlefield: [Drought]}
given: [use, uncover, {do: Exile all cards from your hand.}]
script: [{resolve: 1}, {expect: {$card: {counters: {+1/+1: 0}}}}]
---
title: A creature that has left still connives, and that still triggers
rulings: [mewbrd]
ability: [(it|this creature) connives\., not "]
cards: [{name: Plot Watcher, type: Enchantment, text: "Whenever a creature you control connives, you get an experience counter."}]
Alice: {hand: [Free Sorcery], battlefield: [Plot Watcher]}
given: [use, {do: Exile target creature.}, uncover]
script:
  - resolve: 1
  - choose: Free Sorcery
  - expect: {Free Sorcery: {zone: graveyard}, $card: {zone: exile, counters: {+1/+1: 0}}}
  - on_stack: {experience: 1}
