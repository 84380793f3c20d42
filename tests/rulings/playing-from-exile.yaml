title: An exiled card that may be cast is cast once
rulings: [hgxanp]
ability: exile.*may (cast|play)
strict: false
Alice: {library: [Free Instant]}
Bob: {library: [Free Instant], hand: [Free Instant], graveyard: [{card: Free Instant, as: Aim}]}
given: [use, {choose: Free Instant}, resolve, {cast: Free Instant, from: exile}]
script:
  - {do: Exile target spell., targets: Free Instant}
  - {cast: Free Instant, from: exile, legal: no}
control: {script: [{expect: {anyone: {exile: {Free Instant: 0}}}}]}
---
title: A land that may be played from exile waits for a main phase with an empty stack
rulings: [3ulpkp]
ability: exile the top.*may play
Alice: {library: [3 Free Land]}
given: [use, resolve, {expect: {Free Land: {zone: exile}}}]
script:
  - cast: Free Instant
  - {play: Free Land, from: exile, legal: no}
  - resolve
  - {play: Free Land, from: exile}
---
title: A spell that may be played from exile has its cost and its timing
rulings: [3ulpkp]
ability: exile the top.*may play
Alice: {library: [3 Hidden Bear]}
given: [use, resolve, {expect: {Hidden Bear: {zone: exile}}}]
script:
  - {cast: Hidden Bear, from: exile, mana: G, legal: no}
  - {cast: Hidden Bear, from: exile, mana: CG, legal: yes}
  - go_to: end
  - {cast: Hidden Bear, from: exile, legal: no}
