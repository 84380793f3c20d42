title: An Adventure or an Omen can be cast without paying its mana cost
rulings: [vcgjzi, wf22y6, cufrkw, ih2jr4]
face: back
Alice: {battlefield: [Waiver]}
given: [{cast: $card, legal: yes}]
script: [{cast: $card, with: free, mana: ""}, {expect: {$card: {zone: stack, mana_value: $mv}}}]
---
title: An Adventure or an Omen has its own characteristics on the stack, and loses them if countered
rulings: [az3gg7, xsqrye, pk3jys, dqepx5, 5nz6nm, qj6hdn]
face: back
text: not can't be countered
except: {Twice Upon a Time // Unlikely Meeting: its front is a sorcery too}
given: [{cast: $card, legal: yes}]
script:
  - {cast: $card, mana: $mana}
  - expect: {$card: {zone: stack, mana_value: $mv, colors: $colors, is_not: [creature, artifact, enchantment]}}
  - {do: Counter target spell., targets: [$card]}
  - expect: {$card: {zone: graveyard, mana_value: $front_mv, colors: $front_colors, is_not: [instant, sorcery]}}
  - {cast: $front, legal: no}
---
title: Off the stack, a card with an Adventure or an Omen is no instant or sorcery
rulings: [72hdtr, blldlz, vl26sv, c4yrrq]
Alice: {graveyard: [$card]}
script:
  - expect: {$card: {zone: graveyard, mana_value: $mv, colors: $colors}}
  - {do: Exile target instant or sorcery card from your graveyard., legal: no}
  - {do: Exile target permanent card from your graveyard., legal: yes}
---
title: An Adventure that resolves is exiled, and the permanent can be cast from there at its usual time
rulings: [dqepx5, 5nz6nm, x57io4, 7gypfa]
face: back
given: [cast]
script:
  - resolve
  - expect: {$card: {zone: exile}}
  - {cast: $card, legal: no}
  - {cast: $front, legal: yes}
  - {do: You gain 1 life., hold: true}
  - {cast: $front, legal: $front_quick}
control: {given: [], script: [{cast: $front, legal: yes}]}
---
title: An Adventure or an Omen whose targets are gone goes to the graveyard
rulings: [dqepx5, 5nz6nm, crvhh2]
face: back
given: [cast, {remove_targets: all}]
script: [resolve, {change: nothing}, {expect: {$card: {zone: graveyard}}}]
---
title: An adventurer that is exiled in another way can't be cast
rulings: [wsclok, q5liw5]
face: back
given: [cast]
script: [{do: Exile target spell.}, resolve, {expect: {$card: {zone: exile}}}, {cast: $front, legal: no}]
---
title: A copy of an Adventure leaves nothing to cast
rulings: [5exeew, qzrlr6]
face: back
given: [cast, {do: Copy target spell.}, {do: Counter target spell.}]
script: [resolve, {expect: {Alice: {exile: {$card: 0}}}}, {cast: $front, legal: no}]
---
title: An adventurer has an Adventure wherever it is, and so has a copy of it
rulings: [3oar65, xziaur, yrlxd6, wib3pl]
type: [Creature, not Legendary]
Alice: {battlefield: [$card], graveyard: [$card]}
script:
  - {do: Exile target card that has an Adventure from your graveyard., legal: yes}
  - {cast: Free Clone}
  - resolve
  - choose: $card
  - {do: Return target creature that has an Adventure to its owner's hand., targets: [Free Clone]}
  - expect: {Alice: {hand: {Free Clone: 1}}}
  - {cast: $back, from: hand, legal: no}
---
title: A spell cast as an Adventure does not have an Adventure
rulings: [6szeo4, iz4xdi]
face: back
let: {legal: no}
given: [cast]
script: [{do: Counter target spell that has an Adventure., legal: $legal}]
control: {let: {legal: yes}, given: [{cast: $front}], Alice: {hand: [$card]}}
---
title: A permission for instants and sorceries is good for the Adventure or Omen alone
rulings: [xjb3ne, ecrlnj, zkv7pw, om2qrw]
face: back
Alice: {graveyard: [$card], battlefield: [Open Grave]}
cards: [{name: Open Grave, type: Enchantment, text: You may cast instant and sorcery spells from your graveyard.}]
script: [{cast: $front, legal: no}, {cast: $card, legal: yes}]
control: {Alice: {hand: [$card]}, script: [{cast: $front, legal: yes}, {cast: $card, legal: yes}]}
---
title: A permission for permanent spells is no good for the Adventure or Omen
rulings: [xjb3ne, ecrlnj, zkv7pw, om2qrw]
face: back
Alice: {graveyard: [$card], battlefield: [Open Grave]}
cards: [{name: Open Grave, type: Enchantment, text: You may cast permanent spells from your graveyard.}]
script: [{cast: $front, legal: yes}, {cast: $card, legal: no}]
control: {Alice: {hand: [$card]}, script: [{cast: $front, legal: yes}, {cast: $card, legal: yes}]}
---
title: An Omen that resolves is shuffled into the library
rulings: [24hjtz]
face: back
given: [cast]
script: [resolve, {expect: {$card: {zone: library}}}]
---
title: A copy of an Omen has its owner shuffle, and leaves no card in the library
rulings: [atjr6o]
face: back
text: not shuffle
Alice: {battlefield: [Shuffle Watcher]}
cards: [{name: Shuffle Watcher, type: Enchantment, text: "Whenever you shuffle your library, you get a poison counter."}]
given: [cast, {do: Copy target spell.}, {do: Counter target spell.}]
script: [resolve, {expect: {Alice: {library: {$card: 0}, counters: {poison: 1}}}}]
---
title: A card that looks for one that has an Adventure sees the permanent spell, and not the Adventure
rulings: [xziaur, 3oar65, iz4xdi]
ability: Whenever you cast a [\w ]*spell that has an Adventure
Alice: {battlefield: [$card], hand: [2 Bonecrusher Giant]}
script: [{cast: Stomp, targets: [Bob]}, {on_stack: 0}, resolve, {cast: Bonecrusher Giant, from: hand}, {on_stack: 1}]
