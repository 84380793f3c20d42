title: The door that was cast enters unlocked, and the other is unlocked by a special action
rulings: [cucsko, evrjgo, keas26]
Alice: {hand: [$whole]}
given: [cast]
script:
  - resolve
  - expect: {$card: {mana_value: $mv}, Alice: {battlefield: {$front: 1, $back: 0}}}
  - {do: You gain 1 life., hold: true}
  - {special: $back, legal: no}
  - resolve
  - {special: $back, mana: $back_mana}
  - expect: {$card: {mana_value: $(front_mv + back_mv)}, Alice: {mana: "", battlefield: {$front: 1, $back: 1}}}
---
title: A Room that was not cast enters locked, with no name and no abilities
rulings: [tol2zl, fcmo5l]
Alice: {graveyard: [$whole]}
script:
  - {do: Return target card from your graveyard to the battlefield.}
  - expect: {stack: 0, $card: {mana_value: 0, colors: "", is: [Room, enchantment]}, Alice: {battlefield: {$front: 0, $back: 0}}}
---
title: A copy of a Room spell enters with the same door unlocked, and has the other door
rulings: [7lguih]
face: back
Alice: {hand: [$whole]}
given: [cast, {do: Copy target spell.}, {do: Exile target spell.}]
script:
  - resolve
  - expect: {Alice: {battlefield: {$front: 0, $back: 1}}}
  - {special: $front}
  - expect: {$card: {is: token, mana_value: $(front_mv + back_mv)}}
---
title: Unlocking a door as the Room enters is not an entering that Panharmonicon would double
rulings: [um2qtp]
ability: When you unlock this door
Alice: {hand: [$whole], battlefield: ["Elesh Norn, Mother of Machines"]}
script: [cast, {resolve: 1}, {on_stack: 1}]
control: {Alice: {hand: [$whole]}, script: [use, {on_stack: 1}]}
---
title: A door can be unlocked though its trigger has no target
rulings: [wxmddd]
ability: When you unlock this door, [^.]*(?<!up to one )(?<!up to two )target (creature|card|permanent|artifact|nonland)
props: false
Alice: {graveyard: [$whole]}
given: [{do: Return target card from your graveyard to the battlefield.}]
script: [{special: $card}, {expect: {stack: 0, Alice: {battlefield: {$card: 1}}}}]
---
title: An effect unlocks only a locked door, and does nothing to a Room that has none
rulings: [zbuiwl]
Alice: {battlefield: [$front]}
script:
  - {do: Unlock a locked door of target Room you control.}
  - expect: {$card: {mana_value: $(front_mv + back_mv)}}
  - resolve
  - mark
  - {do: Unlock a locked door of target Room you control.}
  - expect: {stack: 0}
  - change: nothing
---
title: An effect can lock the one door that is unlocked
rulings: [6ljx5f]
Alice: {battlefield: [$front]}
script:
  - {do: Lock or unlock a door of target Room you control.}
  - choose: {option: $front}
  - expect: {$card: {mana_value: 0}}
---
title: A Room is fully unlocked as its second door is, and not its first
rulings: [m7hhdt]
ability: [fully unlock a Room, not from your graveyard]
Alice: {graveyard: [Bottomless Pool // Locker Room]}
given: [{do: Return target card from your graveyard to the battlefield., targets: [Bottomless Pool]}, resolve]
script: [{special: Bottomless Pool}, {on_stack: 0}, resolve, {special: Locker Room}, {on_stack: 1}]
---
title: The Room itself is fully unlocked by its second door, and not its first
rulings: [m7hhdt]
type: Room
except: {Mirror Room // Fractured Realm: it has abilities trigger twice}
Alice: {hand: [$whole], battlefield: [Room Watcher]}
cards: [{name: Room Watcher, type: Enchantment, text: "Whenever you fully unlock a Room, you get a poison counter."}]
given: [cast]
script: [resolve, {change: {Alice: {poison: 0}}}, {special: $back}, {on_stack: {poison: 1}}]
