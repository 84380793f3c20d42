title: 202.3 (1) Mana value adds up the generic and the colored mana
players:
  Alice: {battlefield: [Air Elemental]}
  Bob: {}
script:
  - expect: {Air Elemental: {mana_value: 5}}
---
title: 202.3b (1) A transformed permanent keeps its front face's mana value
cards:
  - name: Turning Key
    cost: "{1}"
    type: Artifact
    text: "{0}: Transform target creature."
players:
  Alice: {battlefield: [Turning Key, {card: Thraben Gargoyle, as: gargoyle}]}
  Bob: {}
script:
  - expect: {gargoyle: {mana_value: 1}}
  - {activate: Turning Key, targets: [gargoyle]}
  - resolve: all
  - expect: {Stonewing Antagonizer: {mana_value: 1}}
---
title: 202.3b (2) A copy of a back face has mana value 0
players:
  Alice: {battlefield: [Stonewing Antagonizer], hand: [Clone], mana: UUUU}
  Bob: {}
script:
  - cast: Clone
  - resolve: all
  - expect: {Clone: {pt: 4/2, mana_value: 0}}
---
title: 202.3b (3) A back face that copies another back face has mana value 0
cards:
  - name: Mimic Glass
    cost: "{1}"
    type: Artifact
    text: "{0}: Target creature becomes a copy of another target creature."
players:
  Alice:
    battlefield: [Mimic Glass, {card: Insectile Aberration, as: insect}, Stonewing Antagonizer]
  Bob: {}
script:
  - expect: {insect: {mana_value: 1}}
  - {activate: Mimic Glass, targets: [insect, Stonewing Antagonizer]}
  - resolve: all
  - expect: {insect: {pt: 4/2, mana_value: 0}}
---
title: 202.3f (1) A two-color hybrid symbol counts 1
cards:
  - name: Mist Idol
    cost: "{1}{W/U}{W/U}"
    type: Artifact
players:
  Alice: {hand: [Mist Idol]}
  Bob: {}
script:
  - expect: {Mist Idol: {zone: hand, mana_value: 3}}
---
title: 202.3f (2) A hybrid symbol with a 2 in it counts 2
players:
  Alice: {hand: [Beseech the Queen]}
  Bob: {}
script:
  - expect: {Beseech the Queen: {zone: hand, mana_value: 6}}
---
title: 202.3g (1) A Phyrexian symbol counts 1, however it was paid
cards:
  - name: Oil Idol
    cost: "{1}{W/P}{W/P}"
    type: Artifact
players:
  Alice: {battlefield: [Wastes], hand: [Oil Idol]}
  Bob: {}
script:
  - {cast: Oil Idol, pay: [Wastes, life, life]}
  - resolve: all
  - expect: {Oil Idol: {mana_value: 3}}
---
title: At zero it counters face-down spells, and counts an X
players:
  Alice: {battlefield: [5 Wastes], hand: [Exalted Angel, Walking Ballista]}
  Bob: {battlefield: [Chalice of the Void]}
script:
  - {cast: Exalted Angel, with: morph}
  - resolve: all
  - {cast: Walking Ballista, x: 1}
  - resolve: all
  - expect: {Alice: {graveyard: {Exalted Angel: 1}, battlefield: {Walking Ballista: 1}}}
---
title: A two-generic hybrid symbol counts two toward mana value however it is paid
players:
  Alice: {battlefield: [3 Swamp], hand: [Beseech the Queen]}
  Bob: {}
script:
  - cast: Beseech the Queen
  - expect: {Beseech the Queen: {zone: stack, mana_value: 6}}
---
title: Odd or even is chosen, and zero is even
players:
  Alice: {hand: [Extinction Event], mana: BBBB}
  Bob: {battlefield: [Grizzly Bears, Ornithopter, Savannah Lions]}
script:
  - cast: Extinction Event
  - choose: {option: even}
  - resolve: all
  - expect: {Bob: {battlefield: {Savannah Lions: 1}, exile: 2}}
---
title: Different mana costs are counted once each
players:
  Alice: {hand: [Embodiment of Agonies], graveyard: [Shock, Lightning Bolt, Opt, Wastes], mana: BBB}
  Bob: {}
script:
  - cast: Embodiment of Agonies
  - resolve: all
  - expect: {Embodiment of Agonies: {pt: 2/2}}
