title: A copy was not cast during your main phase
players:
  Alice: {battlefield: [Grizzly Bears, 3 Plains, 2 Island], hand: [Unbreakable Formation, Twincast]}
  Bob: {}
script:
  - {cast: Unbreakable Formation, pay: [Plains, Plains, Plains]}
  - {cast: Twincast, targets: [Unbreakable Formation]}
  - {resolve: all}
  - {expect: {Grizzly Bears: {pt: 3/3}}}
---
title: A copy was not cast from anywhere
cards:
  - {name: Free Copy, cost: "{0}", type: Instant, text: "Copy target instant or sorcery spell."}
players:
  Alice: {hand: ["See the Truth", Free Copy], mana: UU}
  Bob: {}
script:
  - {cast: "See the Truth"}
  - {cast: Free Copy, targets: ["See the Truth"]}
  - {resolve: 2}
  - {expect: {Alice: {hand: 1}}}
---
title: A copy of a spell that was cast from a graveyard was not cast from there
players:
  Alice: {graveyard: [Otterball Antics], hand: [Twincast], mana: UUUUUU}
  Bob: {}
script:
  - {cast: Otterball Antics, with: flashback}
  - {cast: Twincast, targets: [Otterball Antics]}
  - resolve: 2
  - expect: {Otter: {pt: 1/1}}
  - resolve: all
  - expect: {Otter: {pt: 2/2}}
---
title: Nothing was controlled as a copy was cast
players:
  Alice: {battlefield: [Shivan Dragon], hand: [Draconic Roar, Twincast], mana: RRUU}
  Bob: {battlefield: [Colossal Dreadmaw]}
script:
  - {cast: Draconic Roar, targets: [Colossal Dreadmaw]}
  - {cast: Twincast, targets: [Draconic Roar]}
  - choose: no
  - resolve: all
  - expect: {Bob: {life: 17}}
---
title: A copy of a spell that escapes has not escaped
players:
  Alice: {battlefield: [Lithoform Engine, 9 Forest], graveyard: [Voracious Typhon, 4 Island], mana: GG}
  Bob: {}
script:
  - {cast: Voracious Typhon, with: escape}
  - {activate: Lithoform Engine, ability: 3, targets: [Voracious Typhon]}
  - resolve: 2
  - expect: {Voracious Typhon: {is: [token], pt: 4/4}}
  - resolve: all
  - expect: {Voracious Typhon: {is_not: [token], pt: 7/7}}
---
title: A copy of a spell with flashback was not cast from a graveyard
players:
  Alice: {graveyard: [Increasing Devotion], hand: [Twincast], mana: WWWWWWWWWUU}
  Bob: {}
script:
  - {cast: Increasing Devotion, with: flashback}
  - {cast: Twincast, targets: [Increasing Devotion]}
  - resolve: all
  - expect: {Alice: {battlefield: 15}}
---
title: A copy counts nothing "as you cast this spell"
players:
  Alice:
    mana: BBUU
    battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}]
    hand: [Lethal Exploit, Twincast]
  Bob: {battlefield: [Colossal Dreadmaw]}
script:
  - {cast: Lethal Exploit, targets: [Colossal Dreadmaw]}
  - {cast: Twincast, targets: [Lethal Exploit]}
  - choose: no
  - resolve: all
  - expect: {Colossal Dreadmaw: {pt: 1/1}}
