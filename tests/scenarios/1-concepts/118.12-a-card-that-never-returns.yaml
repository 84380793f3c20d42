title: "118.12 Cards are discarded by the toughness of the creature that has returned"
players:
  Alice: {hand: [Vanish into Memory], mana: WWUU}
  Bob: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2}}]}
script:
  - {cast: Vanish into Memory, targets: [Grizzly Bears]}
  - resolve: all
  - {go_to: {turn: 3, step: upkeep}}
  - resolve: all
  - {expect: {Alice: {hand: 2}}}
---
title: "118.12 None is discarded if the return is replaced"
players:
  Alice: {hand: [Vanish into Memory], mana: WWUU}
  Bob: {battlefield: [Grizzly Bears, Containment Priest]}
script:
  - {cast: Vanish into Memory, targets: [Grizzly Bears]}
  - resolve: all
  - {go_to: {turn: 3, step: upkeep}}
  - resolve: all
  - {expect: {Alice: {hand: 2}}}
---
title: "400.4a None is discarded for a card that can't enter"
players:
  Alice: {hand: [Vanish into Memory], mana: WWUU}
  Bob: {battlefield: [{card: Shock, face_down: true, as: Hidden}]}
script:
  - {cast: Vanish into Memory, targets: [Hidden]}
  - resolve: all
  - {go_to: {turn: 3, step: upkeep}}
  - resolve: all
  - {expect: {Alice: {hand: 2}}}
