title: Foretelling is for one's own turn, and the card waits for a later one
players:
  Alice: {battlefield: [5 Wastes, Island], hand: [2 Saw It Coming]}
  Bob: {battlefield: [2 Mountain], hand: [2 Shock]}
script:
  - {cast: Shock, targets: [Alice], by: Bob}
  - special: Saw It Coming
  - {cast: Saw It Coming, targets: [Shock], with: foretell, refused: true}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - {special: Saw It Coming, refused: true}
  - {cast: Shock, targets: [Alice], by: Bob}
  - {cast: Saw It Coming, targets: [Shock], with: foretell}
  - resolve: all
  - expect: {Alice: {life: 18}}
---
title: A foretold card waits for a later turn
cards:
  - {name: Omen, cost: "{5}", type: Instant, text: "You gain 4 life.\nForetell {U}"}
players:
  Alice: {battlefield: [3 Island], hand: [2 Omen]}
  Bob: {}
script:
  - special: Omen
  - {cast: Omen, from: exile, refused: true}
  - go_to: upkeep
  - {cast: Omen, from: exile}
  - resolve: all
  - expect: {Alice: {life: 24}}
---
title: Foretelling and plotting use no stack, and only a foretold card is hidden
players:
  Alice: {hand: [Saw It Coming, Djinn of Fool's Fall], mana: UUUUUU}
  Bob: {}
script:
  - special: Saw It Coming
  - special: Djinn of Fool's Fall
  - expect: {stack: 0, priority: Alice, Alice: {exile: 2}}
  - expect: {Djinn of Fool's Fall: {zone: exile, seen_by: [Alice, Bob]}}
---
title: Foretold cards are shown when the game ends
cards:
  - {name: Quick Zap, cost: "{0}", type: Instant, text: "Quick Zap deals 2 damage to any target."}
players:
  Alice: {hand: [{card: Saw It Coming, as: omen}, Quick Zap], mana: UU}
  Bob: {life: 2}
script:
  - special: omen
  - expect: {omen: {zone: exile, seen_by: [Alice]}}
  - {cast: Quick Zap, targets: [Bob]}
  - resolve: all
  - expect: {winner: Alice, omen: {zone: exile, seen_by: [Alice, Bob]}}
---
title: A spell was foretold only if it was cast as a foretold card
cards:
  - {name: Omen Sip, cost: "{0}", type: Instant,
     text: "You gain 1 life. If this spell was foretold, you gain 4 life.\nForetell {0}"}
players:
  Alice: {hand: [2 Omen Sip], mana: CC}
  Bob: {}
script:
  - special: Omen Sip
  - {cast: Omen Sip, from: hand}
  - resolve: all
  - expect: {Alice: {life: 21}}
  - go_to: {turn: 2, step: main1}
  - {cast: Omen Sip, with: foretell}
  - resolve: all
  - expect: {Alice: {life: 26}}
---
title: A card that an effect makes foretold has the cost that it is given, from the next turn on
players:
  Alice: {battlefield: [Ethereal Valkyrie, 2 Mountain], library: [Hill Giant]}
  Bob: {}
script:
  - attack: [Ethereal Valkyrie]
  - resolve: all
  - go_to: main2
  - expect: {Hill Giant: {zone: exile, seen_by: [Alice]}}
  - {cast: Hill Giant, with: [foretell], refused: true}
  - go_to: {turn: 3, step: main1}
  - {cast: Hill Giant, with: [foretell]}
  - resolve: all
  - expect: {Alice: {battlefield: {Hill Giant: 1}}}
---
title: A card keeps the foretell cost that Dream Devourer gave it, which reduces no tax
players:
  Alice: {battlefield: [Dream Devourer, 2 Mountain], hand: [Shock]}
  Bob: {battlefield: [Island, "Thalia, Guardian of Thraben"], hand: [Unsummon], mana: U}
script:
  - special: Shock
  - resolve: all
  - expect: {Dream Devourer: {pt: 2/3}}
  - {cast: Unsummon, by: Bob, targets: [Dream Devourer]}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - {cast: Shock, with: [foretell], targets: [Bob]}
  - expect: {Alice: {tapped: 2}}
