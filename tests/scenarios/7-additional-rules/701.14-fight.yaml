title: A fight needs both creatures
players:
  Alice: {battlefield: [Hill Giant, 2 Forest], hand: [2 Prey Upon]}
  Bob: {battlefield: [Grizzly Bears, Llanowar Elves, Island], hand: [Unsummon]}
script:
  - {cast: Prey Upon, targets: [Hill Giant, Grizzly Bears]}
  - resolve: all
  - {cast: Prey Upon, targets: [Hill Giant, Llanowar Elves]}
  - {cast: Unsummon, targets: [Llanowar Elves], by: Bob}
  - resolve: all
  - expect: {Hill Giant: {damage: 2}, Bob: {graveyard: {Grizzly Bears: 1}}}
---
title: A custom fight spell needs both creatures
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 3/3}
  - {name: Titan, cost: "{0}", type: Creature — Giant, pt: 6/6}
  - {name: Blink, cost: "{0}", type: Instant, text: "Exile target creature, then return it to the battlefield under its owner's control."}
  - {name: Scrap, cost: "{0}", type: Instant, text: Target creature you control fights target Ox.}
players:
  Alice: {battlefield: [Titan], hand: [2 Scrap, Blink]}
  Bob: {battlefield: [Ox]}
script:
  - {cast: Scrap, targets: [Titan, Ox]}
  - {cast: Blink, targets: [Titan]}
  - resolve: all
  - expect: {Ox: {damage: 0}}
  - {cast: Scrap, targets: [Titan, Ox]}
  - resolve: all
  - expect: {Titan: {damage: 3}, Bob: {graveyard: 1}}
---
title: Fighters deal their damage together, and it is not combat damage
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Target creature fights target creature.
players:
  Alice: {battlefield: [Workbench, Grizzly Bears], hand: [Fog], mana: G}
  Bob: {battlefield: [Youthful Knight]}
script:
  - cast: Fog
  - resolve: all
  - {activate: Workbench, targets: [Grizzly Bears, Youthful Knight]}
  - resolve: all
  - expect: {Alice: {graveyard: 2}, Bob: {graveyard: 1}}
---
title: A creature that fights itself is dealt twice its power, at once
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Target creature fights target creature.
  - name: Old Ox
    cost: "{1}"
    type: Creature — Ox
    pt: 2/9
    text: |-
      Whenever this creature is dealt damage, you gain 1 life.
players:
  Alice: {battlefield: [Workbench, Old Ox]}
  Bob: {}
script:
  - {activate: Workbench, targets: [Old Ox, Old Ox]}
  - resolve: all
  - expect: {Old Ox: {damage: 4}, Alice: {life: 21}}
