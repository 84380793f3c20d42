title: Colored and colorless symbols need their own mana, and generic takes any
players:
  Alice: {hand: [Grizzly Bears, Goblin Piker, Spatial Contortion], battlefield: [Memnite], mana: RR}
  Bob: {}
script:
  - {cast: Grizzly Bears, refused: true}
  - {cast: Spatial Contortion, targets: [Memnite], refused: true}
  - cast: Goblin Piker
  - expect: {Alice: {mana: ""}}
---
title: No mana cost can't be paid, and is a mana value of 0
players:
  Alice: {hand: [Ancestral Vision], battlefield: [Forest, {token: 2/2 green Bear creature}], mana: UUUU}
  Bob: {}
script:
  - {cast: Ancestral Vision, targets: [Alice], refused: true}
  - expect: {Ancestral Vision: {zone: hand, mana_value: 0}, Bear: {mana_value: 0}}
---
title: Hybrid and Phyrexian symbols, an indicator and an effect each give color
players:
  Alice: {battlefield: [Boros Recruit, Porcelain Legionnaire, Dryad Arbor, Insectile Aberration, Memnite], hand: [Deathlace], mana: B}
  Bob: {}
script:
  - {cast: Deathlace, targets: [Memnite]}
  - resolve: all
  - expect: {Boros Recruit: {colors: RW}, Porcelain Legionnaire: {colors: W}, Memnite: {colors: B}}
  - expect: {Dryad Arbor: {colors: G}, Insectile Aberration: {colors: U}}
---
title: A melded permanent has both cards' mana values, and its copy has none
players:
  Alice: {battlefield: [Graf Rats, Midnight Scavengers, 4 Island], hand: [Clone]}
  Bob: {}
script:
  - go_to: main2
  - expect: {Chittering Host: {mana_value: 7}}
  - cast: Clone
  - resolve: all
  - expect: {Clone: {pt: 5/6, mana_value: 0}}
---
title: X counts on the stack alone
players:
  Alice: {hand: [Endless One], mana: CCC}
  Bob: {}
script:
  - expect: {Endless One: {zone: hand, mana_value: 0}}
  - {cast: Endless One, x: 3}
  - expect: {Endless One: {zone: stack, mana_value: 3}}
  - resolve: all
  - expect: {Endless One: {mana_value: 0}}
---
title: An additional cost is paid, and adds neither color nor mana value
players:
  Alice: {hand: [Benalish Emissary], mana: WWWGG}
  Bob: {battlefield: [Forest]}
script:
  - {cast: Benalish Emissary, with: kicker}
  - expect: {Benalish Emissary: {zone: stack, mana_value: 3, colors: W}, Alice: {mana: ""}}
