title: Increases and reductions apply to an alternative cost, and the mana value stays
rulings: [6hbo3z, imjmov, fztlsa, gsyjeq, k2oizv, ms2cx6, pnubje, uvbrej, 3dwiex, 7hfypo, wsxfyz]
ability: ^(Flashback|Escape|Overload|Spectacle|Disturb|Cleave|Surge)\b
text: [not costs? .* less, not Sacrifice X]
Bob: {battlefield: [Tax, Rebate]}
given: [{do: Each opponent loses 3 life.}, {cast: Free Instant}, resolve, {use: $card, legal: yes}]
script:
  - {use: $card, mana: $(cost + 'C'), legal: no}
  - {use: $card, mana: $(cost + 'CC')}
  - expect: {Alice: {mana: ""}, $card: {zone: stack, mana_value: $mv}}
---
title: Another way to cast a spell does not change when it may be cast
rulings: [vfgm5u, bxmrux, vafsyh, vh3ra7, z6jkzj, zi44ty, 7po44j, qmz75w]
ability: ^(Flashback|Escape|Jump-start|Retrace|Spectacle|Blitz|Dash)\b(?! costs)
given: [{do: Each opponent loses 1 life.}, {use: $card, legal: yes}]
script:
  - {do: You gain 1 life., hold: true}
  - {use: $card, legal: $quick}
---
title: The active player can use a card that has just gone to the graveyard before anyone else acts
rulings: [4cy64t, jmwjup, yg5m4b, 5jhqea, 6hdzgg, goopek]
ability: ^(Flashback|Escape|Jump-start|Embalm|Renew)\b
Alice: {hand: [$card]}
script:
  - {do: Each opponent discards a card., by: Bob}
  - choose: $card
  - expect: {priority: Alice, step: main1}
  - resolve
  - {use: $card, legal: yes}
control: {Alice: {graveyard: [$card]}, script: [use]}
---
title: A card has left the graveyard by the time that anyone can respond to its use
rulings: [hrd5au, rwvivs, ghkkd7]
ability: ^(Escape|Embalm|Scavenge)\b
given: [use]
script:
  - expect: {priority: Alice}
  - {do: Exile target card from a graveyard., by: Bob, legal: no}
---
title: A spell can't have two alternative costs
rulings: [2hwg5t, jbftgo, dfejhc, cx3auf]
ability: ^(Escape|Overload|Cleave|Emerge)\b
Alice: {battlefield: [Waiver]}
given: [{use: $card, legal: yes}]
script:
  - {cast: $card, with: [free, $keyword], legal: no}
  - {use: $card, mana: "", legal: no}
---
title: A spell cast for its blitz or dash cost can be countered
rulings: [7po44j, qmz75w]
ability: ^(Blitz|Dash)\b(?! costs)
given: [use]
script:
  - {do: Counter target spell., by: Bob}
  - go_to: {turn: 2, step: upkeep}
  - expect: {$card: {zone: graveyard}}
---
title: A creature that was blitzed or dashed need not attack
rulings: [gpn27c, chx5ae]
ability: ^(Blitz|Dash)\b(?! costs)
text: not attacks each combat
given: [use, resolve]
script: [{attack: [$card], legal: yes}, {attack: []}, {expect: {$card: {is_not: attacking}}}]
---
title: A blitzed or dashed creature that has left and come back is left alone at the end step
rulings: [xyri64, s5k5hg]
ability: ^(Blitz|Dash)\b(?! costs)
given: [use, resolve]
script:
  - {do: "Exile target creature, then return it to the battlefield under its owner's control."}
  - go_to: {turn: 2, step: upkeep}
  - expect: {$card: {zone: battlefield}}
---
title: A dashed creature that has died stays in the graveyard
rulings: [s5k5hg]
ability: ^Dash\b
given: [use, resolve, {do: Destroy target creature.}]
script: [{go_to: {turn: 2, step: upkeep}}, {expect: {$card: {zone: graveyard}}}]
---
title: A copy of a blitzed or dashed creature has no haste, stays, and draws no card as it dies
rulings: [v6skmj, 3t3nym]
ability: ^(Blitz|Dash)\b(?! costs)
type: not Legendary
text: [not haste, not draw]
given: [use, resolve, {cast: Free Clone}, resolve, {choose: $card}]
script:
  - expect: {Free Clone: {lacks: haste}}
  - go_to: {turn: 2, step: upkeep}
  - mark
  - {do: Destroy target creature., targets: [Free Clone]}
  - resolve
  - change: {Alice: {hand: 0}}
