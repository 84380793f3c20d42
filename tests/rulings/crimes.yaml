title: One spell is one crime as soon as it is cast, and the trigger resolves first
rulings: [dubeab, dtds5g, epjj3a]
ability: Whenever you commit a crime(,| during your turn,)(?! if)
cards: [{name: Twin Jolt, type: Instant, cost: "{0}", text: Tap two target creatures.}]
Bob: {battlefield: [2 Free Wall]}
script: [{cast: Twin Jolt, targets: [Free Wall, Free Wall]}, {expect: {stack: [$card, Twin Jolt]}}]
---
title: It is a crime to target a card in an opponent's graveyard, and not one in your own
rulings: [y375oa]
ability: Whenever you commit a crime(,| during your turn,)(?! if)
Alice: {graveyard: [Free Land]}
Bob: {graveyard: [Free Sorcery]}
script:
  - {do: Exile target card from a graveyard., targets: Free Land, hold: true}
  - on_stack: 0
  - {do: Exile target card from a graveyard., targets: Free Sorcery, hold: true}
  - on_stack: 1
---
title: Changing a target to an opponent's creature is no crime
rulings: [b2hc6x]
ability: Whenever you commit a crime
Alice: {battlefield: [Free Creature]}
Bob: {battlefield: [Free Wall]}
script:
  - {cast: Free Growth, targets: Free Creature}
  - {do: Change the target of target spell with a single target., targets: Free Growth}
  - choose: Free Wall
  - expect: {stack: [Free Growth]}
---
title: A triggered ability that targets an opponent is a crime
rulings: [y375oa, epjj3a]
ability: Whenever you commit a crime(,| during your turn,)(?! if)
cards: [{name: Heckler, type: Enchantment, text: "Whenever you cast a spell, target opponent loses 1 life."}]
Alice: {battlefield: [Heckler]}
script: [{cast: Free Instant}, {expect: {stack: [$card, Heckler, Free Instant]}}]
---
title: It is a crime to target an opponent's ability
rulings: [y375oa]
ability: Whenever you commit a crime(,| during your turn,)(?! if)
cards: [{name: Fountain, type: Enchantment, text: "{0}: You gain 1 life."}]
Bob: {battlefield: [Fountain]}
script: [{activate: Fountain, by: Bob}, {do: Counter target activated ability., targets: Fountain, hold: true}, {on_stack: 1}]
