title: Wheel of Misfortune hurts all who chose the highest number, and spares the lowest hand
players:
  Alice: {battlefield: [3 Mountain], hand: [Wheel of Misfortune, Opt]}
  Bob: {hand: [Opt]}
  Carol: {hand: [Opt]}
  Dan: {hand: [Opt]}
script:
  - cast: Wheel of Misfortune
  - resolve: all
  - choose: 4
  - {choose: 7, by: Bob}
  - {choose: 7, by: Carol}
  - {choose: 5, by: Dan}
  - expect:
      Alice: {life: 20, hand: {Opt: 1, Wastes: 0}}
      Bob: {life: 13, hand: {Opt: 0, Wastes: 7}}
      Carol: {life: 13, hand: 7}
      Dan: {life: 20, hand: 7}
---
title: If all choose one number for Wheel of Misfortune, it is both highest and lowest
players:
  Alice: {battlefield: [3 Mountain], hand: [Wheel of Misfortune]}
  Bob: {}
script:
  - cast: Wheel of Misfortune
  - resolve: all
  - choose: 3
  - {choose: 3, by: Bob}
  - expect: {Alice: {life: 17, hand: 0}, Bob: {life: 17, hand: 0}}
---
title: A number may be far more than any life total, and not negative
players:
  Alice: {battlefield: [3 Mountain], hand: [Wheel of Misfortune]}
  Bob: {}
script:
  - cast: Wheel of Misfortune
  - resolve: all
  - {choose: -1, refused: "107.1b"}
  - choose: 0
  - {choose: 5000, by: Bob}
  - expect: {Bob: {life: -4980}, winner: Alice}
---
title: Talion triggers once for a spell's mana value, power or toughness
players:
  Alice:
    battlefield: [2 Island, 2 Swamp]
    hand: ["Talion, the Kindly Lord"]
  Bob: {battlefield: [8 Forest], hand: [Ornithopter, Grizzly Bears, Memnite, Gray Ogre, Sol Ring]}
script:
  - cast: Talion, the Kindly Lord
  - resolve: all
  - {choose: 0, refused: true}
  - {choose: 11, refused: true}
  - choose: 2
  - go_to: {turn: 2, step: main1}
  - {cast: Ornithopter, by: Bob}
  - resolve: all
  - {cast: Grizzly Bears, by: Bob}
  - resolve: all
  - {cast: Memnite, by: Bob}
  - resolve: all
  - {cast: Sol Ring, by: Bob}
  - resolve: all
  - expect: {Alice: {hand: 2}, Bob: {life: 16}}
---
title: Talion counts X in a spell's mana value
players:
  Alice: {battlefield: ["Talion, the Kindly Lord"]}
  Bob: {battlefield: [4 Mountain], hand: [Blaze]}
script:
  - choose: 4
  - go_to: {turn: 2, step: main1}
  - {cast: Blaze, by: Bob, x: 3, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {hand: 1}, Bob: {life: 18}}
---
title: What becomes a copy of Talion has no chosen number, which is not a choice of 0
players:
  Alice: {battlefield: [Mirage Mirror, 2 Island, Memnite]}
  Bob: {battlefield: ["Talion, the Kindly Lord"], hand: [Slaughter Pact]}
script:
  - {choose: 7, by: Bob}
  - {activate: Mirage Mirror, targets: ["Talion, the Kindly Lord"]}
  - resolve: all
  - {cast: Slaughter Pact, by: Bob, targets: [Memnite]}
  - expect: {stack: 1}
---
title: Seize the Spotlight takes a creature for each fame, and pays for each fortune
players:
  Alice: {battlefield: [3 Mountain], hand: [Seize the Spotlight]}
  Bob: {battlefield: [Memnite, {card: Hill Giant, tapped: true}]}
  Carol: {battlefield: [Gray Ogre]}
  Dan: {battlefield: [{card: Grizzly Bears, tapped: true}]}
