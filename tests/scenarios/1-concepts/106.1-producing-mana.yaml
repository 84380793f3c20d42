title: Colorless is a type of mana and not a color
cards:
  - {name: Gem, cost: "{0}", type: Artifact, text: "{T}: Add one mana of any color."}
  - {name: Void, cost: "{C}", type: Instant, text: "You gain 1 life."}
players:
  Alice: {battlefield: [Gem], hand: [Void]}
  Bob: {}
script:
  - {cast: Void, refused: true}
  - activate: Gem
  - {choose: colorless, refused: true}
  - choose: white
  - expect: {Alice: {mana: W}}
---
title: The source of mana is the spell, or the permanent whose ability made it
cards:
  - {name: Thaw, cost: "{0}", type: Snow Instant, text: "Add {R}."}
  - {name: Flare, cost: "{0}", type: Instant, text: "Add {R}."}
  - {name: Glacier, cost: "{0}", type: Snow Artifact, text: "When this artifact enters, add {G}."}
  - {name: Chill, cost: "{S}", type: Instant, text: "You gain 1 life."}
players:
  Alice: {hand: [Thaw, Flare, Glacier, 2 Chill]}
  Bob: {}
script:
  - cast: Flare
  - resolve: all
  - {cast: Chill, refused: true}
  - cast: Thaw
  - resolve: all
  - cast: Chill
  - resolve: all
  - cast: Glacier
  - resolve: all
  - cast: Chill
  - expect: {Alice: {mana: R}}
---
title: Mana waits through a resolution, and every pool empties as a step ends
start: upkeep
cards:
  - {name: Sip, cost: "{G}", type: Instant, text: "You gain 1 life."}
players:
  Alice: {hand: [Sip], mana: GG}
  Bob: {mana: U}
script:
  - cast: Sip
  - resolve: all
  - expect: {Alice: {mana: G}, Bob: {mana: U}}
  - go_to: main1
  - expect: {anyone: {mana: ""}}
---
title: A hybrid symbol adds either half, and a Phyrexian one its color
start: upkeep
cards:
  - {name: Mongrel, cost: "{1}{W/U}{2/B}{G/P}", type: Creature — Dog, pt: 1/1}
players:
  Alice: {battlefield: [Mongrel, {card: Elemental Resonance, attached_to: Mongrel}]}
  Bob: {}
script:
  - go_to: main1
  - choose: {mana: CUCCG}
  - resolve: all
  - expect: {Alice: {mana: CUCCG}}
---
title: A generic or snow symbol adds colorless mana
start: upkeep
cards:
  - {name: Yeti, cost: "{2}{S}{S}", type: Creature — Yeti, pt: 1/1}
players:
  Alice: {battlefield: [Yeti, {card: Elemental Resonance, attached_to: Yeti}]}
  Bob: {}
script:
  - go_to: main1
  - resolve: all
  - expect: {Alice: {mana: CCCC}}
---
title: Mana that Drain Power takes keeps its restrictions and its snow source
cards:
  - {name: Chill, cost: "{S}", type: Instant, text: "You gain 1 life."}
  - {name: Sip, cost: "{1}", type: Instant, text: "You gain 1 life."}
  - {name: Font, cost: "{3}", type: Artifact}
players:
  Alice: {hand: [Drain Power, Chill, Sip, Font], mana: UU}
  Bob: {battlefield: [Mishra's Workshop, Snow-Covered Swamp, {card: Forest, tapped: true}]}
script:
  - {cast: Drain Power, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {mana: BCCC}, Bob: {mana: "", untapped: 0}}
  - cast: Chill
  - resolve: all
  - {cast: Sip, refused: true}
  - cast: Font
