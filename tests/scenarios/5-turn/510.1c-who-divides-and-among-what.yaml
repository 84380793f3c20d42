title: With Defensive Formation, the defending player assigns a trampler's damage
players:
  Alice: {battlefield: [Colossal Dreadmaw]}
  Bob: {battlefield: [Defensive Formation, Grizzly Bears, Hill Giant]}
script:
  - attack: [Colossal Dreadmaw]
  - block: {Grizzly Bears: Colossal Dreadmaw, Hill Giant: Colossal Dreadmaw}
  - go_to: end_combat
  - {choose: {divide: {Grizzly Bears: 6}}, by: Bob}
  - expect: {Bob: {life: 20, graveyard: {Grizzly Bears: 1}}, Hill Giant: {damage: 0}}
---
title: A blocked Butcher Orgg divides its damage between the player and a creature out of combat
players:
  Alice: {battlefield: [Butcher Orgg]}
  Bob: {battlefield: [Wall of Stone, Grizzly Bears]}
script:
  - attack: [Butcher Orgg]
  - block: {Wall of Stone: Butcher Orgg}
  - go_to: end_combat
  - choose: yes
  - choose: {divide: {Bob: 4, Grizzly Bears: 2}}
  - expect: {Bob: {life: 16, graveyard: {Grizzly Bears: 1}}, Wall of Stone: {damage: 0}}
---
title: A creature that divides freely deals nothing once its blockers are gone
players:
  Alice: {battlefield: [Butcher Orgg, Mountain], hand: [Shock]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - attack: [Butcher Orgg]
  - block: {Grizzly Bears: Butcher Orgg}
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - go_to: end_combat
  - expect: {Bob: {life: 20}}
---
title: Whoever assigns its damage decides whether it is divided freely
players:
  Alice: {battlefield: [Butcher Orgg]}
  Bob: {battlefield: [Wall of Stone, Defensive Formation]}
script:
  - attack: [Butcher Orgg]
  - block: {Wall of Stone: Butcher Orgg}
  - go_to: end_combat
  - {choose: no, by: Bob}
  - expect: {Bob: {life: 20}}
