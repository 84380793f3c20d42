title: Buyback returns a spell only if it resolves
players:
  Alice: {battlefield: [8 Wastes, 4 Island], hand: [Capsize]}
  Bob: {battlefield: [2 Grizzly Bears, Mountain], hand: [Shock]}
script:
  - {cast: Capsize, targets: [Grizzly Bears], with: buyback}
  - resolve: all
  - {cast: Capsize, targets: [Grizzly Bears], with: buyback}
  - {cast: Shock, targets: [Grizzly Bears], by: Bob}
  - resolve: all
  - expect: {Alice: {graveyard: 1, hand: 0}}
---
title: A copy with buyback leaves the card to return once
players:
  Alice: {battlefield: [4 Wastes, 4 Island], hand: [Capsize, Twincast]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {cast: Capsize, targets: [Grizzly Bears], with: buyback}
  - {cast: Twincast, targets: [Capsize]}
  - choose: yes
  - choose: Hill Giant
  - resolve: all
  - expect: {Alice: {hand: 1}, Bob: {hand: 2}}
---
title: With an effect that would exile it, the player chooses whether buyback applies
players:
  Alice: {battlefield: [12 Island], hand: [Whispers of the Muse]}
  Bob: {battlefield: [Rest in Peace]}
script:
  - {cast: Whispers of the Muse, with: buyback}
  - resolve: all
  - choose: yes
  - {cast: Whispers of the Muse, with: buyback}
  - resolve: all
  - choose: no
  - expect: {Alice: {hand: 2, exile: {Whispers of the Muse: 1}}}
