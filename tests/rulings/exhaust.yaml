title: An exhaust ability works at instant speed, once for each object
rulings: [egnrbr, ejhh3l]
ability: [^Exhaust —, not as a sorcery]
text: not Tap another
start: end
given: [{use: $card, legal: yes}]
script:
  - use
  - do: Untap target permanent.
  - {use: $card, legal: no}
  - do: Exile target permanent, then return it to the battlefield.
  - do: Target permanent gains haste until end of turn.
  - use
---
title: What triggers on an exhaust ability resolves before it
rulings: [sjk5yr]
ability: Whenever you activate an exhaust ability
cards: [{name: Spare Engine, type: Artifact, text: "Exhaust — {0}: You gain 1 life."}]
Alice: {battlefield: [Spare Engine]}
script: [{activate: Spare Engine}, {expect: {stack: [$card, Spare Engine]}}]
---
title: Its exhaust ability waits for what triggers on the activation
rulings: [sjk5yr]
ability: [^Exhaust —, 'not : Add']
text: not Whenever you activate
cards: [{name: Engine Watcher, type: Enchantment, text: "Whenever you activate an exhaust ability, you gain 1 life."}]
Alice: {battlefield: [Engine Watcher]}
given: [{use: $card, legal: yes}]
script: [use, {expect: {stack: [Engine Watcher, $card]}}]
