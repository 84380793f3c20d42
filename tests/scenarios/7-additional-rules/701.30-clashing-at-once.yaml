title: An opponent who is made to clash can win it
players:
  Alice: {battlefield: [2 Mountain], hand: [Lash Out], library: [Shock]}
  Bob: {battlefield: [Sylvan Echoes, Entangling Trap, Serra Angel], library: [Hill Giant, Opt]}
script:
  - {cast: Lash Out, targets: [Serra Angel]}
  - resolve: all
  - choose: no
  - {choose: yes, by: Bob}
  - {choose: yes, by: Bob}
  - expect: {Bob: {life: 20, hand: {Opt: 1}}}
---
title: Nobody wins a tied clash, though it is still a clash
players:
  Alice: {battlefield: [3 Mountain, Rebellion of the Flamekin], hand: [Lash Out], library: [Shock]}
  Bob: {battlefield: [Serra Angel], library: [Opt]}
script:
  - {cast: Lash Out, targets: [Serra Angel]}
  - resolve: all
  - choose: no
  - choose: yes
  - expect: {Bob: {life: 20}, Elemental Shaman: {lacks: [haste]}}
