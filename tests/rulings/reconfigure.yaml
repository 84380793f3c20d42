title: Reconfigure attaches to another creature and unattaches, as a sorcery, and attached it is no creature
rulings: [lniheq, gvigyx, u5wcc6]
ability: ^Reconfigure
type: Equipment (?P<kind>\w+)
Alice: {battlefield: [Free Wall]}
script:
  - {activate: $card, targets: $card, legal: no}
  - {do: Attach target Equipment to target creature., targets: [$card, $card]}
  - expect: {$card: {attached_to: none}}
  - {activate: $card, targets: Free Wall}
  - {activate: $card, targets: Free Wall, legal: no}
  - resolve
  - expect: {$card: {attached_to: Free Wall, is_not: [creature, $kind]}}
  - {activate: $card, targets: []}
  - resolve
  - expect: {$card: {attached_to: none, is: [creature, $kind]}}
  - {activate: $card, targets: [], legal: no}
---
title: Attached by any effect, it sheds what only a creature can have, and losing its abilities changes nothing
rulings: [cwgetj, ygogew, fv4rcb]
ability: ^Reconfigure
cards: [{name: Rust, type: Enchantment — Aura, text: Enchant artifact}]
Alice:
  battlefield:
    [$card, Free Wall, {card: Free Aura, attached_to: $card}, {card: Rust, attached_to: $card}, {card: Free Equipment, attached_to: $card}]
script:
  - {do: Attach target Equipment to target creature., targets: [$card, Free Wall]}
  - expect: {Free Aura: {zone: graveyard}, Free Equipment: {attached_to: none}, Rust: {attached_to: $card}}
  - do: Target permanent loses all abilities.
  - expect: {$card: {attached_to: Free Wall, is_not: creature}}
---
title: If it is a creature while attached, it falls off
rulings: [mspd6g]
ability: ^Reconfigure
Alice: {battlefield: [Free Wall]}
given: [{activate: $card, targets: Free Wall}, resolve]
script: [{do: Target artifact becomes a 2/2 artifact creature.}, {expect: {$card: {attached_to: none}}}]
---
title: Being tapped is its own affair, before and after it is attached
rulings: [vr7rc4, hq7qiz]
ability: ^Reconfigure
Alice: {battlefield: [{card: $card, tapped: true}, Free Wall]}
script:
  - {activate: $card, targets: Free Wall}
  - resolve
  - expect: {$card: {tapped: true, attached_to: Free Wall}}
  - do: Untap target permanent.
  - attack: Free Wall
  - expect: {$card: {tapped: false}}
---
title: Reconfigure is no equip ability
rulings: [rlbcax]
ability: ^Reconfigure
Alice: {battlefield: [Leonin Shikari, Free Equipment]}
start: end
script: [{activate: Free Equipment, legal: yes}, {activate: $card, targets: Leonin Shikari, legal: no}]
