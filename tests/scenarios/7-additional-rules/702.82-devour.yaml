title: Devoured creatures die together
players:
  Alice:
    battlefield: [Grizzly Bears, Blood Artist, 3 Wastes, Mountain, Forest]
    hand: [Gorger Wurm]
  Bob: {}
script:
  - cast: Gorger Wurm
  - choose: [Grizzly Bears, Blood Artist]
  - choose: Bob
  - choose: Bob
  - resolve: all
  - expect: {Gorger Wurm: {counters: {+1/+1: 2}}, Bob: {life: 18}}
---
title: Devour may ask for another kind of permanent
players:
  Alice:
    battlefield: [{token: Food, count: 2}, Grizzly Bears, Wastes, Forest]
    hand: [Feasting Hobbit]
  Bob: {}
script:
  - cast: Feasting Hobbit
  - resolve: all
  - expect: {Feasting Hobbit: {counters: {+1/+1: 6}}, Alice: {battlefield: {Grizzly Bears: 1}}}
---
title: What a creature devoured is what its own devour sacrificed
cards:
  - {name: Quick Ruin, cost: "{0}", type: Instant, text: "Destroy target permanent."}
players:
  Alice: {battlefield: [2 Grizzly Bears, Hill Giant], mana: GGGGG, hand: [Skullmulcher, Quick Ruin]}
  Bob: {}
script:
  - cast: Skullmulcher
  - choose: [Grizzly Bears, Grizzly Bears]
  - resolve: 1
  - {cast: Quick Ruin, targets: [Hill Giant]}
  - resolve: all
  - expect: {Alice: {hand: 2}}
---
title: An ability may count only one kind of what was devoured
cards:
  - {name: Picky Dragon, cost: "{0}", type: Creature — Dragon, pt: 4/4,
     text: "Devour 1\nWhen this creature enters, you gain 2 life for each Goblin it devoured."}
players:
  Alice: {battlefield: [Raging Goblin, Grizzly Bears], hand: [Picky Dragon]}
  Bob: {}
script:
  - cast: Picky Dragon
  - choose: [Raging Goblin, Grizzly Bears]
  - resolve: all
  - expect: {Alice: {life: 22}, Picky Dragon: {pt: 6/6}}
---
title: A copy of a creature with devour devours as it enters
players:
  Alice: {battlefield: [Grizzly Bears], hand: [{card: Clone, as: twin}], mana: UUUU}
  Bob: {battlefield: [Gorger Wurm]}
script:
  - cast: twin
  - choose: Gorger Wurm
  - resolve: all
  - expect: {twin: {pt: 6/6}}
---
title: What is devoured by two that enter together is sacrificed at once
players:
  Alice: {battlefield: [Blood Artist, Grizzly Bears], graveyard: [2 Marrow Chomper], hand: [Rise of the Dark Realms], mana: BBBBBBBBB}
  Bob: {}
script:
  - cast: Rise of the Dark Realms
  - {choose: [Blood Artist]}
  - {choose: [Grizzly Bears]}
  - resolve: 1
  - expect: {stack: 4}
  - resolve: all
  - expect: {Alice: {graveyard: 3}, Marrow Chomper (1): {pt: 5/5}, Marrow Chomper (2): {pt: 5/5}}
---
title: Two that enter together can't devour the same creature
players:
  Alice: {battlefield: [Grizzly Bears], graveyard: [2 Marrow Chomper], hand: [Rise of the Dark Realms], mana: BBBBBBBBB}
  Bob: {}
script:
  - cast: Rise of the Dark Realms
  - resolve: all
  - expect: {Alice: {life: 22}, Marrow Chomper (1): {pt: 5/5}, Marrow Chomper (2): {pt: 3/3}}
