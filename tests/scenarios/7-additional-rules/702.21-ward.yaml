title: Ward counters an unpaid ability too, but not a spell that can't be countered
players:
  Alice: {battlefield: [Prodigal Sorcerer, Swamp, Forest], hand: [Abrupt Decay]}
  Bob: {battlefield: [Hexbane Tortoise]}
script:
  - {activate: Prodigal Sorcerer, targets: [Hexbane Tortoise]}
  - resolve: all
  - expect: {Hexbane Tortoise: {damage: 0}}
  - {cast: Abrupt Decay, targets: [Hexbane Tortoise]}
  - resolve: all
  - expect: {Bob: {graveyard: 1}}
---
title: Ward triggers for a copy, and for a changed target
players:
  Alice: {battlefield: [2 Island, Mountain], hand: [Shock, Twincast]}
  Bob: {battlefield: [Hexbane Tortoise, Grizzly Bears]}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - {cast: Twincast, targets: [Shock]}
  - choose: yes
  - choose: Hexbane Tortoise
  - resolve: all
  - expect: {Bob: {graveyard: {Grizzly Bears: 1}, battlefield: {Hexbane Tortoise: 1}}}
---
title: Two wards are paid separately
players:
  Alice: {battlefield: [Mountain], hand: [Shock]}
  Bob: {battlefield: [2 Hexing Squelcher]}
script:
  - {cast: Shock, targets: [Hexing Squelcher]}
  - choose: yes
  - choose: yes
  - resolve: all
  - expect: {Alice: {life: 16}, Bob: {graveyard: 1}}
---
title: A ward's X is worked out as the ability resolves
cards:
  - {name: Proud Monk, cost: "{0}", type: Creature — Beast, pt: 1/5,
     text: "This creature has ward {X}, where X is the number of creatures you control."}
  - {name: Quick Zap, cost: "{0}", type: Instant, text: "Quick Zap deals 2 damage to any target."}
  - {name: Quick Ruin, cost: "{0}", type: Instant, text: "Destroy target permanent."}
players:
  Alice: {mana: C, hand: [Quick Zap, Quick Ruin]}
  Bob: {battlefield: [Proud Monk, Grizzly Bears]}
script:
  - {cast: Quick Zap, targets: [Proud Monk]}
  - {cast: Quick Ruin, targets: [Grizzly Bears]}
  - resolve: all
  - choose: yes
  - expect: {Proud Monk: {damage: 2}, Alice: {mana: ""}}
