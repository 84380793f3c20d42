title: Its caster may be the target, and then shows their hand to all
rulings: [ednrbt]
ability: [Target player reveals their hand, not choose a card from]
cards: [{name: Secret Land, type: Basic Land}]
Alice: {hand: [Secret Land]}
given: [{use: $card, targets: Alice}]
script: [resolve, {expect: {Secret Land: {zone: hand, seen_by: [Alice, Bob]}}}]
---
title: With the top card revealed, each of several cards is seen before it is drawn
rulings: [z2vjs3]
ability: play with the top card
Alice: {library: [Free Land, Free Sorcery]}
script: [{do: Draw two cards.}, {expect: {Free Sorcery: {zone: hand, seen_by: [Alice, Bob]}}}]
