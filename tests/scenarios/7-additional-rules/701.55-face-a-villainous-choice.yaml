title: Each opponent faces a villainous choice, and may pick the impossible
players:
  Alice: {battlefield: [The Dalek Emperor]}
  Bob: {}
  Carol: {battlefield: [Grizzly Bears]}
script:
  - go_to: begin_combat
  - {choose: {option: sacrifices}, by: Bob}
  - {choose: {option: create}, by: Carol}
  - resolve: all
  - expect: {Alice: {battlefield: 2}, Carol: {battlefield: 1}}
---
title: One opponent's villainous choice is carried out before the next one's
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Each opponent faces a villainous choice — You draw a card, or that player loses life equal to the number of cards in your hand.
players:
  Alice: {battlefield: [Workbench]}
  Bob: {}
  Carol: {}
script:
  - {activate: Workbench}
  - resolve: all
  - {choose: {option: draw}, by: Bob}
  - {choose: {option: lose}, by: Carol}
  - expect: {Carol: {life: 19}}
---
title: The Valeyard has a villainous choice faced twice, with an answer each time
cards:
  - {name: Dilemma, cost: "{0}", type: Sorcery,
     text: "Target opponent faces a villainous choice — They lose 3 life, or you draw a card."}
players:
  Alice: {battlefield: [The Valeyard], hand: [Dilemma]}
  Bob: {}
script:
  - {cast: Dilemma, targets: [Bob]}
  - resolve: all
  - {choose: {option: lose}, by: Bob}
  - {choose: {option: draw}, by: Bob}
  - expect: {Bob: {life: 17}, Alice: {hand: 1}}
