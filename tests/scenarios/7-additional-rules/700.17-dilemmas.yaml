title: Choosing modes is one dilemma however many are chosen, and a copy faces none
cards:
  - {name: Ponderer, cost: "{0}", type: Enchantment,
     text: "Whenever you face a dilemma, you gain 1 life."}
  - {name: Fork in the Road, cost: "{0}", type: Instant,
     text: "Choose one or both —\n• Scry 1.\n• Each opponent loses 1 life."}
  - {name: Reckoning, cost: "{0}", type: Sorcery,
     text: "Draw a card for each dilemma you've faced this turn."}
players:
  Alice: {battlefield: [Ponderer, 2 Island], hand: [Fork in the Road, Twincast, Reckoning]}
  Bob: {}
script:
  - {cast: Fork in the Road, modes: [1, 2]}
  - {cast: Twincast, targets: [Fork in the Road]}
  - {cast: Reckoning, wait: true}
  - resolve: all
  - expect: {Alice: {life: 21, hand: 1}, Bob: {life: 18}}
