title: Exiled cards of different opponents may be processed together, each to its owner's graveyard
rulings: [bin7oy]
ability: put two cards your opponents own from exile
Bob: {exile: [Free Land]}
Carol: {exile: [Free Sorcery]}
props: false
given: [{cast: Free Instant}, use, uncover]
script: [resolve, {expect: {Bob: {graveyard: {Free Land: 1}}, Carol: {graveyard: {Free Sorcery: 1}}}}]
---
title: A card can be processed although it would be exiled instead, and it stays in exile as a new object
rulings: [lxun2a]
ability: put a card an opponent owns from exile
cards: [{name: No Graves, type: Enchantment, text: "If a card would be put into a graveyard from anywhere, exile it instead."}]
Bob: {battlefield: [No Graves], exile: [{card: Free Land, counters: {time: 1}}]}
strict: false
script: [use, {choose: Free Land}, resolve, {expect: {Free Land: {zone: exile, counters: {time: 0}}}}]
control: {Bob: {exile: [Free Land]}, script: [use, {choose: Free Land}, resolve, {expect: {Free Land: {zone: graveyard}}}]}
---
title: One exiled card can't be processed as two
rulings: [lxun2a]
ability: put two cards your opponents own from exile
props: false
cards: [{name: No Graves, type: Enchantment, text: "If a card would be put into a graveyard from anywhere, exile it instead."}]
Bob: {battlefield: [No Graves], exile: [{card: Free Land, counters: {time: 1}}]}
given: [{cast: Free Instant}, use, uncover]
script: [{resolve: 1}, {change: nothing}, {expect: {Free Land: {zone: exile, counters: {time: 1}}}}]
---
title: A face-down exiled card is unseen, and is processed as one at random from its pile
rulings: [owopk4, rqowqp]
ability: put a card an opponent owns from exile
props: false
text: not from your graveyard
seed: 1
Bob: {library: [Free Land], battlefield: [Free Wall]}
given: [{do: Exile the top ten cards of your library face down., by: Bob}]
script:
  - expect: {Free Land: {zone: exile, seen_by: []}}
  - use
  - choose: [Free Land]
  - resolve
  - expect: {Bob: {exile: {Free Land: 1, Wastes: 8}}}
