title: An airbent card is cast by its owner for two, with its usual timing
players:
  Alice: {battlefield: [4 Wastes, Plains], hand: [Airbending Lesson]}
  Bob: {battlefield: [Craw Wurm, 2 Wastes]}
script:
  - {cast: Airbending Lesson, targets: [Craw Wurm]}
  - resolve: all
  - {cast: Craw Wurm, refused: true}
  - {cast: Craw Wurm, by: Bob, refused: true}
  - go_to: {turn: 2, step: main1}
  - {cast: Craw Wurm, by: Bob}
  - resolve: all
  - expect: {Craw Wurm: {controller: Bob}}
---
title: An airbent spell's X is zero
players:
  Alice:
    battlefield: [{card: Walking Ballista, counters: {+1/+1: 2}}, 6 Wastes, Plains]
    hand: [Airbending Lesson]
  Bob: {}
script:
  - {cast: Airbending Lesson, targets: [Walking Ballista]}
  - resolve: all
  - {cast: Walking Ballista, x: 1, refused: true}
---
title: An airbent spell is cast again for two
players:
  Alice: {battlefield: [Wastes, Plains, Island], hand: [Aang, Swift Savior]}
  Bob: {battlefield: [2 Wastes, Mountain], hand: [Lightning Bolt]}
script:
  - {cast: Lightning Bolt, targets: [Alice], by: Bob}
  - cast: Aang, Swift Savior
  - choose: Lightning Bolt
  - resolve: all
  - expect: {Alice: {life: 20}}
  - {cast: Lightning Bolt, targets: [Alice], by: Bob}
  - resolve: all
  - expect: {Alice: {life: 17}}
---
title: Airbent creatures can't be recast until its caster's next turn
players:
  Alice: {battlefield: [Grizzly Bears, 2 Wastes, 2 Plains], hand: [Avatar's Wrath]}
  Bob: {battlefield: [Craw Wurm, 2 Wastes]}
script:
  - {cast: Avatar's Wrath, targets: [Grizzly Bears]}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - {cast: Craw Wurm, by: Bob, refused: true}
  - go_to: {turn: 4, step: main1}
  - {cast: Craw Wurm, by: Bob}
  - resolve: all
  - expect: {Alice: {battlefield: {Grizzly Bears: 1}, exile: {Avatar's Wrath: 1}}}
---
title: Airbending triggers once for several objects, and not for none
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Airbend up to two target creatures.
      Whenever you airbend, you gain 1 life.
players:
  Alice: {battlefield: [Workbench, Grizzly Bears, Hill Giant]}
  Bob: {}
script:
  - {activate: Workbench, ability: 1, targets: [Grizzly Bears, Hill Giant]}
  - resolve: all
  - {activate: Workbench, ability: 1, targets: []}
  - resolve: all
  - expect: {Alice: {life: 21}}
