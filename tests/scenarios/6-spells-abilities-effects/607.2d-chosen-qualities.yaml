title: True-Name Nemesis is protected from the chosen player alone
players:
  Alice: {battlefield: [{card: True-Name Nemesis, choices: [Bob]}]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
  Carol: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {cast: Shock, targets: [True-Name Nemesis], by: Bob, refused: "702.16b"}
  - {cast: Lightning Bolt, targets: [True-Name Nemesis], by: Carol}
---
title: Haktos is protected from every mana value but the one that chance chose
players:
  Alice: {battlefield: [2 Mountain, 2 Plains], hand: [Haktos the Unscarred]}
  Bob: {battlefield: [3 Mountain], hand: [Shock, Lightning Strike]}
script:
  - cast: Haktos the Unscarred
  - resolve: all
  - choose: {roll: 1}
  - {cast: Shock, targets: [Haktos the Unscarred], by: Bob, refused: "702.16b"}
  - {cast: Lightning Strike, targets: [Haktos the Unscarred], by: Bob}
---
title: Runed Halo protects its controller from one name
players:
  Alice: {battlefield: [{card: Runed Halo, choices: [Shock]}]}
  Bob: {battlefield: [2 Mountain], hand: [Shock, Lightning Bolt]}
script:
  - {cast: Shock, targets: [Alice], by: Bob, refused: "702.16b"}
  - {cast: Lightning Bolt, targets: [Alice], by: Bob}
---
title: Traveler's Cloak can give landwalk of a nonbasic type
players:
  Alice:
    battlefield:
      - Grizzly Bears
      - {card: "Traveler's Cloak", attached_to: Grizzly Bears, choices: [Gate]}
  Bob: {battlefield: [Hill Giant, Azorius Guildgate]}
script:
  - attack: [Grizzly Bears]
  - {block: {Hill Giant: Grizzly Bears}, refused: true}
---
title: Barbarian Guides gives snow landwalk, which a plain land of the type does not satisfy
players:
  Alice: {battlefield: [Barbarian Guides, Grizzly Bears, 3 Mountain]}
  Bob: {battlefield: [Hill Giant, Island, Snow-Covered Forest]}
script:
  - {activate: Barbarian Guides, targets: [Grizzly Bears]}
  - resolve: all
  - choose: Island
  - attack: [Grizzly Bears]
  - block: {Hill Giant: Grizzly Bears}
---
title: Volrath's Laboratory makes a token of its color and type
players:
  Alice: {battlefield: [{card: "Volrath's Laboratory", choices: [green, Bird]}, 5 Forest]}
  Bob: {}
script:
  - activate: "Volrath's Laboratory"
  - resolve: all
  - expect: {Bird: {pt: 2/2, colors: G, lacks: [flying]}}
---
title: Zenos spares the chosen creature, and transforms when that one leaves
players:
  Alice: {battlefield: [{card: Zenos yae Galvus, entering: true}, Mountain], hand: [Shock]}
  Bob: {battlefield: [Grizzly Bears, Savannah Lions]}
script:
  - resolve: all
  - choose: [Grizzly Bears]
  - expect: {Bob: {battlefield: {Grizzly Bears: 1, Savannah Lions: 0}}, Zenos yae Galvus: {pt: 4/4}}
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {battlefield: {"Shinryu, Transcendent Rival": 1}}}
---
title: Sawhorn Nemesis doubles damage to the chosen player's side only
players:
  Alice: {battlefield: [{card: Sawhorn Nemesis, choices: [Bob]}, 2 Mountain], hand: [2 Shock]}
  Bob: {}
  Carol: {}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: Shock, targets: [Carol]}
  - resolve: all
  - expect: {Bob: {life: 16}, Carol: {life: 18}}
---
title: Shapeshifter follows the number that was chosen last
players:
  Alice: {battlefield: [{card: Shapeshifter, choices: [2]}]}
  Bob: {}
script:
  - expect: {Shapeshifter: {pt: 2/5}}
  - go_to: {turn: 3, step: main1}
  - choose: yes
  - choose: 6
  - expect: {Shapeshifter: {pt: 6/1}}