script:
  - cast: Seize the Spotlight
  - resolve: all
  - {choose: {option: fame}, by: Bob}
  - {choose: {option: fortune}, by: Carol}
  - {choose: {option: fame}, by: Dan}
  - choose: Hill Giant
  - expect:
      Alice: {hand: 1, battlefield: {Treasure: 1, Gray Ogre: 0, Memnite: 0}}
      Hill Giant: {controller: Alice, tapped: false, has: [haste]}
      Grizzly Bears: {controller: Alice, tapped: false, has: [haste]}
  - go_to: {turn: 2, step: upkeep}
  - expect: {Hill Giant: {controller: Bob}}
---
title: An opponent with no creatures may choose fame, and Seize the Spotlight gives nothing
players:
  Alice: {battlefield: [3 Mountain, {card: Memnite, tapped: true}], hand: [Seize the Spotlight]}
  Bob: {}
script:
  - cast: Seize the Spotlight
  - resolve: all
  - {choose: {option: fame}, by: Bob}
  - expect: {Alice: {hand: 0, battlefield: 4}, Memnite: {tapped: true}}
---
title: Tibalt's Trickery mills, then passes over lands and the countered spell's name
players:
  Alice:
    battlefield: [2 Mountain]
    hand: [Memnite, Tibalt's Trickery]
    library: [2 Opt, Forest, Memnite, Hill Giant, Shock]
  Bob: {}
script:
  - cast: Memnite
  - {cast: Tibalt's Trickery, targets: [Memnite]}
  - resolve: all
  - choose: {roll: 2}
  - expect:
      Alice: {battlefield: {Hill Giant: 1}, graveyard: {Opt: 2, Memnite: 1}, exile: 0, library: 43}
---
title: Tibalt's Trickery does the rest for a spell that can't be countered
players:
  Alice: {battlefield: [6 Forest], hand: [Carnage Tyrant], library: [3 Opt, Hill Giant]}
  Bob: {battlefield: [2 Mountain], hand: [Tibalt's Trickery]}
script:
  - cast: Carnage Tyrant
  - {cast: Tibalt's Trickery, by: Bob, targets: [Carnage Tyrant]}
  - resolve: all
  - {choose: {roll: 3}, by: Bob}
  - expect: {Alice: {battlefield: {Hill Giant: 1, Carnage Tyrant: 1}, graveyard: 3}}
---
title: A card that is not cast for Tibalt's Trickery goes to the bottom with the rest
players:
  Alice: {hand: [Memnite], library: [Opt, Forest, Hill Giant]}
  Bob: {battlefield: [2 Mountain], hand: [Tibalt's Trickery]}
script:
  - cast: Memnite
  - {cast: Tibalt's Trickery, by: Bob, targets: [Memnite]}
  - resolve: all
  - {choose: {roll: 1}, by: Bob}
  - choose: no
  - expect: {Alice: {battlefield: 0, exile: 0, library: 42}}
---
title: Words that are chosen in secret are each player's own once revealed
cards:
  - name: Quiet Ballot
    cost: "{0}"
    type: Sorcery
    text: >-
      Each opponent secretly chooses mercy or spite, then those choices are revealed.
      Each opponent who chose spite loses 2 life.
players:
  Alice: {hand: [Quiet Ballot]}
  Bob: {}
  Carol: {}
script:
  - cast: Quiet Ballot
  - resolve: all
  - {choose: spite, by: Bob}
  - {choose: mercy, by: Carol}
  - expect: {Bob: {life: 18}, Carol: {life: 20}}
---
title: A number that is chosen on resolution is used by the rest of the spell
players:
  Alice: {battlefield: [5 Plains, Grizzly Bears], hand: [Expel the Interlopers]}
  Bob: {battlefield: [Hill Giant, Craw Wurm]}
script:
  - cast: Expel the Interlopers
  - resolve: all
  - choose: 3
  - expect: {Alice: {battlefield: {Grizzly Bears: 1}}, Bob: {battlefield: 0}}
---
title: A permanent keeps the number chosen for it, with no upper limit
players:
  Alice: {battlefield: [Sanctum Prelate, 3 Mountain], hand: [Blaze]}
  Bob: {}
script:
  - choose: 2
  - {cast: Blaze, x: 1, targets: [Bob], refused: true}
  - {cast: Blaze, x: 2, targets: [Bob]}
  - expect: {stack: [Blaze]}