---
title: A blitzed creature draws a card however it dies
rulings: [iwm3fy]
ability: ^Blitz\b(?! costs)
given: [use, resolve]
script: [{do: Destroy target creature.}, resolve, {change: {Alice: {library: -1}}}]
control: {Alice: {hand: [$card]}, given: [cast, resolve], script: [{do: Destroy target creature.}, resolve, {change: {Alice: {library: 0}}}]}
---
title: Spectacle needs an opponent to have lost life, even if they gained more
rulings: [ft6myr]
ability: ^Spectacle
script:
  - {use: $card, legal: no}
  - {do: Each opponent loses 1 life.}
  - {do: Each opponent gains 2 life.}
  - {use: $card, mana: $cost}
---
title: Spectacle counts an opponent who has since left the game
rulings: [bgkvow]
ability: ^Spectacle
Carol: {}
script:
  - {do: You lose 1 life., by: Carol}
  - concede: Carol
  - {use: $card, mana: $cost}
  - expect: {$card: {zone: stack}}
---
title: Surge counts a spell that was countered
rulings: [63q667]
ability: ^Surge
script:
  - {use: $card, legal: no}
  - {cast: Free Instant}
  - {use: $card, legal: $quick}
  - {do: Counter target spell., targets: [Free Instant]}
  - {use: $card, legal: yes}
