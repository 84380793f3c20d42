title: A champion exiles one of its kind until it leaves, or else goes
players:
  Alice: {battlefield: [Air Elemental, 12 Wastes, 3 Island], hand: [2 Supreme Exemplar, Unsummon]}
  Bob: {}
script:
  - cast: Supreme Exemplar
  - resolve: all
  - expect: {Alice: {exile: {Air Elemental: 1}}}
  - {cast: Unsummon, targets: [Supreme Exemplar]}
  - resolve: all
  - expect: {Alice: {battlefield: {Air Elemental: 1}}}
  - cast: Supreme Exemplar
  - choose: no
  - resolve: all
  - expect: {Alice: {graveyard: {Supreme Exemplar: 1}}}
---
title: A champion returns only what it championed
cards:
  - {name: Jailer Champion, cost: "{0}", type: Creature — Beast, pt: 3/3,
     text: "Champion a creature\n{0}: Exile target artifact."}
  - {name: Quick Ruin, cost: "{0}", type: Instant, text: "Destroy target permanent."}
players:
  Alice: {battlefield: [Grizzly Bears, Sol Ring], hand: [Jailer Champion, Quick Ruin]}
  Bob: {}
script:
  - cast: Jailer Champion
  - resolve: all
  - {activate: Jailer Champion, targets: [Sol Ring]}
  - resolve: all
  - {cast: Quick Ruin, targets: [Jailer Champion]}
  - resolve: all
  - expect: {Alice: {battlefield: {Grizzly Bears: 1}, exile: {Sol Ring: 1}}}
---
title: Mistbind Clique taps lands only if a Faerie is championed
players:
  Alice: {battlefield: [Faerie Miscreant], mana: UUUUUUUU, hand: [2 Mistbind Clique]}
  Bob: {battlefield: [2 Forest]}
script:
  - cast: Mistbind Clique
  - choose: no
  - resolve: all
  - expect: {Bob: {tapped: 0}}
  - cast: Mistbind Clique
  - choose: yes
  - choose: Bob
  - resolve: all
  - expect: {Bob: {tapped: 2}}
