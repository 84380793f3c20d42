title: "601.2g: one creature's counters pay for the mana and for the rest"
players:
  Alice: {battlefield: [Sage of Fables, {card: Workhorse, counters: {+1/+1: 3}}]}
  Bob: {}
script:
  - activate: Sage of Fables
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: "601.2g: but no counter pays for both"
players:
  Alice: {battlefield: [Sage of Fables, {card: Workhorse, counters: {+1/+1: 2}}]}
  Bob: {}
script:
  - {activate: Sage of Fables, refused: true}
---
title: "601.2g: counters from among several permanents are kept from the mana"
players:
  Alice: {battlefield: ["Iron Spider, Stark Upgrade", {card: Workhorse, counters: {+1/+1: 2}}]}
  Bob: {}
script:
  - {activate: "Iron Spider, Stark Upgrade", ability: 2, refused: true}
---
title: "601.2g: those beyond what the cost removes may make mana"
players:
  Alice: {battlefield: ["Iron Spider, Stark Upgrade", {card: Workhorse, counters: {+1/+1: 5}}]}
  Bob: {}
script:
  - {activate: "Iron Spider, Stark Upgrade", ability: 2}
  - resolve: all
  - expect: {Alice: {hand: 1}, Workhorse: {pt: 1/1}}
