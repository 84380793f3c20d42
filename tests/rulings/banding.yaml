title: A band has at most one creature without banding
rulings: [y2cstk, iaojqd, d5do7c]
ability: ^Banding
text: not defender
Alice: {battlefield: [Free Creature, Free Wall]}
script:
  - attack: [$card, Free Creature, Free Wall]
  - {choose: [Free Creature, Free Wall], refused: true}
  - choose: [Free Creature]
---
title: A band attacks one player or planeswalker
rulings: [7c22zf]
ability: ^Banding
text: not defender
Alice: {battlefield: [Free Creature, Free Wall]}
Bob: {battlefield: [Free Walker]}
script:
  - attack: {$card: Bob, Free Creature: Free Walker, Free Wall: Bob}
  - {choose: [Free Creature], refused: true}
  - choose: [Free Wall]
---
title: Blocking one of a band blocks it all, and the attacker divides the blocker's damage
rulings: [ce2exq, iaojqd, mvy4pm, d5do7c]
ability: ^Banding
text: not defender|trample
Alice: {battlefield: [Free Wall]}
Bob: {battlefield: [Free Giant]}
given: [{attack: [$card, Free Wall]}, {choose: [Free Wall]}]
script:
  - block: {Free Giant: Free Wall}
  - go_to: end_combat
  - choose: {divide: {$card: 1, Free Wall: 14}}
  - expect: {Bob: {life: 20}, Free Wall: {damage: 14}}
---
title: A blocker with banding has its controller divide the attacker's damage
rulings: [ce2exq, mvy4pm]
ability: ^Banding
Alice: {battlefield: [Free Wall]}
Bob: {battlefield: [Free Giant]}
given: [{go_to: {turn: 2, step: main1}}, {attack: Free Giant}, {block: {$card: Free Giant, Free Wall: Free Giant}}]
script: [{go_to: end_combat}, {choose: {divide: {$card: 0, Free Wall: 15}}}, {expect: {$card: {damage: 0}}}]
