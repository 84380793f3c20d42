title: Naming a card's second half or face stops that one alone
rulings: [cfqnow, baba2m, guatas, iqxd2d, po2p7g, fxn6bb, mgrz2r]
face: back
type: not Land
Alice: {hand: [$whole], graveyard: [$whole]}
Bob: {battlefield: [Meddling Mage]}
let: {named: $back, legal: no}
given: [{choose: $named, by: Bob}]
script: [{cast: $front, legal: yes}, {cast: $back, legal: $legal}]
control: {let: {named: Grizzly Bears, legal: yes}}
---
title: Both halves can't be named at once
rulings: [guatas, iqxd2d, po2p7g, fxn6bb]
Alice: {hand: [$whole]}
Bob: {battlefield: [Meddling Mage]}
given: [{choose: $whole, by: Bob, refused: true}, {choose: $front, by: Bob}]
script: [{cast: $front, legal: no}]
---
title: On the stack the first half is alone, and so is a copy of it
rulings: [67qyn5, ngwv2o, nfkuye, uztwe4, mm7lbn, b4qlug, sn7oz6, 7lguih]
text: not can't be countered
Alice: {hand: [$whole]}
given: [cast]
script:
  - expect: {$card: {zone: stack, mana_value: $mv, colors: $colors}}
  - {do: Copy target spell.}
  - {do: Counter target spell.}
  - expect: {$card: {zone: stack, mana_value: $mv, colors: $colors}}
---
title: On the stack the second half is alone, and so is a copy of it
rulings: [67qyn5, ngwv2o, nfkuye, uztwe4, mm7lbn, b4qlug, sn7oz6, 7lguih]
face: back
text: not can't be countered
Alice: {hand: [$whole], graveyard: [$whole]}
given: [cast]
script:
  - expect: {$card: {zone: stack, mana_value: $mv, colors: $colors}}
  - {do: Copy target spell.}
  - {do: Counter target spell.}
  - expect: {$card: {zone: stack, mana_value: $mv, colors: $colors}}
---
title: Off the stack, a split card has the colors and the mana value of both halves
rulings: [bmbjis, 2svfsw, emu3bv, b4qlug, sn7oz6]
Alice: {library: [$whole]}
script:
  - expect: {$card: {zone: library, mana_value: $(front_mv + back_mv), colors: $front_colors$back_colors}}
  - {do: "Search your library for a nonland card with mana value $(front_mv + back_mv - 1) or less, exile it, then shuffle."}
  - expect: {$card: {zone: library}}
---
title: A split card counts as one card
rulings: [c67zg5, zkxhko, xwxpb4]
props: false
Alice: {graveyard: [$whole]}
script:
  - {do: "You gain 1 life for each instant, sorcery, or enchantment card in your graveyard."}
  - change: {Alice: {life: 1}}
---
title: A permission to cast spells of some mana value looks at the half that is cast
rulings: [m7rtev, axxtzj]
if: front_mv != back_mv
Alice: {graveyard: [$whole], battlefield: [Open Grave]}
cards: [{name: Open Grave, type: Enchantment, text: "You may cast spells with mana value $(min(front_mv, back_mv)) or less from your graveyard."}]
script: [{cast: $front, legal: $(front_mv < back_mv)}, {cast: $back, legal: $(back_mv < front_mv)}]
control: {Alice: {hand: [$whole]}, script: [{cast: $front, legal: yes}, {cast: $back, legal: yes}]}
---
title: Without fuse, only one half can be cast
rulings: [6j2izs, evrjgo]
text: not ^Fuse
Alice: {hand: [$whole]}
given: [{cast: $card, legal: yes}]
script: [{cast: $whole, with: fuse, legal: no}]
---
title: A fused spell costs both halves, and has the mana value and colors of both
rulings: [mlezeb, b4qlug, sn7oz6]
Alice: {hand: [$whole]}
given: [{cast: $whole, with: fuse, legal: yes}]
script:
  - {cast: $whole, with: fuse, mana: $front_mana$back_mana}
  - expect: {Alice: {mana: ""}, $card: {zone: stack, mana_value: $(front_mv + back_mv), colors: $front_colors$back_colors}}
---
title: Both halves can be fused without paying their mana costs
rulings: [vxtibm]
Alice: {hand: [$whole], battlefield: [Waiver]}
given: [{cast: $whole, with: fuse, legal: yes}]
script:
  - {cast: $whole, with: [fuse, free], mana: ""}
  - expect: {$card: {zone: stack, mana_value: $(front_mv + back_mv)}}
---
title: Halves can be fused only from the hand
rulings: [yhsqui]
Alice: {hand: [$whole], graveyard: [$whole], battlefield: [Open Grave]}
cards: [{name: Open Grave, type: Enchantment, text: You may cast spells from your graveyard.}]
given: [{cast: $whole, from: hand, with: fuse, legal: yes}]
script: [{cast: $whole, from: graveyard, with: fuse, legal: no}, {cast: $front, from: graveyard, legal: yes}]
---
title: A fused spell does its left half and then its right, to the same creature if so chosen
rulings: [7rozmc, wukfgw]
props: false
text: target creature
Alice: {hand: [2 $whole], battlefield: [Giant]}
cards: [{name: Giant, type: Creature — Giant, pt: 5/5}]
script: [{cast: $whole, with: fuse, targets: [Giant, Giant]}, resolve]
same_as: {script: [{cast: $front, targets: [Giant]}, resolve, {cast: $back, targets: [Giant]}, resolve]}
---
title: A fused spell whose targets are all gone does nothing
rulings: [sdjndy]
Alice: {hand: [$whole]}
given: [{cast: $whole, with: fuse}, {remove_targets: all}]
script: [resolve, {change: nothing}]
---
title: A half with aftermath is exiled if it resolves, and had left the graveyard before anyone could act
rulings: [75wz2f, kqgsc6]
face: back
Alice: {graveyard: [$whole]}
given: [cast]
script:
  - {do: Exile target card from a graveyard., by: Bob, legal: no}
  - resolve
  - expect: {$card: {zone: exile}}
---
title: A half with aftermath is exiled in place of returning to a hand, whatever let it be cast
rulings: [75wz2f, h35vqt]
face: back
Alice: {graveyard: [$whole], battlefield: [Open Grave]}
cards: [{name: Open Grave, type: Enchantment, text: You may cast spells from your graveyard.}]
strict: false
script:
  - {cast: $front, legal: yes}
  - cast
  - choose: {option: Open Grave}
  - {do: Return target spell to its owner's hand.}
  - expect: {$card: {zone: exile}}
control: {Alice: {hand: [$whole], graveyard: [$whole]}, script: [{cast: $front, legal: yes}, cast]}
---
title: A half with aftermath can't be cast from another zone, even by permission
rulings: [wdqu7y]
face: back
Alice: {library: [$whole], battlefield: [Future Sight]}
given: [{cast: $front, legal: yes}]
script: [{cast: $card, legal: no}]
---
title: The half with aftermath can be cast as soon as the first has resolved
rulings: [rmis7w]
Alice: {hand: [$whole]}
given: [cast, resolve]
script: [{expect: {priority: Alice, step: main1}}, {cast: $back, legal: yes}]
---
rulings: [7zeazs]
definition: it describes the card's frame
---
title: A fused spell does what its left half and then its right would
rulings: [7rozmc]
text: not target|deals \d damage
Alice: {hand: [2 $whole], battlefield: [Free Creature]}
script: [{cast: $whole, with: fuse}, resolve]
same_as: {script: [{cast: $front}, resolve, {cast: $back}, resolve]}
