title: What is exiled for each 1 life lost leaves as one event
players:
  Alice: {battlefield: [Lich's Mastery, "Tormod, the Desecrator"], graveyard: [3 Opt]}
  Bob: {hand: [Lightning Bolt], mana: R}
script:
  - {cast: Lightning Bolt, by: Bob, targets: [Alice]}
  - choose: [Opt, Opt, Opt]
  - resolve: all
  - expect: {Alice: {exile: 3, battlefield: {Zombie: 1}}}
---
title: The cards that are returned for each vote leave as one event
players:
  Alice:
    {battlefield: ["Tormod, the Desecrator"], graveyard: [2 Opt], hand: [Travel Through Caradhras],
     mana: GGGGGG}
  Bob: {}
script:
  - cast: Travel Through Caradhras
  - choose: {option: Mines}
  - {choose: {option: Mines}, by: Bob}
  - resolve: all
  - expect: {Alice: {hand: 2, battlefield: {Zombie: 1}}}
---
title: Each player pays for some creatures, and then all the sacrifices are made together
players:
  Alice: {battlefield: [2 Zulaport Cutthroat], hand: [Fade Away], mana: UUU}
  Bob: {battlefield: [3 Grizzly Bears, Forest]}
  Carl: {battlefield: [Island]}
script:
  - cast: Fade Away
  - {choose: yes, by: Bob}
  - {choose: [Grizzly Bears, Grizzly Bears], by: Bob}
  - resolve: all
  - expect:
      Alice: {battlefield: 0, life: 24}
      Bob: {battlefield: 2, tapped: 1}
      Carl: {battlefield: 1}
---
title: The permanents that are sacrificed for the cards drawn go together, and then the discards
players:
  Alice:
    {battlefield: [2 Zulaport Cutthroat, "Captain Howler, Sea Scourge"], hand: [Read the Runes],
     mana: UUUUU}
  Bob: {}
script:
  - {cast: Read the Runes, x: 4}
  - choose: yes
  - choose: [Zulaport Cutthroat]
  - choose: yes
  - choose: [Zulaport Cutthroat]
  - resolve: 1
  - expect: {Alice: {hand: 2}, stack: 5}
---
title: The permanents that are sacrificed for each 1 life lost go together
players:
  Alice: {battlefield: [Oath of Lim-Dûl, 2 Zulaport Cutthroat]}
  Bob: {hand: [Shock], mana: R}
script:
  - {cast: Shock, by: Bob, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {battlefield: 1}, Bob: {life: 16}}
---
title: The cards that are not paid for are discarded as one event
players:
  Alice: {hand: [Sirocco], mana: RR}
  Bob: {battlefield: ["Captain Howler, Sea Scourge"], hand: [3 Opt]}
script:
  - {cast: Sirocco, targets: [Bob]}
  - {choose: yes, by: Bob}
  - resolve: 1
  - expect: {Bob: {hand: 1, life: 16}, stack: 1}
---
title: The cards that are not paid for go from the library to the graveyard as one event
players:
  Alice:
    {battlefield: ["Sidisi, Brood Tyrant"], hand: [Moonlight Bargain], mana: BBBBB,
     library: [5 Grizzly Bears]}
  Bob: {}
script:
  - cast: Moonlight Bargain
  - choose: yes
  - resolve: all
  - expect: {Alice: {hand: 1, life: 18, battlefield: {Zombie: 1}}}
---
title: A card that goes to the battlefield instead leaves the graveyard with the other
players:
  Alice:
    {battlefield: ["Tormod, the Desecrator", Ornithopter], hand: [Back for Seconds], mana: BBB,
     graveyard: [Grizzly Bears, Serra Angel]}
  Bob: {}
script:
  - {cast: Back for Seconds, with: bargain, targets: [Grizzly Bears, Serra Angel]}
  - resolve: all
  - expect: {Alice: {hand: {Serra Angel: 1}, battlefield: {Zombie: 1, Grizzly Bears: 1}}}
---
title: Every player decides whether to pay, and then the others are all dealt damage at once
start: upkeep
players:
  Alice: {battlefield: [Lim-Dûl's Hex, "Ob Nixilis, Captive Kingpin", Swamp]}
  Bob: {}
  Carl: {}
script:
  - choose: yes
  - resolve: all
  - expect:
      Alice: {life: 20, tapped: 1}
      Carl: {life: 19}
      "Ob Nixilis, Captive Kingpin": {counters: {+1/+1: 1}}
---
title: Every opponent decides, and then the sacrifices are made together
players:
  Alice: {battlefield: [Acererak the Archlich]}
  Bob: {battlefield: [Blood Artist]}
  Carl: {battlefield: [Grizzly Bears]}
  Dana: {}
script:
  - attack: {Acererak the Archlich: Dana}
  - {choose: yes, by: Bob}
  - {choose: yes, by: Carl}
  - resolve: 1
  - expect: {Alice: {battlefield: {Zombie: 1}}, stack: [Blood Artist, Blood Artist]}
