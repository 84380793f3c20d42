title: Megamorph adds a counter, and disguise has ward while face down
players:
  Alice:
    battlefield: [12 Wastes, Swamp]
    hand: [{card: Marsh Hulk, as: hulk}, {card: Defenestrated Phantom, as: ghost}]
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Marsh Hulk, with: megamorph}
  - resolve: all
  - {cast: Defenestrated Phantom, with: disguise}
  - resolve: all
  - {cast: Shock, targets: [ghost], by: Bob}
  - resolve: all
  - special: hulk
  - expect: {Marsh Hulk: {pt: 5/7}, ghost: {pt: 2/2, damage: 0}}
---
title: A morph cost may be life
players:
  Alice: {battlefield: [{card: Zombie Cutthroat, face_down: true, as: one}]}
  Bob: {}
script:
  - special: one
  - expect: {Alice: {life: 15}, one: {pt: 3/4}}
---
title: Morph casts a nameless 2/2, and turning up uses no stack
cards:
  - {name: Hider, cost: "{5}{G}", type: Creature — Beast, text: "Morph {G}\nWhen this creature is turned face up, you gain 2 life.\nWhen this creature enters, you lose 5 life.", pt: 4/5}
players:
  Alice: {battlefield: [4 Forest], hand: [{card: Hider, as: it}]}
  Bob: {}
script:
  - {cast: Hider, with: morph}
  - resolve: all
  - expect: {it: {pt: 2/2, colors: "", mana_value: 0}}
  - special: it
  - expect: {Hider: {pt: 4/5}}
  - resolve: all
  - expect: {Alice: {life: 22}}
---
title: Only morph and disguise cast a card face down, and it is judged as it is then
cards:
  - {name: No Green, cost: "{0}", type: Enchantment, text: "Players can't cast green spells."}
players:
  Alice: {battlefield: [No Green], hand: [{card: Pine Walker, as: walker}, {card: Vengeful Creeper, as: creeper}, Hill Giant], mana: GGGGGGGGGG}
  Bob: {}
script:
  - {cast: Hill Giant, with: morph, refused: true}
  - {cast: walker, refused: true}
  - {cast: walker, with: morph}
  - resolve: all
  - {cast: creeper, with: disguise}
  - resolve: all
  - expect: {walker: {pt: 2/2, colors: "", lacks: ward}, creeper: {pt: 2/2, has: ward}, Alice: {mana: GGGG}}
---
title: A permanent that would have no morph or disguise cost face up can't be turned up
cards:
  - {name: Quick Ruin, cost: "{0}", type: Instant, text: "Destroy target permanent."}
players:
  Alice: {battlefield: [Humility, {card: Pine Walker, face_down: true, as: walker}, {card: Vengeful Creeper, face_down: true, as: creeper}], mana: GGGGGGGGGGG, hand: [Quick Ruin]}
  Bob: {}
script:
  - {special: walker, refused: true}
  - {special: creeper, refused: true}
  - {cast: Quick Ruin, targets: [Humility]}
  - resolve: all
  - special: creeper
  - expect: {creeper: {pt: 5/5}}
---
title: The X of a morph cost is the X of the ability that triggers
players:
  Alice: {battlefield: [{card: Bane of the Living, face_down: true, as: bane}], mana: BBBB}
  Bob: {battlefield: [Craw Wurm]}
script:
  - special: bane
  - choose: 2
  - resolve: all
  - expect: {Craw Wurm: {pt: 4/2}, Alice: {mana: ""}}
---
title: 702.37e A face-down permanent that has been made a Forest would have no morph cost
players:
  Alice: {battlefield: [{card: Master of Pearls, face_down: true, as: Hidden},
    3 Forest, 5 Plains], hand: [Song of the Dryads]}
  Bob: {}
script:
  - {cast: Song of the Dryads, targets: [Hidden], pay: [Forest, Forest, Forest]}
  - {special: Hidden, dry_run: true}
  - resolve: all
  - {special: Hidden, refused: true}
---
title: 702.37e An effect that would take its morph away only once it is face up keeps it down
players:
  Alice: {battlefield: [{card: Zoetic Cavern, face_down: true, as: Hidden}, Blood Moon, 2 Forest]}
  Bob: {}
script:
  - {special: Hidden, refused: true}
---
title: 702.37e An effect that takes its abilities only while it is face down doesn't
players:
  Alice: {battlefield: [{card: Zoetic Cavern, face_down: true, as: Hidden}, Humility, 2 Forest]}
  Bob: {}
script:
  - special: Hidden
  - expect: {Hidden: {is: [land], could_produce: C}}
