title: 115.7e (1) Two targets can be swapped, since only the final choice must be legal
players:
  Alice: {hand: [Arc Trail], mana: RR}
  Bob: {battlefield: [Runeclaw Bear, Llanowar Elves], hand: [Redirect], mana: UU}
script:
  - {cast: Arc Trail, targets: [Runeclaw Bear, Llanowar Elves]}
  - {cast: Redirect, targets: [Arc Trail], by: Bob}
  - {choose: Llanowar Elves, by: Bob}
  - {choose: Runeclaw Bear, by: Bob}
  - resolve: all
  - expect: {Runeclaw Bear: {damage: 1}, Bob: {graveyard: {Llanowar Elves: 1}}}
---
title: A taken spell gets new targets and goes to its owner's graveyard
players:
  Alice: {battlefield: [Plains, Mountain], hand: [Lightning Helix]}
  Bob: {hand: [Commandeer, 2 Opt]}
script:
  - {cast: Lightning Helix, targets: [Bob]}
  - {cast: Commandeer, targets: [Lightning Helix], by: Bob}
  - {choose: yes, by: Bob}
  - {choose: yes, by: Bob}
  - {choose: Alice, by: Bob}
  - resolve: all
  - expect: {Alice: {life: 17, graveyard: 1}, Bob: {life: 23}}
---
title: Only the player chosen in secret has their spell turned
players:
  Alice: {battlefield: [Emissary of Grudges]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
  Carol: {}
script:
  - choose: Bob
  - {cast: Shock, targets: [Alice], by: Bob}
  - {activate: Emissary of Grudges, targets: [Shock]}
  - choose: Carol
  - resolve: all
  - expect: {Alice: {life: 20}, Carol: {life: 18}}
---
title: A counterspell is turned onto the redirecting spell
players:
  Alice: {battlefield: [2 Mountain], hand: [Shock, Redirect Lightning]}
  Bob: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: Counterspell, targets: [Shock], by: Bob}
  - {cast: Redirect Lightning, targets: [Counterspell]}
  - choose: {option: life}
  - choose: Redirect Lightning
  - resolve: all
  - expect: {Bob: {life: 18}, Alice: {life: 15}}
---
title: A copy of a kicked spell gets a new target of the kind that the kicker allows
players:
  Alice: {mana: BGGGUU, hand: [Tear Asunder, Twincast]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {cast: Tear Asunder, with: kicker, targets: [Grizzly Bears]}
  - {cast: Twincast, targets: [Tear Asunder]}
  - resolve: all
  - choose: Hill Giant
  - expect: {Bob: {exile: 2}}
---
title: A kicked spell is redirected to what only a kicked one can target
players:
  Alice: {mana: BBBB, hand: [Bloodchief's Thirst], battlefield: [Hill Giant]}
  Bob: {mana: R, hand: [Bolt Bend], battlefield: [Craw Wurm]}
script:
  - {cast: Bloodchief's Thirst, with: kicker, targets: [Craw Wurm]}
  - {cast: Bolt Bend, targets: [Bloodchief's Thirst], by: Bob}
  - resolve: all
  - expect: {Alice: {battlefield: 0}, Bob: {battlefield: 1}}
