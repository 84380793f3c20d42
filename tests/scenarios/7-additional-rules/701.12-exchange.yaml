title: 701.12a (1) If half of an exchange is gone, none of it happens
cards:
  - name: Trapdoor
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Destroy target permanent.
      {0}: Exile target permanent.
      {0}: Return target permanent to its owner's hand.
players:
  Alice: {battlefield: [Runeclaw Bear, Trapdoor], hand: [Switcheroo], mana: UUUUU}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {cast: Switcheroo, targets: [Runeclaw Bear, Craw Wurm]}
  - {activate: Trapdoor, targets: [Runeclaw Bear]}
  - resolve: all
  - expect: {Craw Wurm: {controller: Bob}}
---
title: An exchange needs both creatures, and tripling follows the source's controller
players:
  Alice:
    battlefield: [Grizzly Bears, Fiery Emancipation, 8 Wastes, 2 Island]
    hand: [2 Switcheroo]
  Bob: {battlefield: [Hill Giant, Llanowar Elves, Island], hand: [Unsummon]}
script:
  - {cast: Switcheroo, targets: [Grizzly Bears, Llanowar Elves]}
  - {cast: Unsummon, targets: [Llanowar Elves], by: Bob}
  - resolve: all
  - expect: {Grizzly Bears: {controller: Alice}}
  - {cast: Switcheroo, targets: [Grizzly Bears, Hill Giant]}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - attack: [Hill Giant]
  - go_to: {turn: 3, step: main2}
  - expect: {Bob: {life: 11}}
---
title: Life totals are exchanged
players:
  Alice: {battlefield: [6 Island, Soul Conduit], life: 3}
  Bob: {}
script:
  - {activate: Soul Conduit, targets: [Alice, Bob]}
  - resolve: all
  - expect: {Alice: {life: 20}, Bob: {life: 3}, cites: ["701.12c"]}
---
title: An exchange of control needs both sides
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 3/3}
  - {name: Relic, cost: "{0}", type: Artifact}
  - {name: Blink, cost: "{0}", type: Instant, text: "Exile target creature, then return it to the battlefield under its owner's control."}
  - {name: Swap, cost: "{0}", type: Instant, text: Exchange control of target artifact and target creature.}
players:
  Alice: {battlefield: [Relic], hand: [2 Swap, Blink]}
  Bob: {battlefield: [Ox]}
script:
  - {cast: Swap, targets: [Relic, Ox]}
  - {cast: Blink, targets: [Ox]}
  - resolve: all
  - expect: {Relic: {controller: Alice}}
  - {cast: Swap, targets: [Relic, Ox]}
  - resolve: all
  - expect: {Relic: {controller: Bob}, Ox: {controller: Alice}}
---
title: Two permanents of one player are not exchanged, and those of two are
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Exchange control of two target creatures.
players:
  Alice: {battlefield: [Workbench, Grizzly Bears, Hill Giant]}
  Bob: {battlefield: [Serra Angel]}
script:
  - {activate: Workbench, targets: [Grizzly Bears, Hill Giant]}
  - resolve: all
  - expect: {Alice: {battlefield: 3}}
  - {activate: Workbench, targets: [Grizzly Bears, Serra Angel]}
  - resolve: all
  - expect: {Grizzly Bears: {controller: Bob}, Serra Angel: {controller: Alice}}
---
title: Life totals are not exchanged if the lower can't rise
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Exchange life totals with target opponent.
players:
  Alice: {battlefield: [Workbench], life: 5}
  Bob: {battlefield: ["Erebos, God of the Dead"]}
script:
  - {activate: Workbench, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {life: 5}, Bob: {life: 20}}
---
title: A life total is exchanged with a toughness, which counters then add to
players:
  Alice: {battlefield: [{card: Tree of Perdition, counters: {+1/+1: 1}}]}
  Bob: {}
script:
  - {activate: Tree of Perdition, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 14}, Tree of Perdition: {pt: 1/21}}
---
title: Nothing is exchanged if the life can't be gained
players:
  Alice: {life: 5, battlefield: [Tree of Redemption]}
  Bob: {battlefield: [Rampaging Ferocidon]}
script:
  - activate: Tree of Redemption
  - resolve: all
  - expect: {Alice: {life: 5}, Tree of Redemption: {pt: 0/13}}
---
title: Nothing is exchanged with a creature that has left
players:
  Alice: {battlefield: ["Evra, Halcyon Witness", 4 Plains]}
  Bob: {battlefield: [Island], hand: [Unsummon]}
script:
  - activate: "Evra, Halcyon Witness"
  - {cast: Unsummon, by: Bob, targets: ["Evra, Halcyon Witness"]}
  - resolve: all
  - expect: {Alice: {life: 20}}
---
title: Two powers are exchanged until end of combat
players:
  Alice: {battlefield: [Hill Giant]}
  Bob: {battlefield: [Serene Master]}
script:
  - attack: [Hill Giant]
  - block: {Serene Master: Hill Giant}
  - go_to: main2
  - expect: {Alice: {graveyard: 1}, Serene Master: {pt: 0/2, damage: 0}}
---
title: A hand and a graveyard are exchanged at once
players:
  Alice: {battlefield: [4 Swamp, 3 Forest], hand: [Harness Infinity, Shock], graveyard: [Opt, Sol Ring]}
  Bob: {graveyard: [Hill Giant]}
script:
  - cast: Harness Infinity
  - resolve: all
  - expect: {Alice: {hand: {Opt: 1, Sol Ring: 1, Shock: 0}, graveyard: 1}, Bob: {graveyard: 1}}
---
title: Two zones are exchanged though one is empty
players:
  Alice: {battlefield: [7 Swamp], hand: [Morality Shift]}
  Bob: {}
script:
  - cast: Morality Shift
  - resolve: all
  - expect: {Alice: {library: 0, graveyard: 41}}
---
title: Nobody is without their creatures in the middle of an exchange of several
players:
  Alice: {mana: UUUUUU, battlefield: [Emperor Crocodile, Grizzly Bears], hand: [Cultural Exchange]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: Cultural Exchange, targets: [Alice, Bob]}
  - choose: [Grizzly Bears]
  - resolve: all
  - expect:
      Alice: {battlefield: {Emperor Crocodile: 1, Hill Giant: 1}}
      Bob: {battlefield: {Grizzly Bears: 1}}
---
title: Two players who each gain control of the other's creatures do so together
players:
  Alice: {mana: UUUU, battlefield: [Grizzly Bears], hand: [Reins of Power]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: Reins of Power, targets: [Bob]}
  - resolve: all
  - expect: {Hill Giant: {controller: Alice}, Grizzly Bears: {controller: Bob}}
