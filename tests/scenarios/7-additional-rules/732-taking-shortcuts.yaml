title: 732.5 (1) Nobody has to use an ability that would break a mandatory loop
cards:
  - name: Restless Gear
    cost: "{1}"
    type: Artifact
    text: Whenever you control an artifact, untap this artifact.
players:
  Alice: {hand: [Restless Gear], mana: C}
  Bob: {battlefield: [Seal of Cleansing]}
script:
  - cast: Restless Gear
  - resolve: all
  - expect: {winner: draw, Bob: {battlefield: {Seal of Cleansing: 1}}, cites: ["104.4b"]}
---
title: Nobody has to pay to stop a loop that goes on unless they do
cards:
  - name: Toll Gear
    cost: "{0}"
    type: Artifact
    text: |-
      Whenever you control an artifact, if this artifact is untapped, you gain 1 life unless you pay {1}.
players:
  Alice: {battlefield: [Forest], hand: [Toll Gear]}
  Bob: {}
script:
  - cast: Toll Gear
  - resolve: all
  - expect: {winner: draw, Forest: {tapped: false}}
