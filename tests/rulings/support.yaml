title: Support puts no more than one counter on a creature
rulings: [umkjsc]
ability: support \d
props: false
Alice: {battlefield: [{card: Free Wall, as: Aim}]}
given: [use]
script: [resolve, {expect: {Free Wall: {counters: {+1/+1: 1}}}}]
---
title: Support and the rest of the spell may target the same creature
rulings: [5fmsta]
ability: support \d.*target creature(?! an opp)|target creature.*support \d
props: false
Alice: {battlefield: [Free Wall]}
script: [{use: $card, targets: [Free Wall, Free Wall]}, resolve, {expect: {Free Wall: {counters: {+1/+1: 1}}}}]
---
title: A spell with support can't name one creature twice
rulings: [umkjsc]
ability: ^Support \d\.$
type: Instant|Sorcery
text: not target
Alice: {battlefield: [Free Wall]}
script: [{use: $card, targets: [Free Wall, Free Wall], legal: no}, {use: $card, targets: [Free Wall]}]
