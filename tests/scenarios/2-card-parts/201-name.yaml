title: 201.2b (1) A nameless Demon is not a fourth Demon with a different name
start: upkeep
cards:
  - name: Pit Banner
    cost: "{1}"
    type: Enchantment
    text: Creatures you control are Demons in addition to their other types.
players:
  Alice:
    battlefield:
      - Liliana's Contract
      - Pit Banner
      - Runeclaw Bear
      - Gray Ogre
      - Hill Giant
      - {card: Branchsnap Lorian, face_down: true}
      - Forest
  Bob: {}
script:
  - expect: {stack: 0}
  - special: Branchsnap Lorian
  - go_to: {turn: 3, step: upkeep}
  - resolve: all
  - expect: {winner: Alice}
---
title: 201.4a (1) An artifact card name is judged by the printed card
players:
  Alice: {battlefield: [Mycosynth Lattice, Island], hand: [Dispossess], mana: BBB}
  Bob: {hand: [Black Lotus, Island]}
script:
  - {cast: Dispossess, targets: [Bob]}
  - resolve: all
  - {choose: Island, refused: "201.4"}
  - choose: Black Lotus
  - expect: {Bob: {exile: {Black Lotus: 1}, hand: {Island: 1}}}
---
title: 201.5a (1) A token's ability means the one Gutter Grime that made it, and so does a copy's
cards:
  - name: Trapdoor
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Destroy target permanent.
      {0}: Exile target permanent.
      {0}: Return target permanent to its owner's hand.
players:
  Alice:
    battlefield: [{card: Gutter Grime, as: old, counters: {slime: 4}}, Trapdoor, Runeclaw Bear]
    hand: [{card: Gutter Grime, as: young}, Clone]
    mana: GGGGGUUUU
  Bob: {}
script:
  - {activate: Trapdoor, targets: [Runeclaw Bear]}
  - resolve: all
  - cast: young
  - resolve: all
  - expect: {Ooze: {pt: 5/5}}
  - cast: Clone
  - resolve: all
  - choose: Ooze
  - expect: {Clone: {pt: 5/5}}
  - {activate: Trapdoor, targets: [old]}
  - resolve: all
  - expect: {Alice: {battlefield: {Ooze: 1}, graveyard: {Clone: 1}}, Ooze: {pt: 1/1}}
---
title: 201.5b (1) A gained ability that names its card means the object that gained it
cards:
  - name: Trick Thief
    cost: "{1}"
    type: Creature — Shapeshifter
    pt: 3/4
    text: "{0}: This creature gains all activated abilities of target creature until your next turn."
players:
  Alice: {battlefield: [Trick Thief], hand: [Day of Judgment], mana: BBWWWW}
  Bob: {battlefield: ["Skithiryx, the Blight Dragon"]}
script:
  - {activate: Trick Thief, targets: ["Skithiryx, the Blight Dragon"]}
  - resolve: all
  - {activate: Trick Thief, ability: "{B}{B}"}
  - resolve: all
  - cast: Day of Judgment
  - resolve: all
  - expect: {Trick Thief: {tapped: true}, Bob: {battlefield: 0}}
---
title: 201.5b (2) Spliced text that names its card means the spell it is spliced onto
cards:
  - name: Leaf Screen
    cost: "{1}"
    type: Enchantment
    text: If a green source would deal damage to you, prevent 1 of that damage.
players:
  Alice: {hand: [Kodama's Reach, Glacial Ray], mana: GGGRR}
  Bob: {battlefield: [Leaf Screen]}
script:
  - {cast: Kodama's Reach, targets: [Bob], with: splice}
  - resolve: all
  - expect: {Bob: {life: 19}}
---
title: 201.5b (3) A kept ability still works under the permanent's new name
players:
  Alice:
    battlefield:
      - {card: The Ever-Changing 'Dane, as: dane}
      - {card: Runeclaw Bear, as: bear}
      - {card: Hill Giant, as: giant}
    mana: CC
  Bob: {}
script:
  - activate: dane
  - choose: bear
  - resolve: all
  - expect: {dane: {pt: 2/2, is: [Bear]}}
  - activate: dane
  - choose: giant
  - resolve: all
  - expect: {dane: {pt: 3/3, is: [Giant]}, Alice: {battlefield: 1}}
