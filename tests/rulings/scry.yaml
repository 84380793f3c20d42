title: A scried card may stay on top or go to the bottom
rulings: [wh2fkv]
ability: ['scry \d', 'not draw|\bif\b|"|reveal']
Alice: {library: [Free Land, Free Sorcery, Free Instant], filler: none}
given: [use, uncover]
script:
  - resolve: 1
  - choose: [Free Land]
  - do: Mill two cards.
  - expect: {Free Land: {zone: library}}
control:
  script: [{resolve: 1}, {choose: []}, {do: Mill a card.}, {expect: {Free Land: {zone: graveyard}}}]
---
title: Scried cards go to the bottom in any order
rulings: [wh2fkv, i6s2bv]
ability: ['scry [2-9]', 'not draw|\bif\b|"|reveal']
Alice: {library: [Free Land, Free Sorcery], filler: none}
let: {upper: Free Sorcery, lower: Free Land}
given: [use, uncover]
script: [{resolve: 1}, {choose: [$upper, $lower]}, {do: Mill a card.}, {expect: {$upper: {zone: graveyard}}}]
control: {let: {upper: Free Land, lower: Free Sorcery}}
---
title: With its targets gone, it does not scry
rulings: [ppdpz4, ltinn7]
ability: target.*scry
Alice: {library: [Free Land]}
given: [use, {remove_targets: all}]
script: [{resolve: 1}, {change: nothing}, {expect: {Free Land: {zone: library, seen_by: []}}}]
---
title: A scry that comes before a draw decides what is drawn
rulings: [pgm67q, 26oadn]
ability: ['scry \d, then draw (a|two) card', not "]
Alice: {library: [Free Land]}
given: [use, uncover]
script: [{resolve: 1}, {choose: [Free Land]}, {expect: {Free Land: {zone: library}}}]
---
title: A scry that comes last sees what the rest has left on top
rulings: [pgm67q, 26oadn]
ability: ['\.\s+Scry \d\.$', not draw]
Alice: {library: [Free Land]}
given: [use, uncover]
script: [{resolve: 1}, {choose: []}, {expect: {Free Land: {zone: library, seen_by: Alice}}}]
---
title: Scried cards stay on top in any order
rulings: [wh2fkv, i6s2bv]
ability: ['scry [2-9]', 'not draw|\bif\b|"|reveal']
Alice: {library: [Free Land, Free Sorcery], filler: none}
let: {upper: Free Sorcery, lower: Free Land}
given: [use, uncover]
script:
  - resolve: 1
  - choose: []
  - choose: {order: [$lower, $upper]}
  - do: Mill a card.
  - expect: {$upper: {zone: graveyard}}
control: {let: {upper: Free Land, lower: Free Sorcery}}
