title: Flanking shrinks each blocker that lacks it
players:
  Alice: {battlefield: [Shadow Rider]}
  Bob: {battlefield: [Llanowar Elves, Grizzly Bears, {card: Shadow Rider, as: rival}]}
script:
  - attack: [Shadow Rider]
  - block: {Llanowar Elves: Alice's Shadow Rider, Grizzly Bears: Alice's Shadow Rider, rival: Alice's Shadow Rider}
  - resolve: all
  - expect: {Bob: {graveyard: 1}, Grizzly Bears: {pt: 1/1}, rival: {pt: 3/3}}
---
title: Flanking, bushido and afflict trigger once for each instance
cards:
  - {name: Veteran, cost: "{0}", type: Creature — Beast, pt: 1/1,
     text: "Flanking, flanking\nBushido 1, bushido 2\nAfflict 1, afflict 2"}
players:
  Alice: {battlefield: [Veteran]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - attack: [Veteran]
  - block: {Craw Wurm: Veteran}
  - expect: {stack: 6}
  - resolve: all
  - expect: {Veteran: {pt: 4/4}, Craw Wurm: {pt: 4/2}, Bob: {life: 17}}
