title: Turning face up for its cost takes no stack, and is neither entering nor untapping
rulings: [75rz73, kzwrvs, fxa2sk, e4brkf, pn6t2q, 5fb3fq, w7m2zd]
ability: ^(Morph|Megamorph|Disguise)
Alice: {battlefield: [{card: $card, face_down: true, tapped: true}, Entry Watcher]}
if: toughness > 0
start: end
script:
  - {special: $card}
  - expect: {priority: Alice, $card: {is_not: face down, tapped: true}}
  - on_stack: {experience: 0, '^When this creature enters,': 0}
---
title: A manifested card that is turned face up does not enter, and stays tapped
rulings: [75rz73, kzwrvs, fxa2sk]
ability: manifest|cloak
Alice: {library: [2 Hidden Bear]}
given: [use, resolve, {expect: {Hidden Bear: {is: face down}}}, {do: Tap all creatures.}, resolve]
script:
  - {special: Hidden Bear}
  - expect: {Hidden Bear: {is_not: face down, tapped: true}}
  - on_stack: {poison: 0}
---
title: What targets a permanent or is attached to it stays with it as it turns face up
rulings: [t53tio, nidzsq]
ability: ^(Morph|Megamorph|Disguise)
text: not protection|shroud
type: Creature
if: toughness > 0
Alice:
  battlefield:
    - {card: $card, face_down: true}
    - {card: Free Aura, attached_to: $card}
    - {card: Free Equipment, attached_to: $card}
script:
  - {do: Put a charge counter on target creature., hold: true}
  - {special: $card}
  - expect: {Free Aura: {attached_to: $card}, Free Equipment: {attached_to: $card}}
  - resolve
  - expect: {$card: {counters: {charge: 1}}}
---
title: What targets a manifested card or enchants it stays with it as it turns face up
rulings: [t53tio, nidzsq]
ability: manifest|cloak
Alice: {library: [2 Hidden Bear]}
given: [use, resolve, {expect: {Hidden Bear: {is: face down}}}, {cast: Free Aura, targets: Hidden Bear}, resolve]
script:
  - {do: Put a charge counter on target creature., targets: Hidden Bear, hold: true}
  - {special: Hidden Bear}
  - resolve
  - expect: {Free Aura: {attached_to: Hidden Bear}, Hidden Bear: {counters: {charge: 1}}}
---
title: For {3} it is a hidden, colorless 2/2 spell and then creature, which effects can change
rulings: [pw2x4g, v7f5ob, 5fb3fq, ec7h5z, ux5wa6, w7m2zd, ersd2f, 2zklts, e4brkf, pn6t2q]
ability: ^(?P<way>Morph|Megamorph|Disguise)
Alice: {hand: [$card]}
script:
  - {use: $card, mana: CC, legal: no}
  - {use: $card, mana: CCC}
  - expect: {$card: {zone: stack, pt: 2/2, colors: "", mana_value: 0, is: creature, seen_by: Alice}}
  - {special: $card, from: stack, legal: no}
  - resolve
  - expect: {$card: {pt: 2/2, colors: "", mana_value: 0, seen_by: Alice, lacks: $way}}
  - do: Target creature gets +1/+1 and gains flying until end of turn.
  - expect: {$card: {pt: 3/3, has: flying}}
---
title: Casting face down is an alternative cost, so it can't be cast that way for free
rulings: [ec7h5z, ersd2f]
ability: ^(Morph|Megamorph|Disguise)
Alice: {hand: [$card], battlefield: [Waiver]}
script: [{cast: $card, with: [$keyword, free], mana: "", legal: no}, {use: $card, mana: "", legal: no}]
---
title: A disguised spell and creature have ward {2}
rulings: [ux5wa6]
ability: ^Disguise
Alice: {hand: [$card]}
given: [use]
script:
  - expect: {$card: {zone: stack, has: "ward {2}"}}
  - resolve
  - {do: Destroy target creature., by: Bob}
  - expect: {$card: {is: face down}}
