title: A chosen color is one of the five, and never colorless
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Dye, cost: "{0}", type: Instant, text: "Target creature becomes the color of your choice until end of turn."}
  - {name: Prism, cost: "{0}", type: Instant, text: "Target creature becomes all colors until end of turn."}
players:
  Alice: {battlefield: [Cub, Ox], hand: [Dye, Prism]}
  Bob: {}
script:
  - {cast: Dye, targets: [Cub]}
  - {choose: colorless, refused: true}
  - choose: blue
  - resolve: all
  - {cast: Prism, targets: [Ox]}
  - resolve: all
  - expect: {Cub: {colors: U}, Ox: {colors: WUBRG}}
---
title: Color comes from the cost, an indicator or a defining ability
cards:
  - {name: Mongrel, cost: "{W/U}{B/P}{C}", type: Creature — Dog, pt: 1/1, text: "{R}: Add {G}."}
players:
  Alice: {battlefield: [Mongrel, Dryad Arbor, Transguild Courier, Forest]}
  Bob: {}
script:
  - expect: {Mongrel: {colors: WUB}, Dryad Arbor: {colors: G}, Transguild Courier: {colors: WUBRG}, Forest: {colors: ""}}
---
title: No color is neither one color nor several
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Plain, cost: "{G}{G}", type: Creature — Elf, pt: 1/1}
  - {name: Mixed, cost: "{G/W}", type: Creature — Elf, pt: 1/1}
  - {name: Sorter, cost: "{0}", type: Enchantment, text: "Monocolored creatures get +1/+0.\nMulticolored creatures get +2/+0.\nColorless creatures get +4/+0."}
players:
  Alice: {battlefield: [Plain, Mixed, Cub, Sorter]}
  Bob: {}
script:
  - expect: {Plain: {pt: 2/1}, Mixed: {pt: 3/1}, Cub: {pt: 6/2}}
---
title: A new color replaces the old ones unless it is an addition
cards:
  - {name: Mixed, cost: "{G}{W}", type: Creature — Elf, pt: 1/1}
  - {name: Vat, cost: "{0}", type: Artifact, text: "{0}: Target creature becomes black in addition to its other colors until end of turn.\n{0}: Target creature becomes red until end of turn.\n{0}: Target creature becomes colorless until end of turn."}
players:
  Alice: {battlefield: [Mixed, Vat]}
  Bob: {}
script:
  - {activate: Vat, targets: [Mixed]}
  - resolve: all
  - expect: {Mixed: {colors: GWB}}
  - {activate: Vat, targets: [Mixed], ability: 2}
  - resolve: all
  - expect: {Mixed: {colors: R}}
  - {activate: Vat, targets: [Mixed], ability: 3}
  - resolve: all
  - expect: {Mixed: {colors: ""}}
---
title: A color pair is exactly two colors
cards:
  - {name: Pair, cost: "{G/W}", type: Creature — Elf, pt: 1/1}
  - {name: Other Pair, cost: "{U}{R}", type: Creature — Elf, pt: 1/1}
  - {name: Trio, cost: "{U}{B}{R}", type: Creature — Elf, pt: 1/1}
players:
  Alice: {hand: [Niv-Mizzet Reborn], mana: WUBRG, library: [Trio, Pair, Other Pair, Shock]}
  Bob: {}
script:
  - cast: Niv-Mizzet Reborn
  - resolve: all
  - expect: {Alice: {hand: {Pair: 1, Other Pair: 1, Trio: 0, Shock: 0}}}
