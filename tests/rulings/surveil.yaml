title: Of the cards surveilled, some may go to the graveyard and the rest stay on top
rulings: [vxywgr]
ability: ['surveil \d', 'not draw|\bif\b|"|whenever you surveil']
Alice: {library: [Free Land, Free Sorcery], filler: none}
given: [use, uncover]
script: [{resolve: 1}, {choose: [Free Land]}, {expect: {Free Land: {zone: graveyard}, Free Sorcery: {zone: library}}}]
---
title: A surveil that comes before a draw decides what is drawn
rulings: [vi5crk]
ability: surveil \d, then draw
Alice: {library: [Free Land]}
given: [use, uncover]
script: [{resolve: 1}, {choose: [Free Land]}, {expect: {Free Land: {zone: graveyard}}}]
---
title: A surveil that comes last sees what the rest has left on top
rulings: [vi5crk]
ability: ['[.,]\s+(then )?surveil \d\.$', 'not draw|\bif\b|^When']
Alice: {library: [Free Land]}
given: [use, uncover]
script: [{resolve: 1}, {choose: [Free Land]}, {expect: {Free Land: {zone: graveyard}}}]
