title: Kethis reaches only the cards that are in the graveyard as his ability resolves
players:
  Alice: {battlefield: ["Kethis, the Hidden Hand"], graveyard: [2 Mox Amber, Karakas, Mox Opal]}
  Bob: {}
script:
  - activate: "Kethis, the Hidden Hand"
  - choose: [Mox Amber, Mox Amber]
  - resolve: all
  - play: Karakas
  - {cast: Mox Opal, dry_run: true}
  - go_to: {turn: 3, step: main1}
  - {cast: Mox Opal, refused: true}
---
title: Monk Class's card waits for another spell
start: upkeep
players:
  Alice: {battlefield: [{card: Monk Class, marked: {level: 3}}], library: [Ornithopter], hand: [Memnite]}
  Bob: {}
script:
  - go_to: main1
  - {cast: Ornithopter, refused: true}
  - cast: Memnite
  - resolve: all
  - cast: Ornithopter
---
title: Aminatou's miracle cost is {4} less, and keeps its colored mana
players:
  Alice: {battlefield: ["Aminatou, Veil Piercer", Island, 3 Plains], hand: [Reach Through Mists], library: [Glorious Anthem]}
  Bob: {}
script:
  - cast: Reach Through Mists
  - resolve: all
  - choose: yes
  - expect: {Alice: {battlefield: {Glorious Anthem: 1}, untapped: {Plains: 1}}}
---
title: Herigast gives emerge at a spell's own mana cost
players:
  Alice: {battlefield: ["Herigast, Erupting Nullkite", Hill Giant, 2 Plains], hand: [Serra Angel]}
  Bob: {}
script:
  - {cast: Serra Angel, with: emerge}
  - choose: Hill Giant
  - resolve: all
  - expect: {Alice: {battlefield: {Serra Angel: 1}, graveyard: 1}}
---
title: Chiss-Goria's spell has affinity, and there is only one
players:
  Alice: {battlefield: ["Chiss-Goria, Forge Tyrant", 3 Ornithopter, Wastes], library: [Juggernaut, Sol Ring]}
  Bob: {}
script:
  - attack: ["Chiss-Goria, Forge Tyrant"]
  - go_to: main2
  - cast: Juggernaut
  - resolve: all
  - expect: {Alice: {tapped: {Wastes: 1}}}
  - {cast: Sol Ring, refused: true}
---
title: Kaldring's land enters tapped
players:
  Alice: {battlefield: ["Kaldring, the Rimestaff"], graveyard: [Snow-Covered Forest]}
  Bob: {}
script:
  - {activate: "Kaldring, the Rimestaff", targets: [Snow-Covered Forest]}
  - resolve: all
  - play: Snow-Covered Forest
  - expect: {Snow-Covered Forest: {tapped: true}}
---
title: Maralen's cards can be cast only in the turn in which they were exiled
players:
  Alice: {battlefield: [{card: "Maralen, Fae Ascendant", entering: true}]}
  Bob: {library: [Sol Ring, Hill Giant]}
script:
  - resolve: all
  - {cast: Hill Giant, with: free, refused: true}
  - {cast: Sol Ring, with: free, dry_run: true}
  - go_to: {turn: 3, step: main1}
  - {cast: Sol Ring, with: free, refused: true}
---
title: Myth Unbound halves the commander tax, and draws as the commander returns
format: commander
players:
  Alice: {battlefield: [Myth Unbound, 3 Plains, Mountain], command: ["Isamaru, Hound of Konda"], hand: [Shock]}
  Bob: {}
script:
  - {cast: "Isamaru, Hound of Konda", pay: [Plains]}
  - resolve: all
  - {cast: Shock, targets: ["Isamaru, Hound of Konda"]}
  - resolve: all
  - expect: {Alice: {hand: 1}}
  - cast: "Isamaru, Hound of Konda"
---
title: Kami of Jealous Thirst's ability is free after three draws
players:
  Alice: {battlefield: [Kami of Jealous Thirst, Island], hand: [Brainstorm]}
  Bob: {}
script:
  - {activate: Kami of Jealous Thirst, refused: true}
  - cast: Brainstorm
  - resolve: all
  - activate: Kami of Jealous Thirst
  - resolve: all
  - expect: {Bob: {life: 18}}
---
title: Wayta's ability costs less only for two of its controller's creatures
players:
  Alice: {battlefield: ["Wayta, Trainer Prodigy", Wall of Wood, Forest]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {activate: "Wayta, Trainer Prodigy", targets: [Wall of Wood, Grizzly Bears], refused: true}
  - {activate: "Wayta, Trainer Prodigy", targets: [Wall of Wood, "Wayta, Trainer Prodigy"]}
