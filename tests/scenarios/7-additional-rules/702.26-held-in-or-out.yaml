title: What can't phase in stays out with its Aura, until an untap step after the Saga has gone
players:
  Alice: {battlefield: [4 Island], hand: [The Phasing of Zhalfir]}
  Bob: {battlefield: [Hill Giant, {card: Holy Strength, attached_to: Hill Giant}]}
script:
  - cast: The Phasing of Zhalfir
  - choose: 2
  - choose: Hill Giant
  - go_to: {turn: 2, step: main1}
  - expect: {Bob: {battlefield: 0, graveyard: 0}}
  - go_to: {turn: 3, step: main2}
  - expect: {Bob: {battlefield: 0}, Alice: {graveyard: 1}}
  - go_to: {turn: 4, step: main1}
  - expect: {Hill Giant: {pt: 4/5}}
---
title: Creatures that can't phase in until the end of a player's next turn miss one untap step
players:
  Alice: {battlefield: [{card: "Teferi, Timeless Voyager", counters: {loyalty: 9}}]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {activate: "Teferi, Timeless Voyager", ability: 3, targets: [Bob]}
  - go_to: {turn: 2, step: main1}
  - expect: {Bob: {battlefield: 0}}
  - go_to: {turn: 4, step: main1}
  - expect: {Bob: {battlefield: 1}}
---
title: An Aura that can't phase out is left behind, and is put into the graveyard
players:
  Alice: {battlefield: [Spatial Binding, Island, Plains], hand: [Reality Ripple]}
  Bob: {battlefield: [Hill Giant, {card: Holy Strength, attached_to: Hill Giant}]}
script:
  - {activate: Spatial Binding, targets: [Holy Strength]}
  - resolve: all
  - {cast: Reality Ripple, targets: [Hill Giant]}
  - resolve: all
  - expect: {Bob: {battlefield: 0, graveyard: {Holy Strength: 1}}}
