title: "616.1f (1) Of two replacements for a death, the one chosen leaves the other nothing: exile"
cards:
  - name: Homing Moth
    cost: "{1}"
    type: Creature — Insect
    pt: 1/1
    text: If this creature would die, shuffle it into its owner's library instead.
  - name: Trapdoor
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Destroy target permanent.
      {0}: Exile target permanent.
      {0}: Return target permanent to its owner's hand.
players:
  Alice: {battlefield: [Rest in Peace, Trapdoor]}
  Bob: {battlefield: [Homing Moth]}
script:
  - {activate: Trapdoor, targets: [Homing Moth]}
  - resolve: all
  - {choose: {order: [Rest in Peace]}, by: Bob}
  - expect: {Bob: {exile: 1, library: 40}}
---
title: "616.1f (1) Of two replacements for a death, the one chosen leaves the other nothing: library"
cards:
  - name: Homing Moth
    cost: "{1}"
    type: Creature — Insect
    pt: 1/1
    text: If this creature would die, shuffle it into its owner's library instead.
  - name: Trapdoor
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Destroy target permanent.
      {0}: Exile target permanent.
      {0}: Return target permanent to its owner's hand.
players:
  Alice: {battlefield: [Rest in Peace, Trapdoor]}
  Bob: {battlefield: [Homing Moth]}
script:
  - {activate: Trapdoor, targets: [Homing Moth]}
  - resolve: all
  - {choose: {order: [Homing Moth]}, by: Bob}
  - expect: {Bob: {exile: 0, library: 41}}
---
title: 616.1f (2) Entering as a copy applies first, and takes "enters tapped" away
players:
  Alice:
    battlefield: [Essence of the Wild]
    hand: [{card: Rusted Sentinel, as: sentinel}]
    mana: CCCC
  Bob: {}
script:
  - cast: sentinel
  - resolve: all
  - expect: {sentinel: {pt: 6/6, tapped: false, is_not: [artifact]}}
---
title: 616.1g (1) Tokens are doubled first, and then each makes its own choice
players:
  Alice:
    battlefield: [Doubling Season, {card: Voice of All, as: voice}]
    hand: [Cackling Counterpart, Shock, Unsummon]
    mana: UUUUR
  Bob: {}
script:
  - choose: white
  - {cast: Cackling Counterpart, targets: [voice]}
  - resolve: all
  - choose: red
  - choose: blue
  - {cast: Unsummon, targets: [voice]}
  - resolve: all
  - {cast: Shock, targets: [Voice of All]}
  - resolve: all
  - expect: {Alice: {battlefield: {Voice of All: 1}}}
---
title: 616.2 (1) One replacement's result is replaced by another
cards:
  - name: Thirst for Lore
    cost: "{1}"
    type: Enchantment
    text: If you would gain life, draw twice that many cards instead.
  - name: Grave Habit
    cost: "{1}"
    type: Enchantment
    text: If you would draw a card, return an instant card from your graveyard to your hand instead.
players:
  Alice:
    battlefield: [Grave Habit, Thirst for Lore, Soul Warden]
    hand: [Ornithopter]
    graveyard: [3 Shock]
  Bob: {}
script:
  - cast: Ornithopter
  - resolve: all
  - expect: {Alice: {life: 20, library: 40, hand: {Shock: 2}}}
---
title: The player orders entering tapped and untapped
players:
  Alice: {battlefield: [Spelunking], hand: [Bojuka Bog]}
  Bob: {}
script:
  - play: Bojuka Bog
  - choose: {order: [Bojuka Bog, Spelunking]}
  - expect: {Bojuka Bog: {tapped: false}}
---
title: A land put in tapped enters untapped
players:
  Alice: {battlefield: [Spelunking, Wastes, Forest], hand: [Rampant Growth], library: [Island]}
  Bob: {}
script:
  - cast: Rampant Growth
  - choose: Island
  - resolve: all
  - expect: {Island: {tapped: false}}
---
title: 616.1b Control is settled before a creature enters as a copy
players:
  Alice: {battlefield: [Runeclaw Bear], hand: [{card: Clone, as: clone}], mana: UUUU}
  Bob: {battlefield: [Craw Wurm], hand: [Gather Specimens], mana: UUUUUU}
script:
  - cast: clone
  - {cast: Gather Specimens, by: Bob}
  - resolve: all
  - {choose: Craw Wurm, by: Bob}
  - expect: {clone: {controller: Bob, pt: 6/4}}
---
title: The affected player orders damage replacements
cards:
  - {name: Zap, cost: "{0}", type: Instant, text: Zap deals 2 damage to any target.}
  - {name: Amp, cost: "{0}", type: Enchantment, text: "If a source would deal damage to a player, it deals double that damage to that player instead."}
  - {name: Pad, cost: "{0}", type: Enchantment, text: "If a source would deal damage to you, prevent 1 of that damage."}
players:
  Alice: {battlefield: [Amp], hand: [2 Zap]}
  Bob: {battlefield: [Pad]}
script:
  - {cast: Zap, targets: [Bob]}
  - resolve: all
  - {choose: {order: [Pad, Amp]}, by: Bob}
  - expect: {Bob: {life: 18}}
  - {cast: Zap, targets: [Bob]}
  - resolve: all
  - {choose: {order: [Amp, Pad]}, by: Bob}
  - expect: {Bob: {life: 15}}
