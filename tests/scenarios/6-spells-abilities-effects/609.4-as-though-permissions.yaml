title: One landwalk is ignored, and another still works
players:
  Alice: {battlefield: [Bog Wraith, Shanodin Dryads]}
  Bob: {battlefield: [Quagmire, Swamp, Forest, Hill Giant]}
script:
  - attack: [Bog Wraith, Shanodin Dryads]
  - {block: {Hill Giant: Shanodin Dryads}, refused: "702.14"}
  - block: {Hill Giant: Bog Wraith}
  - go_to: end_combat
  - expect: {Bob: {life: 19}}
---
title: Only the enchanted creature ignores landwalk
players:
  Alice: {battlefield: [Bog Wraith]}
  Bob: {battlefield: [Swamp, Grizzly Bears, Hill Giant, {card: Street Savvy, attached_to: Hill Giant}]}
script:
  - attack: [Bog Wraith]
  - {block: {Grizzly Bears: Bog Wraith}, refused: "702.14"}
  - block: {Hill Giant: Bog Wraith}
---
title: Attackers are taken to lack shadow, so a blocker that has it can block nothing
players:
  Alice: {battlefield: [Soltari Foot Soldier]}
  Bob:
    battlefield:
      - Aetherflame Wall
      - Thalakos Sentry
      - {card: Aether Web, attached_to: Thalakos Sentry}
script:
  - attack: [Soltari Foot Soldier]
  - {block: {Thalakos Sentry: Soltari Foot Soldier}, refused: true}
  - block: {Aetherflame Wall: Soltari Foot Soldier}
---
title: A tapped creature may block, if it otherwise could
players:
  Alice: {battlefield: [Grizzly Bears, Wind Drake]}
  Bob: {battlefield: [Masako the Humorless, {card: Hill Giant, tapped: true}]}
script:
  - attack: [Grizzly Bears, Wind Drake]
  - {block: {Hill Giant: Wind Drake}, refused: "702.9b"}
  - block: {Hill Giant: Grizzly Bears}
  - go_to: end_combat
  - expect: {Alice: {graveyard: {Grizzly Bears: 1}}}
---
title: A defender may attack only a player who attacked its controller in their last turn
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Weathered Sentinels]}
  Carol: {}
script:
  - attack: {Grizzly Bears: Bob}
  - go_to: {turn: 2, step: main1}
  - {attack: {Weathered Sentinels: Carol}, refused: "702.3b"}
  - attack: {Weathered Sentinels: Alice}
---
title: Anyone's new creature may attack the opponents of the effect's controller, and not that player
players:
  Alice: {battlefield: [{card: Grizzly Bears, new: true}]}
  Bob: {battlefield: [Frenzied Saddlebrute]}
  Carol: {}
script:
  - {attack: {Grizzly Bears: Bob}, refused: "302.6"}
  - attack: {Grizzly Bears: Carol}
---
title: A player's hexproof is ignored too, and so is hexproof from a color
players:
  Alice: {battlefield: [Detection Tower, 4 Swamp, Mountain], hand: [Shock, Disfigure]}
  Bob: {battlefield: [Leyline of Sanctity, Knight of Grace]}
script:
  - {cast: Shock, targets: [Bob], refused: true}
  - {activate: Detection Tower, ability: 2, pay: [Swamp]}
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - {cast: Disfigure, targets: [Knight of Grace]}
  - resolve: all
  - expect: {Bob: {life: 18, graveyard: {Knight of Grace: 1}}}
---
title: Ward doesn't trigger, and other abilities that watch for targeting do
players:
  Alice: {battlefield: [Nowhere to Run, 2 Mountain], hand: [2 Shock]}
  Bob: {battlefield: [Tomakul Honor Guard, Bonecrusher Giant]}
script:
  - {cast: Shock, targets: [Tomakul Honor Guard]}
  - expect: {stack: 1}
  - {cast: Shock, targets: [Bonecrusher Giant]}
  - expect: {stack: 3}
---
title: Damage gives poison only once the life total is already 0 or less
players:
  Alice: {battlefield: [2 Mountain], hand: [2 Lightning Bolt]}
  Bob: {battlefield: [Phyrexian Unlife], life: 2}
script:
  - {cast: Lightning Bolt, targets: [Bob]}
  - {cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: -1, counters: {poison: 3}, lost: false}}
---
title: An opponent may cast a small creature for nothing in your turn
players:
  Alice: {battlefield: [Aluren]}
  Bob: {battlefield: [4 Mountain], hand: [Grizzly Bears, Hill Giant]}
script:
  - {cast: Hill Giant, by: Bob, refused: true}
  - {cast: Grizzly Bears, by: Bob, with: free}
  - resolve: all
  - expect: {Bob: {battlefield: {Grizzly Bears: 1}, tapped: 0}}
---
title: Only the first creature spell of a turn may be cast as though it had flash
players:
  Alice: {}
  Bob: {battlefield: [Radagast of Rhosgobel, 4 Forest], hand: [2 Grizzly Bears]}
script:
  - {cast: Grizzly Bears, by: Bob}
  - expect: {Bob: {tapped: 1}}
  - {cast: Grizzly Bears, by: Bob, refused: true}
