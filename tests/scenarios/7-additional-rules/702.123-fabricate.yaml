title: Fabricate makes Servos if the creature has gone
players:
  Alice: {battlefield: [4 Wastes, 2 Plains], hand: [2 Glint-Sleeve Artisan]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Glint-Sleeve Artisan
  - resolve: 1
  - {cast: Shock, targets: [Glint-Sleeve Artisan], by: Bob}
  - resolve: all
  - expect: {Alice: {battlefield: {Servo: 1}}}
  - cast: Glint-Sleeve Artisan
  - choose: yes
  - resolve: all
  - expect: {Glint-Sleeve Artisan: {counters: {+1/+1: 1}}, Alice: {battlefield: {Servo: 1}}}
---
title: Fabricate makes Servos if the creature can't get counters
players:
  Alice: {battlefield: [Solemnity], mana: WWW, hand: [Glint-Sleeve Artisan]}
  Bob: {}
script:
  - cast: Glint-Sleeve Artisan
  - resolve: all
  - expect: {Alice: {battlefield: {Servo: 1}}}
