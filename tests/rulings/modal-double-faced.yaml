title: Off the stack and the battlefield only the front face counts, and on them the face that is up
rulings: [hstzrp]
face: back
type: not Land
Alice: {hand: [$whole]}
given: [{cast: $card, legal: yes}]
script:
  - expect: {$card: {zone: hand, mana_value: $front_mv}}
  - cast
  - expect: {$card: {zone: stack, mana_value: $mv}}
---
title: A land face has no mana value, whatever the front has
rulings: [hstzrp]
face: back
type: Land
Alice: {hand: [$whole]}
script: [{play: $card}, {expect: {$card: {mana_value: 0, colors: ""}}}]
---
title: A permission to play lands from the graveyard is good for a land on the back
rulings: [xcbddr, 4bjlfa]
face: back
type: Land
Alice: {graveyard: [$whole], battlefield: [Crucible of Worlds]}
script: [{cast: $front, legal: no}, {play: $card}, {expect: {Alice: {battlefield: {$card: 1}}}}]
---
title: A permission to cast a card is no good for its land face, and one to play it is
rulings: [x3vy22]
face: back
type: Land
Alice: {library: [2 $whole]}
script:
  - {do: Exile the top card of your library. You may cast that card this turn.}
  - {play: $card, from: exile, legal: no}
  - {do: Exile the top card of your library. You may play that card this turn.}
  - {play: $card, from: exile}
---
title: Naming the front face does not stop the land on the back from being played
rulings: [mgrz2r]
face: back
type: Land
Alice: {hand: [$whole]}
Bob: {battlefield: [Name Ban]}
cards: [{name: Name Ban, type: Enchantment, text: "As this enchantment enters, choose a card name.\nPlayers can't play lands with the chosen name."}]
let: {named: $front, legal: yes}
given: [{choose: $named, by: Bob}]
script: [{play: $card, legal: $legal}]
control: {let: {named: $back, legal: no}}
---
title: A double-faced permanent card is put onto the battlefield front face up
rulings: [ukzoka, cg5kga]
face: front
type: [not Instant|Sorcery|Aura]
text: [not as a copy]
Alice: {graveyard: [$whole]}
script:
  - {do: Return target card from your graveyard to the battlefield.}
  - expect: {Alice: {battlefield: {$front: 1, $back: 0}}}
---
title: A card whose front is an instant or sorcery is not put onto the battlefield
rulings: [ukzoka]
face: front
type: Instant|Sorcery
Alice: {graveyard: [$whole]}
script: [{do: Return target card from your graveyard to the battlefield.}, {expect: {$card: {zone: graveyard}}}]
---
title: A double-faced card that is a copy of a Siege is exiled and cast transformed
rulings: [iipf6d]
face: front
type: Siege
text: not When this Siege enters, each
Alice: {battlefield: [$card, {card: Delver of Secrets, counters: {defense: 1}}]}
given:
  - {do: Target creature you control becomes a copy of target battle., targets: [Delver of Secrets, $card]}
  - expect: {Alice: {battlefield: {$card: 2}}}
script:
  - {do: Remove a defense counter from target battle., targets: [Delver of Secrets]}
  - resolve
  - expect: {Alice: {battlefield: {$card: 1, Insectile Aberration: 1}}}
---
title: A commander's color identity takes in both faces
rulings: [a2amfd]
format: commander
Alice: {command: [$whole], battlefield: [Command Tower]}
script: [{expect: {Command Tower: {could_produce: $front_colors$back_colors$front_symbols$back_symbols}}}]
---
rulings: [bnd6kz]
overturned: a modal double-faced permanent can now transform (712.3, 712.9)
---
rulings: [37ionf, nboczi]
definition: they describe the card's frame, or point to an article