---
title: A copy of a spell had its surge cost paid too
rulings: [v4kqpd, wsxfyz]
ability: ^Surge
given: [{cast: Free Instant}, resolve, use]
script: [{do: Copy target spell.}, {do: Exile target spell.}, resolve]
same_as: {script: [resolve]}
unlike: {given: [{cast: Free Instant}, resolve, cast], script: [resolve]}
---
title: An overloaded spell has no target, and otherwise it has one
rulings: [pdvon7]
ability: ^Overload
props: false
text: target (?!player|opponent)
script: [{cast: $card, refused: 601.2c}, use, {expect: {$card: {zone: stack}}}]
---
title: An overloaded spell affects what has shroud
rulings: [6tffad]
ability: ^Overload
given: [{do: $guard}, use]
let: {guard: All permanents gain shroud until end of turn.}
script: [resolve, {do: All permanents lose shroud until end of turn.}]
same_as: {let: {guard: All permanents lose shroud until end of turn.}}
unlike: {script: [{do: Exile target spell.}]}
---
title: A cleaved spell is as if the words in brackets were not printed
rulings: [3rtob4]
ability: ^Cleave
text: '^Cleave.*\n(?P<a>[^\[]*)\[[^\]]*\](?P<b>[^\[]*)\Z'
Alice: {hand: [$card, Plain], battlefield: [Free Creature], library: [Grizzly Bears], graveyard: [Hill Giant]}
Bob: {battlefield: [Free Creature, Serra Angel]}
props: false
cards: [{name: Plain, type: Sorcery, cost: "{0}", text: "$((a + b).replace(' .', '.').replace('  ', ' ').replace(' ,', ',').replace(card, 'Plain'))"}]
script: [{cast: Plain}, {do: Counter target spell., targets: [Plain]}, use, resolve]
same_as: {script: [{cast: Plain}, resolve]}
except: {Alchemist's Gambit: it exiles itself}
---
title: A spell that is given flashback can't be cleaved from the graveyard
rulings: [bkdhvf]
ability: ^Cleave
Alice: {graveyard: [$card], battlefield: ["Lier, Disciple of the Drowned"]}
given: [{cast: $card, with: flashback, legal: yes}]
script: [{use: $card, legal: no}, {cast: $card, with: [flashback, cleave], legal: no}]
---
title: Retrace casts from the graveyard for the mana cost and a land card
rulings: [alcsoh]
ability: ^Retrace
props: false
Alice: {graveyard: [$card], hand: [Forest, Free Instant], battlefield: [Free Creature]}
Bob: {battlefield: [Grizzly Bears]}
given: [{use: $card, legal: yes}]
script:
  - {use: $card, mana: $mana}
  - expect: {Alice: {mana: "", hand: 1, graveyard: {Forest: 1}}}
  - {do: Counter target spell.}
  - {use: $card, legal: no}
---
title: A jump-started spell is exiled if it resolves
rulings: [3kafyo]
ability: ^Jump-start
given: [use]
script: [resolve, {expect: {$card: {zone: exile}}}]
---
title: A jump-started spell is exiled in place of returning to a hand
rulings: [3kafyo]
ability: ^Jump-start
given: [use]
script: [{do: Return target spell to its owner's hand.}, {expect: {$card: {zone: exile}}}]
---
title: Jump-start goes with an alternative cost, and a card is still discarded
rulings: [7yyozi]
ability: ^Jump-start
Alice: {battlefield: [Waiver]}
script: [{cast: $card, with: [jump-start, free], mana: ""}, {change: {Alice: {hand: -1}}}]
---
title: Of two permissions to cast from the graveyard, only the one that is used applies
rulings: [6a4eeo]
ability: ^Escape
Alice: {battlefield: [Open Grave]}
cards: [{name: Open Grave, type: Enchantment, text: You may cast spells from your graveyard.}]
given: [{use: $card, legal: yes}]
script: [{cast: $card, mana: $mana}, {change: {Alice: {exile: 0, mana: 0}}}]
---
title: A card that escaped goes to the graveyard again
rulings: [xbanrz]
ability: ^Escape
given: [use, resolve]
script: [{do: Destroy all permanents.}, {expect: {$card: {zone: graveyard}}}]
---
title: Emerge is reduced by the sacrificed creature's mana value, with X as 0, and keeps its own
rulings: [7ysaav, qte5tv, ibmxaw, czznj4, gvtbjw]
ability: ^Emerge \{
props: false
Alice: {battlefield: [Host]}
cards: [{name: Host, type: Creature — Bear, cost: "{X}{1}{G}", pt: 2/2}]
script:
  - {use: $card, mana: "$(cost[3:])", legal: no}
  - {use: $card, mana: "$(cost[2:])"}
  - expect: {priority: Alice, Alice: {mana: "", graveyard: {Host: 1}}, $card: {zone: stack, mana_value: $mv}}
---
title: Emerge is never reduced below its colored mana
rulings: [zv24no, yesx5g]
ability: ^Emerge \{
props: false
Alice: {battlefield: [Host]}
cards: [{name: Host, type: Creature — Bear, cost: "{9}{W}{U}{B}{R}{G}{G}", pt: 2/2}]
script:
  - {use: $card, mana: "$(cost.lstrip('C')[1:])", legal: no}
  - {use: $card, mana: "$(cost.lstrip('C'))"}
  - expect: {Alice: {mana: ""}}
---
title: A token can be sacrificed to emerge, for no reduction
rulings: [5xrnwp]
ability: ^Emerge \{
props: false
Alice: {battlefield: [{token: 1/1 white Soldier creature}]}
script: [{use: $card, mana: "$(cost[1:])", legal: no}, {use: $card, mana: $cost}, {expect: {Alice: {mana: "", battlefield: 0}}}]
---
title: A back face reduces emerge by the mana value of its front
rulings: [3afxib]
ability: ^Emerge \{
props: false
Alice: {battlefield: [Insectile Aberration]}
script: [{use: $card, mana: "$(cost[2:])", legal: no}, {use: $card, mana: "$(cost[1:])"}, {expect: {Alice: {mana: ""}}}]
---
title: What is sacrificed to emerge lowers the cost and makes mana, but does not see the spell cast
rulings: [mf3niq]
ability: ^Emerge \{
props: false
Alice: {battlefield: [Host]}
cards: [{name: Host, type: Creature — Bear, cost: "{0}", pt: 2/2,
         text: "Spells cost {1} less to cast.\n{T}: Add {C}.\nWhenever you cast a spell, you get a poison counter."}]
script: [{use: $card, mana: "$(cost[2:])"}, {on_stack: {poison: 0, spells: 1}}]
---
title: An evoked creature's own trigger can go on the stack first, and resolve after it is sacrificed
rulings: [j3wza2]
ability: ^Evoke
text: When .* enters.*\nEvoke
given: [use]
script: [{resolve: 1}, {choose: {order: [$card (1)]}}, {resolve: 1}, {expect: {$card: {zone: graveyard}, stack: 1}}]
---
title: An evoked creature's own trigger can go on the stack last, and resolve before it is sacrificed
rulings: [j3wza2]
ability: ^Evoke
text: When .* enters.*\nEvoke
given: [use]
script: [{resolve: 1}, {choose: {order: [$card (2)]}}, {resolve: 1}, {on_stack: {enters: 0, ^Evoke: 1}}]
