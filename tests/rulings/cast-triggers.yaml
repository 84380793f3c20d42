title: A trigger on casting the card goes above it, and resolves even if the spell is countered
rulings: [z4jc2h, dg65uc, u2q6xe]
ability: When you cast this spell|^Cascade
given: [cast, {on_stack: 1}]
script: [{do: Exile target spell.}, {on_stack: 1}, resolve]
same_as: {script: [uncover, {do: Exile target spell.}, resolve]}
---
title: A trigger on casting another spell resolves first, and players can act before that spell does
rulings: [z4jc2h, dg65uc, u2q6xe, os2p6f, cxnt4d, p2wkkq, hkftye]
ability: ^(Prowess|Extort)|Whenever (you|a player) casts? (an?|your first) (?!.*counter that)
Alice: {battlefield: [$card], hand: [Everything]}
cards: [{name: Everything, type: Kindred Instant — Spirit Arcane, cost: "{W}{U}{B}{R}{G}{2}", text: Untap target permanent.}]
given: [{cast: Everything, targets: [$card]}, {on_stack: 1}]
script: [{resolve: 1}, {expect: {Everything: {zone: stack}, priority: Alice}}]
---
title: A trigger on casting another spell resolves even if that spell is countered
rulings: [z4jc2h, dg65uc, u2q6xe, t7osxd, qgty6b, p2wkkq]
ability: ^(Prowess|Extort)|Whenever (you|a player) casts? (an?|your first) (?!.*(counter that|copy))
Alice: {battlefield: [$card], hand: [Everything]}
cards: [{name: Everything, type: Kindred Instant — Spirit Arcane, cost: "{W}{U}{B}{R}{G}{2}", text: Untap target permanent.}]
strict: false
given: [{cast: Everything, targets: [$card]}, {on_stack: 1}]
script: [{do: Counter target spell., targets: [Everything]}, {resolve: all, mana: W}, {choose: yes}]
same_as: {script: [{resolve: all, mana: W}, {choose: yes}]}
---
title: A trigger on an opponent's spell resolves first, and players can act before that spell does
rulings: [z4jc2h, dg65uc, os2p6f]
ability: Whenever an opponent casts (an?|their second) (?!.*counter that)
given: [{cast: Free Instant, by: Bob}, resolve, {cast: Free Instant, by: Bob}, {on_stack: 1}]
script: [{resolve: 1}, {expect: {Free Instant: {zone: stack}, priority: Alice}}]
---
title: Heroic triggers once for a spell that targets the creature twice
rulings: [k6oyia]
ability: Whenever you cast a spell that targets
Alice: {battlefield: [$card], hand: [Seeds of Strength]}
script: [{cast: Seeds of Strength, targets: [$card, $card, $card]}, {on_stack: 1}]
control: {script: [use, {on_stack: 1}]}
---
title: Heroic does not trigger for a copy, or for a spell whose target is changed
rulings: [xelz2f]
ability: Whenever you cast a spell that targets
Alice: {battlefield: [$card, Free Creature]}
given: [{cast: Free Growth, targets: [Free Creature]}]
script:
  - {do: Copy target spell. You may choose new targets for the copy., targets: [Free Growth]}
  - choose: $card
  - {do: Change the target of target spell with a single target., targets: [Free Growth]}
  - choose: $card
  - on_stack: 0
---
title: Prowess triggers for each spell that is no creature, and not for an artifact creature or a land
rulings: [edm5ec, nngpqw]
ability: ^Prowess
script:
  - {play: Forest}
  - {cast: Memnite}
  - on_stack: {^Prowess: 0}
  - resolve
  - {cast: Free Artifact}
  - on_stack: {^Prowess: 1}
---
title: Magecraft triggers for a cast, and once for each copy of the spell
rulings: [avroab, dfbo36, wsopne, 52ktnl]
ability: Whenever you cast or copy an instant
text: not an additional time
script:
  - {cast: Free Instant}
  - on_stack: 1
  - {do: Copy target spell twice., targets: [Free Instant]}
  - on_stack: 3
control: {script: [use, {on_stack: 1}]}
---
title: Magecraft does not trigger for a copy of a card, until that is cast
rulings: [5wo7wr]
ability: Whenever you cast or copy an instant
text: not an additional time
Alice: {battlefield: [$card], graveyard: [2 Free Instant]}
script:
  - {do: &copy Exile target instant card from your graveyard. Copy it. You may cast the copy without paying its mana cost., targets: [Free Instant]}
  - choose: no
  - on_stack: 0
  - {do: *copy, targets: [Free Instant]}
  - on_stack: 1
control: {script: [use, {on_stack: 1}]}
---
title: Flurry counts the spell that the permanent itself was
rulings: [7evzay]
ability: Whenever you cast your second spell
given: [cast, resolve]
script: [{cast: Free Instant}, {on_stack: 1}, resolve, {cast: Free Instant}, {on_stack: 0}]
---
title: Extort is paid once, targets nobody, and gains the life that was lost
rulings: [t3gtca, ts4tv5, t6ngwg]
ability: ^Extort
Bob: {battlefield: [Platinum Emperion]}
Carol: {battlefield: [Leyline of Sanctity]}
Dave: {}
strict: false
given: [{cast: Free Artifact}, {expect: {stack: 2}}]
script:
  - {resolve: 1, mana: WW}
  - choose: yes
  - choose: yes
  - change: {Alice: {life: 2, mana: 1}, Bob: {life: 0}, Carol: {life: -1}, Dave: {life: -1}}
---
title: A trigger on a creature spell in an opponent's turn resolves first, and players can then act
rulings: [z4jc2h, dg65uc, u2q6xe, os2p6f]
ability: Whenever (you|a player) casts? (?!.*counter that)
Alice: {battlefield: [$card], hand: [Everything]}
cards: [{name: Everything, type: Legendary Artifact Enchantment Creature — Dragon, cost: "{W}{U}{B}{R}{G}{2}", pt: 5/5, text: "Flash\nFlying"}]
given: [{go_to: {turn: 2, step: upkeep}}, resolve, {cast: Everything}, {on_stack: 1}]
script: [{resolve: 1}, {expect: {Everything: {zone: stack}, priority: Bob}}]