---
title: A face-down spell that is countered into a hidden zone is revealed
rulings: [yn3hjl]
ability: ^(Morph|Megamorph|Disguise)
Alice: {hand: [$card]}
given: [use]
script:
  - do: Return target spell to its owner's hand.
  - expect: {$card: {zone: hand, seen_by: [Alice, Bob]}}
---
title: A face-down permanent is revealed as it leaves the battlefield
rulings: [yn3hjl, ds2u33]
ability: ^(Morph|Megamorph|Disguise)
Alice: {battlefield: [{card: $card, face_down: true}]}
script:
  - do: Return target creature to its owner's hand.
  - expect: {$card: {zone: hand, seen_by: [Alice, Bob]}}
---
title: A face-down permanent is revealed as the game ends
rulings: [yn3hjl, ds2u33]
ability: ^(Morph|Megamorph|Disguise)
Alice: {battlefield: [{card: $card, face_down: true}]}
script: [{concede: Bob}, {expect: {$card: {seen_by: [Alice, Bob]}}}]
---
title: A manifested card is its controller's secret until it leaves the battlefield
rulings: [yn3hjl, pw2x4g, wchdz2, 4zb424]
ability: manifest|cloak
Alice: {library: [{card: Hidden Bear, as: Secret}]}
given: [use, resolve, {expect: {Secret: {is: face down}}}]
script:
  - expect: {Secret: {seen_by: Alice}}
  - {do: Return target creature to its owner's hand., targets: Secret}
  - expect: {Secret: {zone: hand, seen_by: [Alice, Bob]}}
---
title: Two face-down creatures do not have the same name
rulings: [wqb3zb]
ability: ^(Morph|Megamorph|Disguise)
Alice: {battlefield: [{card: $card, face_down: true, count: 2}]}
script:
  - do: Destroy target creature and all other creatures with the same name as that creature.
  - change: {Alice: {graveyard: 1}}
---
title: A manifested card has the same name as nothing
rulings: [wqb3zb, qnrcd3]
ability: manifest|cloak
Alice: {library: [2 Hidden Bear]}
Bob: {battlefield: [{card: Hidden Bear, as: Twin, face_down: true}]}
given: [use, resolve, {expect: {Alice's Hidden Bear: {is: face down}}}]
script:
  - {do: Destroy target creature and all other creatures with the same name as that creature., targets: Twin}
  - expect: {Alice's Hidden Bear: {is: face down}, Twin: {zone: graveyard}}
---
title: With no abilities, it has no cost for turning face up
rulings: [kieaas]
ability: ^(Morph|Megamorph|Disguise)
Alice: {battlefield: [{card: $card, face_down: true}]}
given: [{special: $card, legal: yes}]
script: [{do: Target creature loses all abilities until end of turn.}, {special: $card, legal: no}]
---
title: Turning face up triggers whether it is paid for or an effect does it, and leaving does not
rulings: [bvhkkt]
ability: is turned face up,
Alice: {battlefield: [{card: $card, face_down: true, as: One}, {card: $card, face_down: true, as: Two}, {card: $card, face_down: true, as: Three}]}
text: not target spell
script:
  - {do: Destroy target creature., targets: Three}
  - on_stack: 0
  - {special: One}
  - on_stack: 1
  - {do: Turn target face-down creature face up., targets: Two}
  - on_stack: 2
---
title: Megamorph gives its counter at once, with no stack
rulings: [gzmowz, 2tb7uu]
ability: ^Megamorph
Alice: {battlefield: [{card: $card, face_down: true}]}
script: [{special: $card}, {expect: {$card: {counters: {+1/+1: 1}}}}, {on_stack: 0}]
---
title: Megamorph gives no counter if it is manifested and its mana cost is paid
rulings: [3oy43d]
ability: ^Megamorph
Alice: {library: [$card]}
given: [{do: Manifest the top card of your library.}]
script: [{special: $card, with: manifest}, {expect: {$card: {is_not: face down, counters: {+1/+1: 0}}}}]
---
rulings: [ty5o5p, w6vjvg, 4asfza, 7h62u6]
table manners: Face-down cards are to be kept apart on the table.
