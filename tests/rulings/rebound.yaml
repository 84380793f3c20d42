title: A spell with rebound goes straight to exile, is cast in the next upkeep, and then goes to the graveyard
rulings: [t3jyhb, nfuzkr, xx4ni5, t6j2tp, bwhsle]
ability: ^Rebound
Alice: {hand: [$card], battlefield: [Grave Watcher, Free Creature], graveyard: [2 Memnite]}
Bob: {battlefield: [Serra Angel, Serra Angel]}
cards: [{name: Grave Watcher, type: Enchantment, text: "Whenever an instant or sorcery card is put into your graveyard from anywhere, you get a poison counter."}]
given: [cast]
script:
  - resolve
  - expect: {$card: {zone: exile}, Alice: {counters: {poison: 0}}}
  - go_to: {turn: 3, step: draw}
  - expect: {$card: {zone: graveyard}}
---
title: Rebound works for a spell cast from the hand without paying its mana cost
rulings: [qqf26j, jjgpp7]
ability: ^Rebound
Alice: {hand: [$card], battlefield: [Waiver]}
given: [{cast: $card, with: free, mana: ""}]
script: [resolve, {expect: {$card: {zone: exile}}}]
---
title: Rebound does nothing for a spell cast from elsewhere
rulings: [lxlpxx, jjgpp7]
ability: ^Rebound
Alice: {library: [$card], battlefield: [Future Sight]}
given: [cast]
script: [resolve, {expect: {$card: {zone: graveyard}}}]
---
title: Rebound does nothing for a countered spell, or for a copy
rulings: [d5frwv, 4qxq36, fjyhhu]
ability: ^Rebound
given: [cast, {do: Copy target spell.}]
script:
  - {do: Counter target spell.}
  - go_to: {turn: 3, step: upkeep}
  - expect: {$card: {zone: graveyard}, stack: 0}
---
title: Rebound does nothing for a spell whose targets are gone
rulings: [4qxq36, fjyhhu]
ability: ^Rebound
given: [cast, {remove_targets: all}]
script: [resolve, {change: nothing}, {expect: {$card: {zone: graveyard}}}]
---
title: A card that is not cast in the next upkeep stays in exile for good
rulings: [2zqbhc, qsdvkm]
ability: ^Rebound
strict: false
given: [cast, resolve, {go_to: {turn: 3, step: upkeep}}]
script: [resolve, {choose: no}, {go_to: {turn: 5, step: upkeep}}, {expect: {$card: {zone: exile}, stack: 0}}]
---
title: Rebound does not get round a limit on casting
rulings: [nfuzkr, xx4ni5]
ability: ^Rebound
Bob: {battlefield: [Rule of Law]}
given: [cast, resolve, {go_to: {turn: 3, step: upkeep}}]
script: [{cast: Free Instant}, resolve, {expect: {$card: {zone: exile}}}]
---
title: The player chooses between rebound and another effect that would exile the card
rulings: [aen3gw, tqiyti]
ability: ^Rebound
Bob: {battlefield: [Leyline of the Void]}
text: not you may|unless
let: {rebound: no, triggers: 0}
given: [cast]
script: [resolve, {choose: $rebound}, {go_to: {turn: 3, step: upkeep}}, {expect: {stack: $triggers}}]
control: {script: [resolve, {go_to: {turn: 3, step: upkeep}}, {expect: {stack: 1}}]}
