title: Conspiring takes two creatures of the spell's color
players:
  Alice: {battlefield: [2 Hill Giant, Grizzly Bears, 6 Wastes, 2 Mountain], hand: [2 Burn Trail]}
  Bob: {}
script:
  - {cast: Burn Trail, targets: [Bob], with: conspire}
  - resolve: all
  - {cast: Burn Trail, targets: [Bob], with: conspire, refused: true}
  - expect: {Bob: {life: 14}, Grizzly Bears: {tapped: false}}
---
title: Of two conspires, only the one that is paid copies the spell
players:
  Alice: {battlefield: ["Wort, the Raidmother", 2 Hill Giant], mana: RRRR, hand: [Burn Trail]}
  Bob: {}
script:
  - {cast: Burn Trail, targets: [Bob]}
  - choose: yes
  - choose: no
  - resolve: all
  - expect: {Bob: {life: 14}}
