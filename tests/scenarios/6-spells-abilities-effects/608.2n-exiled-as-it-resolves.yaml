title: Feather returns a spell that resolved, and not one that had no target left
players:
  Alice: {battlefield: ["Feather, the Redeemed", Grizzly Bears, Forest, Mountain], hand: [Giant Growth, Shock]}
  Bob: {}
script:
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {exile: {Shock: 1}, graveyard: {Giant Growth: 1}}}
  - go_to: end
  - resolve: all
  - expect: {Alice: {hand: {Shock: 1, Giant Growth: 0}}}
---
title: Feather's effect may be applied before flashback's
players:
  Alice: {battlefield: ["Feather, the Redeemed", 5 Mountain], graveyard: [Firebolt]}
  Bob: {}
script:
  - {cast: Firebolt, with: flashback, targets: ["Feather, the Redeemed"]}
  - resolve: all
  - choose: {order: ["Feather, the Redeemed"]}
  - go_to: end
  - resolve: all
  - expect: {Alice: {hand: {Firebolt: 1}}}
---
title: Goliath Daydreamer casts only a card with a dream counter
players:
  Alice: {battlefield: [Goliath Daydreamer, Mountain], hand: [Lava Spike], exile: [Shock]}
  Bob: {}
script:
  - {cast: Lava Spike, targets: [Bob]}
  - resolve: all
  - attack: [Goliath Daydreamer]
  - resolve: all
  - expect: {Alice: {exile: {Shock: 1}, graveyard: {Lava Spike: 1}}}
---
title: Lilah's spell becomes plotted
players:
  Alice: {battlefield: ["Lilah, Undefeated Slickshot", Mountain, Plains], hand: [Lightning Helix]}
  Bob: {}
script:
  - {cast: Lightning Helix, targets: [Bob]}
  - resolve: all
  - {cast: Lightning Helix, targets: [Bob], refused: true}
  - go_to: {turn: 3, step: main1}
  - {cast: Lightning Helix, targets: [Bob]}
  - expect: {Alice: {tapped: 0}}
---
title: A creature that Desertion takes was not kicked, or cast
players:
  Alice: {battlefield: [5 Forest], hand: [Kavu Titan]}
  Bob: {battlefield: [5 Island], hand: [Desertion]}
script:
  - {cast: Kavu Titan, with: kicker}
  - {cast: Desertion, by: Bob, targets: [Kavu Titan]}
  - resolve: all
  - expect: {Kavu Titan: {controller: Bob, pt: 2/2}}
