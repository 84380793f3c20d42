title: Paradoxical Outcome draws a card for each card of a merged permanent
players:
  Alice: {battlefield: [4 Island, Grizzly Bears, 4 Forest], hand: [Paradoxical Outcome, Glowstone Recluse]}
  Bob: {}
script:
  - {cast: Glowstone Recluse, with: mutate, targets: [Grizzly Bears], pay: [Forest, Forest, Forest, Forest]}
  - resolve: all
  - {cast: Paradoxical Outcome, targets: [Glowstone Recluse]}
  - resolve: all
  - expect: {Alice: {hand: 4}}
---
title: Each card of a melded permanent comes back with a Role of its own
players:
  Alice:
    battlefield: [Graf Rats, Midnight Scavengers, 4 Swamp]
    hand: [Not Dead After All, Murder]
  Bob: {}
script:
  - go_to: begin_combat
  - resolve: all
  - {cast: Not Dead After All, targets: [Chittering Host]}
  - resolve: all
  - {cast: Murder, targets: [Chittering Host]}
  - resolve: all
  - expect: {Graf Rats: {pt: 3/2}, Midnight Scavengers: {pt: 4/4}}
