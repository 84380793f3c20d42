title: Each of the five types makes one outlaw, on the battlefield only
rulings: [t7ds3f, lucki5]
ability: outlaw
cards: [{name: Stranger, type: Creature — $kinds, pt: 2/2}, {name: Dead Stranger, type: Creature — $dead, pt: 2/2}]
Alice: {battlefield: [Stranger], graveyard: [Dead Stranger], hand: [$card]}
let: {kinds: Assassin Mercenary Pirate Rogue Warlock, dead: Rogue}
text: not outlaw (creature )?(card|spell)
script: [cast, resolve, {attack: Stranger}, {go_to: main2}, {do: Each creature becomes a Frog.}]
same_as: {let: {kinds: Warlock, dead: Frog}}
unlike: {let: {kinds: Frog, dead: Frog}}
---
title: Outlaw is no creature type
rulings: [lz2zlc]
script: [{do: Choose a creature type. Exile all creatures of the chosen type.}, {choose: Outlaw, refused: true}]
---
title: Each of the five types alone makes an outlaw
rulings: [t7ds3f]
Alice: {battlefield: [{token: 1/1 red Assassin creature}, {token: 1/1 red Mercenary creature}, {token: 1/1 red Pirate creature}]}
Bob: {battlefield: [{token: 1/1 red Rogue creature}, {token: 1/1 red Warlock Rogue creature}, {token: 1/1 red Warlock creature}], graveyard: [Free Changeling]}
props: false
script: [{do: You gain 1 life for each outlaw token., by: Bob}, {change: {Bob: {life: 6}}}]
