title: A permanent that is turned face up was a face-down one
players:
  Alice: {battlefield: [Sumala Sentry, 9 Forest], hand: [Pine Walker]}
  Bob: {}
script:
  - {cast: Pine Walker, with: morph}
  - resolve: all
  - special: Pine Walker
  - resolve: all
  - expect: {Sumala Sentry: {pt: 2/4}}
---
title: Turning face up keeps counters, damage and combat, and triggers no entering
players:
  Alice:
    battlefield: [{card: Exalted Angel, face_down: true, as: angel, counters: {+1/+1: 1}}, Soul Warden, 2 Wastes, 2 Plains]
  Bob: {battlefield: [Grizzly Bears]}
script:
  - attack: [angel]
  - block: {Grizzly Bears: angel}
  - special: angel
  - expect: {stack: 0}
  - go_to: main2
  - expect: {Exalted Angel: {pt: 5/6, damage: 2}, Alice: {life: 25}}
---
title: A ban on a name does not stop a face-down spell
players:
  Alice: {battlefield: [4 Wastes, 2 Plains], hand: [Exalted Angel]}
  Bob: {battlefield: [Nevermore]}
script:
  - {choose: Exalted Angel, by: Bob}
  - {cast: Exalted Angel, refused: true}
  - {cast: Exalted Angel, with: morph}
  - resolve: all
  - expect: {Alice: {hand: 0}}
---
title: A face-down creature that would have no morph ability can't be turned up
players:
  Alice:
    battlefield: [{card: Exalted Angel, face_down: true, as: angel}, Humility, 2 Wastes, 2 Plains]
  Bob: {}
script:
  - {special: angel, refused: true}
---
title: A copy of a face-down creature is a face-up 2/2 with nothing
players:
  Alice:
    battlefield: [{card: Exalted Angel, face_down: true, as: angel}, 5 Wastes, 2 Plains, Island]
    hand: [{card: Clone, as: twin}]
  Bob: {}
script:
  - cast: Clone
  - choose: angel
  - resolve: all
  - expect: {twin: {pt: 2/2, is_not: face down, colors: ""}}
  - {special: twin, refused: true}
---
title: A face-down creature stays so
players:
  Alice: {battlefield: [Island], hand: [Unable to Scream]}
  Bob: {battlefield: [{card: Exalted Angel, face_down: true, as: angel}, 2 Wastes, 2 Plains]}
script:
  - {cast: Unable to Scream, targets: [angel]}
  - resolve: all
  - {special: angel, by: Bob, refused: true}
  - expect: {angel: {pt: 0/2, is: [Toy, artifact]}}
---
title: A face-down creature enters
players:
  Alice: {battlefield: ["Kadena, Slinking Sorcerer"], hand: [Willbender]}
  Bob: {}
script:
  - {cast: Willbender, with: morph}
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: A card returns face down as a land (708.2)
players:
  Alice: {battlefield: ["Yedora, Grave Gardener", {card: Grizzly Bears, as: bears}], hand: [Shock], mana: R}
  Bob: {}
script:
  - {cast: Shock, targets: [bears]}
  - resolve: all
  - expect: {bears: {is: [Land, Forest, face down], is_not: [Creature], could_produce: G}}
---
title: A permanent can't be turned face up in an opponent's turn
players:
  Alice: {battlefield: [Karlov Watchdog]}
  Bob: {battlefield: [{card: Willbender, face_down: true}, 2 Island]}
script:
  - {special: Willbender, by: Bob, refused: true}
  - go_to: {turn: 2, step: main1}
  - {special: Willbender, by: Bob}
  - expect: {Willbender: {pt: 1/2}}
---
title: A card that enters face down is a plain 2/2, and its ways of entering don't apply
players:
  Alice:
    library: [{card: Skyshroud Behemoth, as: big}, {card: Wall of Omens, as: wall}]
    hand: [2 Soul Summons]
    mana: WWWW
  Bob: {}
script:
  - cast: Soul Summons
  - resolve: all
  - cast: Soul Summons
  - resolve: all
  - expect: {big: {pt: 2/2, tapped: false, counters: {fade: 0}, colors: "", mana_value: 0, is_not: Beast}}
  - expect: {wall: {lacks: defender}, Alice: {hand: 0}}
---
title: Only its controller may look at a face-down spell or permanent
cards:
  - name: Seize
    cost: "{0}"
    type: Instant
    text: Gain control of target permanent.
players:
  Alice: {hand: [{card: Exalted Angel, as: angel}], mana: CCC}
  Bob: {hand: [Seize]}
  Carol: {}
