title: Amassing with no Army makes a black 0/0 one of the kind, which enters before it gets its counters
rulings: [twquqf, 3qn5p4, e5digg, dxfe4t, mh5c5m]
ability: ['amass (?P<kind>\w+)s (?P<n>\d)', 'not \bif\b|"|controller amasses']
cards: [{name: Meek Watcher, type: Enchantment, text: "Whenever a creature you control with power 0 or less enters, you get an experience counter."}]
text: not get \+
Alice: {battlefield: [Meek Watcher]}
given: [use, uncover]
script:
  - resolve: 1
  - expect: {Army: {is: [token, $kind], colors: B, counters: {+1/+1: $n}}}
  - on_stack: {experience: 1}
---
title: Of several Armies the chosen one gets the counters, and the kind besides its own
rulings: [q3zw53, jqtw3z, judymg, 654ivm]
type: not Saga
ability: ['amass (?P<kind>\w+)s (?P<n>\d)', 'not \bif\b|"|controller amasses|discard|sacrifice']
Alice: {battlefield: [Free Changeling, {token: 0/9 black Sliver Army creature, as: Host}]}
given: [use, uncover]
script:
  - resolve: 1
  - choose: Host
  - expect: {Host: {is: [Sliver, $kind], counters: {+1/+1: $n}}, Free Changeling: {counters: {+1/+1: 0}}}
---
title: The amassed Army is the chosen one, even if it got no counters
rulings: [26ougq]
ability: [amass \w+s \d, 'not \bif\b|"|controller amasses']
cards: [{name: No Growth, type: Enchantment, text: Counters can't be put on creatures.}]
Alice: {graveyard: [No Growth]}
given: [use, resolve, {do: Return target card from your graveyard to the battlefield., targets: No Growth}]
script: [{do: Amass Orcs 2. Tap the amassed Army.}, {expect: {Army: {tapped: true}}}]
---
title: With its targets gone, it does not amass
rulings: [bvnnyu]
ability: target.*amass
given: [use, {remove_targets: all}]
script: [{resolve: 1}, {change: nothing}]
