title: No mana was spent on a copy of a spell with adamant, nor on one cast without paying
rulings: [togmbp, kk7i4g]
text: ^Adamant
cost: '[WUBRG]'
Alice: {hand: [$card], battlefield: [Waiver, Free Creature]}
let: {rich: "$(mana.replace('C', colors))"}
given: [{cast: $card, mana: $rich}]
script: [{do: Copy target spell.}, {do: Exile target spell.}, resolve]
same_as: {given: [{cast: $card, with: free, mana: $rich}], script: [resolve]}
unlike: {script: [resolve]}
---
title: Adamant goes by the mana that was spent, and not by what it was spent as
rulings: [bgqjko]
text: ^Adamant
cost: '[WUBRG]'
Alice: {hand: [$card], battlefield: [Free Creature, Loosener]}
cards: [{name: Loosener, type: Enchantment, text: You may spend mana as though it were mana of any color.}]
let: {paid: "$('C' * mv)"}
script: [{cast: $card, mana: $paid}, resolve]
same_as: {let: {paid: $mana}}
unlike: {let: {paid: "$(mana.replace('C', colors))"}}
---
title: A spell's adamant instruction is followed as it resolves, with the rest
rulings: [2qr7qp]
text: ^Adamant
type: Instant|Sorcery
Alice: {hand: [$card], battlefield: [Free Creature]}
given: [{cast: $card, legal: yes}]
script: [{cast: $card, mana: "$(mana.replace('C', colors))"}, {change: nothing}]
---
title: No colors were spent on a copy of a spell with converge, nor on one cast without paying
rulings: [bssiot, 7a4cqo]
text: ^Converge
Alice: {hand: [$card], battlefield: [Waiver, Free Creature, Glorious Anthem]}
given: [{cast: $card, mana: "$(mana.lstrip('C') + 'WUBRG'.replace(colors[:1], '')[:mana.count('C')])"}]
script: [{do: Copy target spell.}, {do: Exile target spell.}, resolve]
same_as: {given: [{cast: $card, with: free, mana: ""}], script: [resolve]}
unlike: {script: [resolve]}
---
title: Converge counts the colors spent on an added cost, and colorless is none
rulings: [hn6vwu, rwceuz]
text: ^Converge
if: len(colors) == 1 and mana.count('C') > 0
Alice: {hand: [$card], battlefield: [Free Creature, Glorious Anthem, Waiver]}
Bob: {battlefield: [Tax]}
let: {other: "$('WUBRG'.replace(colors, '')[0])"}
script: [{cast: $card, with: free, mana: $(colors + other + 'C')}, resolve]
same_as: {script: [{cast: $card, mana: "$(mana.replace('C', other) + other * 3)"}, resolve]}
unlike: {script: [{cast: $card, mana: "$(mana.replace('C', colors) + colors * 3)"}, resolve]}
---
title: Spell mastery counts the graveyard as the spell resolves, without the spell
rulings: [nlv5sa]
text: ^Spell mastery
type: Instant|Sorcery
Alice: {hand: [$card], battlefield: [Free Creature], graveyard: [2 Free Instant]}
let: {exile: {do: Exile target card from your graveyard., targets: [Free Instant]}}
script: [cast, $exile, resolve]
same_as: {script: [$exile, cast, resolve]}
unlike: {script: [cast, resolve, $exile]}
