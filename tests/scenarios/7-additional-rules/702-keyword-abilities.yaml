title: 702.1a (1) A keyword's cost is only its variable part, and the rest is still paid
players:
  Alice:
    battlefield: [{card: "Varolz, the Scar-Striped", as: troll}]
    graveyard: [Gray Ogre]
    mana: RRRR
  Bob: {}
script:
  - {activate: Gray Ogre, targets: [troll]}
  - resolve: all
  - expect: {Alice: {mana: R, exile: {Gray Ogre: 1}}, troll: {counters: {+1/+1: 2}}}
---
title: 702.1b (1) An echo cost with a variable is worked out when it is to be paid
cards:
  - name: Ash Wyrm
    cost: "{0}"
    type: Creature — Wurm
    pt: 2/2
    text: |-
      This creature has echo {X}, where X is your life total plus 1.
      Pay 5 life: Scry 1.
players:
  Alice: {battlefield: [10 Mountain], hand: [Ash Wyrm], life: 10}
  Bob: {}
script:
  - cast: Ash Wyrm
  - resolve: all
  - go_to: {turn: 3, step: upkeep}
  - activate: Ash Wyrm
  - resolve: all
  - choose: yes
  - expect: {Alice: {life: 5, tapped: 6, battlefield: {Ash Wyrm: 1}}}
---
title: 702.1b (2) Flashback for a split card's mana cost costs only the half that is cast
players:
  Alice: {hand: [Past in Flames], graveyard: [Fire // Ice], mana: RRRRRR}
  Bob: {}
script:
  - cast: Past in Flames
  - resolve: all
  - {cast: Fire, targets: [Bob], with: flashback}
  - resolve: all
  - expect: {Bob: {life: 18}, Alice: {mana: "", exile: 1}}
---
title: 702.1c (1) "The same is true" shares each landwalk and protection ability as it is
start: upkeep
players:
  Alice: {battlefield: [Concerted Effort, Bog Wraith, White Knight, Silver Knight, Runeclaw Bear]}
  Bob: {}
script:
  - resolve: all
  - expect:
      Runeclaw Bear: {has: [swampwalk, protection from black, protection from red, first strike], lacks: [islandwalk, flying]}
---
title: A creature "with" a keyword is one with any ability of that kind
cards:
  - {name: Cull, cost: "{0}", type: Instant, text: "Destroy each creature with hexproof."}
  - {name: Thin Out, cost: "{0}", type: Instant, text: "Destroy each creature with flying."}
players:
  Alice: {hand: [Cull, Thin Out]}
  Bob: {battlefield: [Knight of Grace, {card: Grizzly Bears, counters: {flying: 1}}, Hill Giant]}
script:
  - cast: Cull
  - resolve: all
  - expect: {Bob: {graveyard: {Knight of Grace: 1}, battlefield: 2}}
  - cast: Thin Out
  - resolve: all
  - expect: {Bob: {battlefield: 1}}
