title: Rakdos, the Showstopper flips for each creature, and nobody wins those flips
players:
  Alice: {battlefield: [Chance Encounter, {card: "Rakdos, the Showstopper", entering: true}]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - resolve: all
  - choose: {flip: win}
  - choose: {flip: lose}
  - expect: {Bob: {graveyard: {Hill Giant: 1}, battlefield: 1}, Chance Encounter: {counters: {luck: 0}}}
---
title: Yusri's flips are called, and each counts as won or lost
players:
  Alice: {battlefield: ["Yusri, Fortune's Flame", Chance Encounter]}
  Bob: {}
script:
  - attack: ["Yusri, Fortune's Flame"]
  - resolve: all
  - choose: 3
  - choose: {flip: win}
  - choose: {flip: lose}
  - choose: {flip: win}
  - expect: {Alice: {hand: 2, life: 18}, Chance Encounter: {counters: {luck: 2}}}
---
title: Mutalith Vortex Beast damages only the opponent whose flip was lost
players:
  Alice: {battlefield: [{card: Mutalith Vortex Beast, entering: true}]}
  Bob: {}
  Carol: {}
script:
  - resolve: all
  - choose: {flip: win}
  - choose: {flip: lose}
  - expect: {Alice: {hand: 1}, Bob: {life: 20}, Carol: {life: 17}}
---
title: Mana Clash goes on until both coins are heads at once
players:
  Alice: {battlefield: [Mountain], hand: [Mana Clash]}
  Bob: {}
script:
  - {cast: Mana Clash, targets: [Bob]}
  - resolve: all
  - choose: {flip: lose}
  - {choose: {flip: lose}, by: Bob}
  - choose: {flip: win}
  - {choose: {flip: lose}, by: Bob}
  - choose: {flip: win}
  - {choose: {flip: win}, by: Bob}
  - expect: {Alice: {life: 19}, Bob: {life: 18}}
---
title: Fiery Gambit does nothing after a lost flip, however many were won
players:
  Alice: {battlefield: [6 Mountain], hand: [2 Fiery Gambit]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: Fiery Gambit, targets: [Hill Giant]}
  - resolve: all
  - choose: {flip: win}
  - choose: yes
  - choose: {flip: lose}
  - expect: {Hill Giant: {damage: 0}}
  - {cast: Fiery Gambit, targets: [Hill Giant]}
  - resolve: all
  - choose: {flip: win}
  - choose: yes
  - choose: {flip: win}
  - choose: no
  - expect: {Bob: {life: 14, battlefield: 0}, Alice: {hand: 0}}
---
title: Game of Chaos doubles its stakes, and the winner of each flip decides on the next
players:
  Alice: {battlefield: [3 Mountain], hand: [Game of Chaos]}
  Bob: {}
script:
  - {cast: Game of Chaos, targets: [Bob]}
  - resolve: all
  - choose: {flip: win}
  - choose: yes
  - choose: {flip: lose}
  - {choose: no, by: Bob}
  - expect: {Alice: {life: 19}, Bob: {life: 21}}
---
title: Squee's Revenge draws only if every flip is won
players:
  Alice: {battlefield: [2 Island, Mountain], hand: ["Squee's Revenge"]}
  Bob: {}
script:
  - cast: "Squee's Revenge"
  - resolve: all
  - choose: 2
  - choose: {flip: win}
  - choose: {flip: win}
  - expect: {Alice: {hand: 4}}
---
title: Krark returns the spell on a lost flip, and copies it on a won one
players:
  Alice: {battlefield: ["Krark, the Thumbless", 2 Mountain], hand: [Shock]}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - choose: {flip: lose}
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - choose: {flip: win}
  - expect: {Bob: {life: 16}}
---
title: Karplusan Minotaur's upkeep is a flip for each age counter
start: upkeep
players:
  Alice: {battlefield: [{card: Karplusan Minotaur, counters: {age: 1}}]}
  Bob: {}
script:
  - resolve: all
  - choose: yes
  - choose: {flip: win}
  - choose: {flip: win}
  - choose: [Bob]
  - choose: [Bob]
  - expect: {Bob: {life: 18}}
---
title: Mogg Assassin destroys the opponent's choice on a lost flip
players:
  Alice: {battlefield: [Mogg Assassin, Serra Angel]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {activate: Mogg Assassin, targets: [Hill Giant]}
  - {choose: [Serra Angel], by: Bob}
  - resolve: all
  - choose: {flip: lose}
  - expect: {Alice: {graveyard: {Serra Angel: 1}}, Bob: {battlefield: 1}}
---
title: Crooked Scales flips again for a payment
players:
  Alice: {battlefield: [Crooked Scales, Serra Angel, 7 Plains]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {activate: Crooked Scales, targets: [Hill Giant, Serra Angel]}
  - resolve: all
  - choose: {flip: lose}
  - choose: yes
  - choose: {flip: win}
  - expect: {Alice: {graveyard: 0}, Bob: {battlefield: 0}}
