title: Neither trampler need assign lethal damage by itself
players:
  Alice: {battlefield: [{card: Colossal Dreadmaw, as: first}, {card: Colossal Dreadmaw, as: second}]}
  Bob: {battlefield: [Palace Guard]}
script:
  - attack: [first, second]
  - block: {Palace Guard: [first, second]}
  - go_to: main2
  - choose: {divide: {Palace Guard: 1, Bob: 5}}
  - {choose: {divide: {Palace Guard: 2, Bob: 4}}, refused: "702.19b"}
  - choose: {divide: {Palace Guard: 3, Bob: 3}}
  - expect: {Bob: {life: 12, graveyard: 1}}
---
title: The second trampler must finish what the first counted on, though it has another blocker
players:
  Alice: {battlefield: [{card: Colossal Dreadmaw, as: first}, {card: Colossal Dreadmaw, as: second}]}
  Bob: {battlefield: [Palace Guard, Colossal Dreadmaw]}
script:
  - attack: [first, second]
  - block: {Palace Guard: [first, second], Bob's Colossal Dreadmaw: second}
  - go_to: main2
  - choose: {divide: {Bob: 6}}
  - {choose: {divide: {Bob's Colossal Dreadmaw: 6}}, refused: "702.19b"}
  - choose: {divide: {Palace Guard: 4, Bob's Colossal Dreadmaw: 2}}
  - expect: {Bob: {life: 14, graveyard: {Palace Guard: 1}, battlefield: 1}}
