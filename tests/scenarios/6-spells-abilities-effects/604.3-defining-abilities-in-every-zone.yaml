title: "Is every creature type works in every zone"
players:
  Alice: {battlefield: [3 Mountain], hand: [Goblin Matron], library: [Mistform Ultimus]}
  Bob: {}
script:
  - cast: Goblin Matron
  - resolve: all
  - expect: {Alice: {hand: {Mistform Ultimus: 1}}}
---
title: A card that is all colors is so in a library
cards:
  - {name: Prism Golem, cost: "{3}", type: Artifact Creature — Golem, pt: 2/2, text: "Prism Golem is all colors."}
players:
  Alice: {hand: [Green Sun's Zenith], library: [Prism Golem], mana: GGGG}
  Bob: {}
script:
  - {cast: Green Sun's Zenith, x: 3}
  - resolve: all
  - expect: {Prism Golem: {colors: WUBRG}}
---
title: A defining ability applies before an older effect
players:
  Alice: {battlefield: [Darkest Hour, Transguild Courier]}
  Bob: {}
script:
  - expect: {Transguild Courier: {colors: B}}
---
title: A spell that is every creature type costs less as a Goblin
players:
  Alice: {battlefield: [Goblin Warchief], hand: [Mistform Ultimus], mana: UUU}
  Bob: {}
script:
  - cast: Mistform Ultimus
---
title: A power that is defined counts in a graveyard
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Reveillark], graveyard: [Tarmogoyf, Forest, Shock, Sol Ring], mana: WWWWWW}
  Bob: {}
script:
  - {cast: Reveillark, with: evoke}
  - resolve: all
  - expect: {Alice: {graveyard: {Tarmogoyf: 1}}}
---
title: Ghostfire is colorless, so protection from red does not stop it
players:
  Alice: {hand: [Ghostfire], mana: RRR}
  Bob: {battlefield: [Silver Knight]}
script:
  - {cast: Ghostfire, targets: [Silver Knight]}
  - resolve: all
  - expect: {Bob: {battlefield: 0}}
