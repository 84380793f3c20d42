title: The monarch's draw goes to who was the monarch when it triggered
players:
  Alice: {monarch: true}
  Bob: {battlefield: [Throne of the High City, 4 Wastes]}
script:
  - go_to: end
  - {activate: Throne of the High City, ability: 2, by: Bob}
  - resolve: all
  - expect: {Alice: {hand: 1}, Bob: {hand: 0, monarch: true}}
---
title: An attacker that kills the monarch takes the crown, as the active player
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {life: 2, monarch: true}
  Carol: {}
script:
  - attack: {Grizzly Bears: Bob}
  - go_to: main2
  - expect: {Alice: {monarch: true}}
---
title: The monarch draws in their end step, and combat damage takes the crown
players:
  Alice: {battlefield: [3 Wastes, Plains], hand: [Palace Sentinels]}
  Bob: {battlefield: [Serra Angel]}
script:
  - cast: Palace Sentinels
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {Alice: {hand: 1, monarch: true}}
  - go_to: {turn: 2, step: main1}
  - attack: [Serra Angel]
  - go_to: {turn: 2, step: end}
  - resolve: all
  - expect: {Bob: {monarch: true, hand: 2}}
---
title: The crown goes to the active player when the monarch leaves
players:
  Alice: {battlefield: [Mountain], hand: [Lightning Bolt]}
  Bob: {}
  Carol: {life: 3, monarch: true}
script:
  - {cast: Lightning Bolt, targets: [Carol]}
  - resolve: all
  - expect: {Alice: {monarch: true}}
---
title: The crown goes to the next player when the monarch leaves in their own turn
players:
  Alice: {life: 3, monarch: true}
  Bob: {}
  Carol: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {cast: Lightning Bolt, targets: [Alice], by: Carol}
  - resolve: all
  - expect: {Bob: {monarch: true}}
  - go_to: end
  - expect: {stack: 0}
---
title: Combat damage takes the crown
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Coronation, cost: "{0}", type: Instant, text: You become the monarch.}
players:
  Alice: {battlefield: [Cub]}
  Bob: {hand: [Coronation]}
script:
  - {cast: Coronation, by: Bob}
  - resolve: all
  - attack: [Cub]
  - go_to: upkeep
  - expect: {Alice: {monarch: true, hand: 1}, Bob: {monarch: false}}
---
title: The crown of a player who leaves goes to the active player
cards:
  - {name: Zap, cost: "{0}", type: Instant, text: Zap deals 2 damage to any target.}
players:
  Alice: {hand: [Zap]}
  Bob: {life: 2, monarch: true}
  Carol: {life: 20}
script:
  - {cast: Zap, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {monarch: true}}
---
title: There is no monarch until one is made, and then only the latest
cards:
  - name: Coronation
    cost: "{0}"
    type: Instant
    text: You become the monarch.
players:
  Alice: {hand: [Coronation]}
  Bob: {hand: [Coronation]}
script:
  - expect: {Alice: {monarch: false}, Bob: {monarch: false}}
  - cast: Coronation
  - resolve: all
  - {cast: Coronation, by: Bob}
  - resolve: all
  - go_to: {turn: 2, step: upkeep}
  - expect: {Alice: {monarch: false, hand: 0}, Bob: {monarch: true}}
---
title: An effect that goes by the monarch waits for there to be one
cards:
  - name: Heavy Crown
    cost: "{0}"
    type: Enchantment
    text: Creatures the monarch controls get +1/+1.
  - name: Coronation
    cost: "{0}"
    type: Instant
    text: You become the monarch.
players:
  Alice: {battlefield: [Heavy Crown, Grizzly Bears]}
  Bob: {battlefield: [Hill Giant], hand: [Coronation]}
script:
  - expect: {Grizzly Bears: {pt: 2/2}, Hill Giant: {pt: 3/3}}
  - {cast: Coronation, by: Bob}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 2/2}, Hill Giant: {pt: 4/4}}
---
title: The monarch's draw has no source, so it is not from a colorless one
players:
  Alice: {monarch: true, battlefield: [Abstruse Archaic, Forest]}
  Bob: {}
script:
  - go_to: end
  - expect: {stack: 1}
  - {activate: Abstruse Archaic, refused: "601.2c"}
