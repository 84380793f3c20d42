title: Constellation triggers for any enchantment of yours that enters, and its abilities are ordered freely
rulings: [gdx4rd, 4qh4yw]
ability: Whenever .*enchantment you control enters
cards:
  - {name: Nymph, type: Enchantment Creature — Nymph, pt: 1/1}
  - {name: Star Watcher, type: Artifact, text: "Whenever an enchantment you control enters, you gain 1 life."}
Alice: {graveyard: [Nymph], battlefield: [Star Watcher]}
let: {lower: $card, upper: Star Watcher}
script:
  - {do: Return target creature card from your graveyard to the battlefield., targets: Nymph}
  - choose: {order: [$lower, $upper]}
  - expect: {stack: [$upper, $lower]}
control: {let: {lower: Star Watcher, upper: $card}}
---
title: An Aura whose target is gone does not enter, but one with bestow does
rulings: [7jmo4f]
ability: Whenever .*enchantment you control enters
cards: [{name: Nymph, type: Enchantment Creature — Nymph, cost: "{0}", pt: 1/1, text: "Bestow {0}"}]
Alice: {battlefield: [Free Creature, Free Wall]}
script:
  - {cast: Free Aura, targets: Free Creature}
  - {do: Exile target creature., targets: Free Creature}
  - resolve: 1
  - expect: {stack: 0}
  - {cast: Nymph, with: bestow, targets: Free Wall}
  - {do: Exile target creature., targets: Free Wall}
  - resolve: 1
  - on_stack: 1