script:
  - {cast: angel, with: morph}
  - expect: {angel: {zone: stack, seen_by: [Alice]}}
  - resolve: all
  - expect: {angel: {seen_by: [Alice]}}
  - {cast: Seize, targets: [angel], by: Bob}
  - resolve: all
  - expect: {angel: {controller: Bob, seen_by: [Bob]}}
---
title: A face-down spell can't be turned up, and the permanent can
players:
  Alice: {hand: [{card: Willbender, as: bender}], mana: UUUUU}
  Bob: {}
script:
  - {cast: bender, with: morph}
  - {special: bender, refused: true}
  - resolve: all
  - special: bender
  - expect: {bender: {pt: 1/2}}
---
title: A face-down permanent or spell is revealed as it goes to a hand
cards:
  - name: Recall
    cost: "{0}"
    type: Instant
    text: Return target permanent to its owner's hand.
players:
  Alice:
    battlefield: [{card: Willbender, face_down: true, as: bender}]
    hand: [Recall, {card: Exalted Angel, as: angel}, Remand]
    mana: UUUUU
  Bob: {}
script:
  - {cast: Recall, targets: [bender]}
  - resolve: all
  - {cast: angel, with: morph}
  - {cast: Remand, targets: [angel]}
  - resolve: all
  - expect: {bender: {zone: hand, seen_by: [Alice, Bob]}, angel: {zone: hand, seen_by: [Alice, Bob]}}
---
title: Face-down permanents are revealed as the game ends
players:
  Alice: {battlefield: [{card: Willbender, face_down: true, as: bender}], hand: [Shock], mana: R}
  Bob: {life: 2}
script:
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {winner: Alice, bender: {seen_by: [Alice, Bob]}}
---
title: A permanent is turned face down as a 2/2, and not a second time
cards:
  - name: Veil
    cost: "{0}"
    type: Instant
    text: Turn target creature face down.
players:
  Alice:
    battlefield: [{card: Serra Angel, counters: {+1/+1: 1}, as: angel}]
    hand: [2 Veil, {card: Nightdrinker Moroii, as: bat}]
    mana: CCC
  Bob: {}
script:
  - {cast: bat, with: disguise}
  - resolve: all
  - {cast: Veil, targets: [angel]}
  - {cast: Veil, targets: [bat]}
  - resolve: all
  - expect: {angel: {pt: 3/3, is: face down, lacks: flying, colors: ""}, bat: {has: ward}}
  - {special: angel, refused: true}
---
title: What happens as a permanent is turned face up comes before state-based actions
players:
  Alice: {battlefield: [{card: Hooded Hydra, face_down: true, as: hydra}], mana: GGGGG}
  Bob: {}
script:
  - special: hydra
  - expect: {hydra: {pt: 5/5}, stack: 0}
---
title: A revealed face-down permanent is asked about as its card
players:
  Alice: {battlefield: [Hauntwoods Shrieker, {card: Sol Ring, face_down: true}, {card: Hill Giant, face_down: true}, 4 Forest]}
  Bob: {}
script:
  - {activate: Hauntwoods Shrieker, targets: [Sol Ring]}
  - resolve: all
  - {activate: Hauntwoods Shrieker, targets: [Hill Giant]}
  - resolve: all
  - expect: {Sol Ring: {is: [face down], seen_by: [Alice, Bob]}, Hill Giant: {pt: 3/3}}
---
title: Face-down permanents are revealed as their owner leaves, and nobody else's
players:
  Alice: {battlefield: [{card: Willbender, face_down: true}]}
  Bob: {battlefield: [{card: Exalted Angel, face_down: true}]}
  Carol:
script:
  - concede: Bob
  - expect: {cites: "708.9", Willbender: {seen_by: Alice}}
---
title: It is the manifested card itself, and not what it copies, that says whether it can be turned up
cards:
  - {name: Mimicry, type: Instant, cost: "{0}", text: Each creature you control becomes a copy of target creature.}
  - {name: Unveiling, type: Instant, cost: "{0}", text: Turn target face-down creature face up.}
players:
  Alice: {hand: [Ethereal Ambush, Mimicry, Unveiling], library: [Grizzly Bears, Shock], mana: GGGGUGG}
  Bob: {battlefield: [Hill Giant]}
script:
  - cast: Ethereal Ambush
  - resolve: all
  - {cast: Mimicry, targets: [Hill Giant]}
  - resolve: all
  - {cast: Unveiling, targets: [Shock]}
  - resolve: all
  - special: Grizzly Bears
  - expect: {Shock: {is: face down}, Alice: {battlefield: {Hill Giant: 1}}}
