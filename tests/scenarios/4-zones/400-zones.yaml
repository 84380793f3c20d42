title: 400.6 (1) With two places to go at once, the Archangel's controller may pick exile
cards:
  - name: Great Blaze
    cost: "{0}"
    type: Sorcery
    text: Great Blaze deals 5 damage to each creature and each player.
players:
  Alice: {hand: [Great Blaze]}
  Bob: {battlefield: [Exquisite Archangel], life: 5}
script:
  - cast: Great Blaze
  - resolve: all
  - {choose: no, by: Bob}
  - expect: {Bob: {life: 20, exile: 1, graveyard: 0}, winner: none}
---
title: 400.6 (1) With two places to go at once, the Archangel's controller may pick the graveyard
cards:
  - name: Great Blaze
    cost: "{0}"
    type: Sorcery
    text: Great Blaze deals 5 damage to each creature and each player.
players:
  Alice: {hand: [Great Blaze]}
  Bob: {battlefield: [Exquisite Archangel], life: 5}
script:
  - cast: Great Blaze
  - resolve: all
  - {choose: yes, by: Bob}
  - expect: {Bob: {life: 20, exile: 0, graveyard: 1}, winner: none}
