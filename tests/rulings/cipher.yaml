title: A card is encoded as it resolves, on a creature that it does not target, straight from the stack
rulings: [ohmncv, ydyboj, jyvq4y]
text: ^Cipher
Alice: {hand: [$card], battlefield: [Grave Watcher, Elvish Lookout, Free Artifact]}
cards: [{name: Grave Watcher, type: Enchantment, text: "Whenever a sorcery card is put into your graveyard from anywhere, you get a poison counter."}]
given: [cast]
script:
  - resolve
  - {choose: Free Artifact, refused: true}
  - choose: Elvish Lookout
  - expect: {$card: {zone: exile}, Alice: {counters: {poison: 0}}}
---
title: A spell whose targets are gone is not encoded
rulings: [2fvjyf]
text: ^Cipher
Alice: {hand: [$card], battlefield: [Elvish Lookout]}
given: [cast, {remove_targets: all}]
script: [resolve, {change: nothing}, {expect: {$card: {zone: graveyard}}}]
---
title: The copy of an encoded card is cast from exile, in combat, by whoever controls the creature
rulings: [senn3f, mkwdiq, 4u2qyz]
text: [^Cipher, not your graveyard|an opponent controls]
Alice: {hand: [$card], battlefield: [Gladecover Scout]}
Bob: {battlefield: [Exile Watcher, Grizzly Bears]}
cards: [{name: Exile Watcher, type: Enchantment, text: "Whenever you cast a spell from exile, you get a poison counter."}]
given: [cast, resolve, {choose: Gladecover Scout}, {do: Gain control of all creatures., by: Bob}, {go_to: {turn: 2, step: main1}}, {expect: {Exile Watcher: {}}}]
script:
  - {attack: [Gladecover Scout], by: Bob}
  - go_to: end_combat
  - change: {Bob: {poison: 1}}
  - expect: {Alice: {exile: {$card: 1}}}
---
title: A copy that is not cast ceases to exist
rulings: [zntydb]
text: ^Cipher
Alice: {hand: [$card], battlefield: [Gladecover Scout]}
given: [cast, resolve, {choose: Gladecover Scout}, {attack: [Gladecover Scout]}, {go_to: combat_damage}]
script: [resolve, {choose: no}, {expect: {Alice: {exile: {$card: 1}}}}, {go_to: main2}, {cast: $card, legal: no}]
---
title: A creature that has lost its abilities does not trigger this turn, and is still encoded
rulings: [ch6l3g]
text: ^Cipher
Alice: {hand: [$card], battlefield: [Gladecover Scout]}
given: [cast, resolve, {choose: Gladecover Scout}, {do: Creatures you control lose all abilities until end of turn.}]
script:
  - attack: [Gladecover Scout]
  - go_to: combat_damage
  - expect: {stack: 0}
  - go_to: {turn: 3, step: main1}
  - attack: [Gladecover Scout]
  - go_to: combat_damage
  - expect: {stack: 1}
---
title: A creature that has left and come back has nothing encoded on it
rulings: [yqtmfq]
text: ^Cipher
Alice: {hand: [$card], battlefield: [Gladecover Scout, Fervor]}
given: [cast, resolve, {choose: Gladecover Scout}]
script:
  - {do: "Exile target creature, then return it to the battlefield under its owner's control.", targets: [Gladecover Scout]}
  - attack: [Gladecover Scout]
  - go_to: combat_damage
  - expect: {stack: 0, $card: {zone: exile}}
---
title: An encoded creature triggers once for each player that it deals combat damage to
rulings: [nyqlg5]
text: ^Cipher
Alice: {hand: [$card], battlefield: [Carnage Tyrant]}
Carol: {}
given: [cast, resolve, {choose: Carnage Tyrant}, {attack: {Carnage Tyrant: Bob}}]
script:
  - {do: The next 1 damage that would be dealt to you this turn is dealt to any target instead., by: Bob, targets: [Carol]}
  - go_to: combat_damage
  - expect: {stack: 2}
