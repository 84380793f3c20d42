title: A Class keeps its level through a change of control
players:
  Alice: {battlefield: [{card: Caretaker's Talent, marked: {level: 3}}]}
  Bob: {battlefield: [{token: 1/1 white Soldier creature}, 2 Island], hand: [Steal Enchantment]}
script:
  - go_to: {turn: 2, step: main1}
  - {cast: Steal Enchantment, targets: [Caretaker's Talent], by: Bob}
  - resolve: all
  - expect: {Soldier: {pt: 3/3}}
---
title: A Class gains its levels in order, at sorcery speed, and keeps the earlier abilities
players:
  Alice: {battlefield: [Wizard Class, Grizzly Bears, 6 Wastes, 2 Island]}
  Bob: {}
script:
  - {activate: Wizard Class, ability: 2, refused: true}
  - {activate: Wizard Class, ability: 1}
  - {activate: Wizard Class, ability: 1, refused: true}
  - resolve: all
  - expect: {Alice: {hand: 2}, Grizzly Bears: {pt: 2/2}}
  - {activate: Wizard Class, ability: 1, refused: true}
  - {activate: Wizard Class, ability: 2}
  - resolve: all
  - go_to: {turn: 3, step: draw}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 3/3}}
---
title: A copy of a Class starts at the first level
players:
  Alice:
    battlefield: [{card: Caretaker's Talent, marked: {level: 3}}, {token: 1/1 white Soldier creature}, 2 Wastes, Island]
    hand: [Copy Enchantment]
  Bob: {}
script:
  - cast: Copy Enchantment
  - choose: Caretaker's Talent
  - resolve: all
  - expect: {Soldier: {pt: 3/3}, Alice: {battlefield: {Caretaker's Talent: 2}}}
---
title: The third level adds to noncombat damage at opponents only
players:
  Alice:
    battlefield: [{card: Artist's Talent, marked: {level: 3}}, Craw Wurm, Wastes, Mountain]
    hand: [Pyroclasm]
  Bob: {battlefield: [Serra Angel]}
script:
  - cast: Pyroclasm
  - resolve: all
  - expect: {Craw Wurm: {damage: 2}, Bob: {graveyard: 1}}
---
title: A Class has its first ability at every level
cards:
  - name: Duplicate Rite
    cost: "{0}"
    type: Instant
    text: Create a token that's a copy of target permanent.
players:
  Alice:
    battlefield: [{card: Caretaker's Talent, marked: {level: 3}}, Sol Ring]
    hand: [Duplicate Rite]
  Bob: {}
script:
  - {cast: Duplicate Rite, targets: [Sol Ring]}
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: Mana for gaining a Class level pays for a level bar and no other ability
players:
  Alice: {battlefield: [{card: Sorcerer Class, marked: {level: 2}}, 5 Grizzly Bears, Bonesplitter]}
  Bob: {}
script:
  - {activate: Bonesplitter, targets: [Grizzly Bears], refused: true}
  - activate: Sorcerer Class
  - resolve: all
  - expect: {Alice: {tapped: 5}}
