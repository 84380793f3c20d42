title: Spellskite takes the one target of several that its controller chooses
players:
  Alice: {hand: [Arc Trail], mana: RR}
  Bob: {battlefield: [Spellskite, Grizzly Bears, Llanowar Elves]}
script:
  - {cast: Arc Trail, targets: [Grizzly Bears, Llanowar Elves]}
  - {activate: Spellskite, by: Bob, targets: [Arc Trail], pay: [life]}
  - resolve: all
  - {choose: Llanowar Elves, by: Bob}
  - expect: {Bob: {life: 18, graveyard: {Grizzly Bears: 1, Llanowar Elves: 0}}, Spellskite: {damage: 1}}
---
title: Spellskite can't take a target if that would make another target illegal
players:
  Alice: {hand: [Arc Trail], mana: RR}
  Bob: {battlefield: [Spellskite, Grizzly Bears], mana: U}
script:
  - {cast: Arc Trail, targets: [Grizzly Bears, Spellskite]}
  - {activate: Spellskite, by: Bob, targets: [Arc Trail]}
  - resolve: all
  - expect: {Bob: {graveyard: {Grizzly Bears: 1}}, Spellskite: {damage: 1}}
---
title: Spellskite may aim at a spell that can't target it, and changes nothing
players:
  Alice: {hand: [Go for the Throat], mana: BB}
  Bob: {battlefield: [Spellskite, Grizzly Bears], mana: U}
script:
  - {cast: Go for the Throat, targets: [Grizzly Bears]}
  - {activate: Spellskite, by: Bob, targets: [Go for the Throat]}
  - resolve: all
  - expect: {Bob: {graveyard: {Grizzly Bears: 1}, battlefield: {Spellskite: 1}}}
---
title: Spellskite takes the target of an ability
players:
  Alice: {battlefield: [Prodigal Sorcerer]}
  Bob: {battlefield: [Spellskite], mana: U}
script:
  - {activate: Prodigal Sorcerer, targets: [Bob]}
  - {activate: Spellskite, by: Bob, targets: [Prodigal Sorcerer]}
  - resolve: all
  - expect: {Bob: {life: 20}, Spellskite: {damage: 1}}
