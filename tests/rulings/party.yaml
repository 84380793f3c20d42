title: A party is as large as it can be made, with each creature counted once
rulings: [2yvozr, hcrkmc, eagsdg, zr356m, 52bxlw, 6izpki]
ability: [in your party, not less to]
type: not Cleric|Rogue|Warrior|Wizard
cards:
  - {name: First Hand, type: Creature — Frog $first, pt: 1/9}
  - {name: Second Hand, type: Creature — Frog $second, pt: 1/9}
Alice: {battlefield: [First Hand, 2 Second Hand]}
let: {first: Cleric Rogue Wizard, second: Cleric}
script: [use, resolve, {do: Exile all Frogs.}]
same_as: {let: {first: Rogue, second: Wizard}}
unlike: {let: {first: Wizard, second: Wizard}}
---
title: A party's reduction counts each creature once, after increases, and leaves the mana value
rulings: [2yvozr, hcrkmc, eagsdg, zr356m, 52bxlw, 6izpki, 7bjj7z, umg7cs]
ability: This spell costs \{1\} less to cast for each creature in your party
cards:
  - {name: Priest, type: Creature — Cleric, pt: 1/1}
  - {name: Mystic, type: Creature — Cleric Wizard, pt: 1/1}
Alice: {hand: [$card], battlefield: [Mystic, 2 Priest, Tax]}
given: [{cast: $card, legal: yes}]
script: [{cast: $card, mana: $(mana + 'C')}, {expect: {Alice: {mana: ""}, $card: {zone: stack, mana_value: $mv}}}]
---
title: A creature that could fill any place in a party fills one that is open
rulings: [2yvozr, hcrkmc, eagsdg, zr356m, 52bxlw, 6izpki]
ability: [in your party, not less to]
type: (?P<own>Cleric|Rogue|Warrior|Wizard)
cards: [{name: Hand, type: Creature — Frog $kinds, pt: 1/9}]
Alice: {battlefield: [Hand]}
let: {kinds: Cleric Rogue Warrior Wizard}
script: [use, resolve, {do: Exile all Frogs.}]
same_as: {let: {kinds: "$('Rogue' if own == 'Cleric' else 'Cleric')"}}
unlike: {let: {kinds: $own}}
