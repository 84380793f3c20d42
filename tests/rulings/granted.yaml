title: A sorcery that is given flashback is cast at its usual time, for its cost as changed, and exiled
rulings: [wdakt4, iv3ij4, jquzcm, 6hbo3z, imjmov, vfgm5u, bxmrux, mcogih, 4cy64t]
ability: (gains|has) flashback
props: false
Alice: {graveyard: [Prop 1]}
Bob: {battlefield: [Tax, Rebate]}
cards: [{name: Prop 1, type: Sorcery, cost: "{1}{R}", text: You gain 1 life.}]
given: [ensure, resolve, {expect: {Prop 1: {zone: graveyard, has: flashback}}}]
script:
  - {do: You gain 1 life., hold: true}
  - {cast: Prop 1, legal: no}
  - resolve
  - {cast: Prop 1, mana: RCCC}
  - expect: {Alice: {mana: ""}, Prop 1: {zone: stack, mana_value: 2}}
  - {do: Return target spell to its owner's hand., targets: [Prop 1]}
  - expect: {Prop 1: {zone: exile}}
---
title: A card that is given escape is cast at its usual time, for its cost as changed and no other
rulings: [vafsyh, fztlsa, hrd5au, 2hwg5t, xbanrz, yg5m4b]
ability: (gains|has) escape
props: false
Alice: {graveyard: [Prop 1, 3 Forest], battlefield: [Waiver, Glorious Anthem]}
Bob: {battlefield: [Tax, Rebate]}
cards: [{name: Prop 1, type: Legendary Enchantment Creature — Elf, cost: "{1}{R}", pt: 2/2}]
given: [ensure, resolve, {expect: {Prop 1: {zone: graveyard, has: escape}}}]
script:
  - {do: You gain 1 life., hold: true}
  - {cast: Prop 1, legal: no}
  - resolve
  - {cast: Prop 1, mana: CCC, legal: no}
  - {cast: Prop 1, with: escape, mana: RCCC}
  - expect: {Alice: {mana: "", exile: 3}, Prop 1: {zone: stack, mana_value: 2}}
  - resolve
  - {do: Destroy target creature., targets: [Prop 1]}
  - expect: {Prop 1: {zone: graveyard}}
---
title: A spell that is given cascade goes by its mana cost, and cascades even if it is countered
rulings: [hi4xo2, rgruux, efyy4e, m4tjzf, 2dt72t, mnypqr, gefn2d]
ability: (?P<kind>[^.]*) ha(s|ve) cascade
props: false
Alice: {hand: [Prop 2], library: [Equal, Fire // Ice, Variable Drain], battlefield: [Free Creature]}
cards:
  - {name: Prop 2, type: "Enchantment$('' if 'noncreature' in kind else ' Creature')", cost: "{3}", pt: 2/2}
  - {name: Equal, type: Artifact, cost: "{3}"}
strict: false
given: [ensure, resolve, {cast: Prop 2}, {expect: {stack: 2}}]
script:
  - {do: Counter target spell., targets: [Prop 2]}
  - {resolve: all, mana: CCC}
  - choose: 3
  - change: {Alice: {life: 1, library: -1}, Bob: {life: 0}}
---
title: Each of several cascades exiles cards, and its spell resolves before the next
rulings: [hi4xo2, rgruux, efyy4e, m4tjzf, 2dt72t, mnypqr, gefn2d]
text: ^Cascade, cascade
Alice: {hand: [$card], library: [Rags // Riches, Free Sorcery, Variable Drain]}
if: mv < 12
given: [cast]
script:
  - {do: Counter target spell.}
  - resolve: 1
  - on_stack: {spells: 1}
  - resolve: 1
  - {resolve: 1, mana: CCC}
  - expect: {Variable Drain: {zone: stack, mana_value: 0}}
---
title: A spell that is given convoke is helped by a new creature, in any of its colors and with an alternative cost
rulings: [plbszi, ql3tov, a3g5lj, hdujkn]
ability: ["(?P<kind>[^.]*) ha(s|ve) convoke", not from exile|that has convoke]
props: false
Alice: {hand: [Prop 1], battlefield: [{card: Fusion Elemental, new: true}, Memnite, Waiver]}
Bob: {battlefield: [Tax]}
cards: [{name: Prop 1, type: "Artifact$(' Creature' if kind.startswith('Creature') else '')", cost: "{G}", pt: 2/2}]
given: [ensure, resolve]
script:
  - {cast: Prop 1, with: free, mana: C, pay: [Fusion Elemental, Memnite], legal: yes}
  - {cast: Prop 1, mana: CCC, pay: [Fusion Elemental]}
  - expect: {Fusion Elemental: {tapped: true}, Prop 1: {zone: stack, mana_value: 1}}
---
title: A card that is given madness is discarded into exile, and cast at any time for its cost as changed
rulings: [4juxbd, wvp5ux, ixpuuh, pk7spj, dfzfyn, mhlsci, hy77oz]
ability: has madness
props: false
Alice: {hand: [Vampire Nighthawk], battlefield: [Putrid Imp]}
Bob: {battlefield: [Tax, Rebate]}
given: [{go_to: {turn: 2, step: upkeep}}]
script:
  - activate: Putrid Imp
  - expect: {Vampire Nighthawk: {zone: exile}}
  - {resolve: 1, mana: BBCCC}
  - expect: {Vampire Nighthawk: {zone: stack, mana_value: 3}, Alice: {mana: ""}, stack: 2}
---
title: A spell that is given rebound is cast again from exile, unless it is countered or a copy
rulings: [t3jyhb, nfuzkr, bwhsle, 4qxq36, d5frwv]
ability: have rebound
props: false
script:
  - {cast: Free Instant}
  - {do: Copy target spell., targets: [Free Instant]}
  - {do: Counter target spell., targets: [Free Instant]}
  - resolve
  - {cast: Free Sorcery}
  - resolve
  - expect: {Alice: {exile: 1}}
  - go_to: {turn: 3, step: draw}
  - change: {Alice: {life: 3, exile: 0, graveyard: 2}}
---
title: A card that is given unearth has haste, and is exiled even with no abilities
rulings: [luyjar, uqz7dm, uhtzgb, mdvec2]
ability: graveyard has unearth
props: false
Alice: {graveyard: [Free Artifact]}
script:
  - activate: Free Artifact
  - on_stack: {spells: 0}
  - resolve
  - expect: {Free Artifact: {has: haste}}
  - {do: Target permanent loses all abilities., targets: [Free Artifact]}
  - go_to: end
  - {do: Counter target triggered ability., targets: [Free Artifact]}
  - go_to: {turn: 3, step: upkeep}
  - {do: Destroy target permanent., targets: [Free Artifact]}
  - expect: {Free Artifact: {zone: exile}}
---
title: A spell that is given casualty is copied once, and the copy is not cast
rulings: [cuaskq, i3s6wr, vqybaj, w46f2d]
ability: instant .* has casualty
props: false
Alice: {battlefield: [$card, 2 Serra Angel]}
Bob: {battlefield: [Cast Watcher]}
script:
  - {cast: Free Instant, with: casualty}
  - {choose: [Serra Angel, Serra Angel], refused: true}
  - choose: Serra Angel
  - resolve
  - change: {Alice: {life: 2, battlefield: -1}, Bob: {poison: 1}}
---
title: A card that the card plots is cast for nothing on a later turn, with a sorcery's timing
rulings: [oswtl3, aooyzk]
ability: becomes plotted\.
props: false
Alice: {hand: [Prop 1], library: [Prop 1]}
cards: [{name: Prop 1, type: Instant, cost: "{2}", text: "Kicker {1}\nIf this spell was kicked, you get a poison counter."}]
strict: false
given: [use, resolve, {choose: yes}, {choose: Prop 1}, {expect: {Prop 1: {zone: exile}}}]
script:
  - {cast: Prop 1, from: exile, legal: no}
  - go_to: {turn: 3, step: upkeep}
  - {cast: Prop 1, from: exile, legal: no}
  - go_to: main1
  - {cast: Prop 1, from: exile, with: kicker, mana: C}
  - resolve
  - change: {Alice: {poison: 1}}
---
title: A card that is given suspend loses its counters, and is then cast with haste, and X as 0
rulings: [xshi6q, jbtr6v, fm57k4, xytvyx, oqwsbh, hcxxu3, mnypqr]
ability: it gains suspend
props: false
cards: [{name: Prop 1, type: Creature — Elf, cost: "{X}{1}", pt: 2/2}]
given: [{cast: Prop 1, x: 2}, use, resolve, {expect: {Prop 1: {zone: exile, has: suspend}}}]
script:
  - expect: {Prop 1: {zone: exile, seen_by: [Alice, Bob]}}
  - {do: Remove all time counters from target suspended card., targets: [Prop 1]}
  - {resolve: 1, mana: CCC}
  - expect: {Prop 1: {zone: stack, mana_value: 1}}
  - resolve
  - expect: {Prop 1: {has: haste}}
---
title: A spell that is given blitz has haste and draws as it dies, and a copy of the creature does neither
rulings: [7po44j, gpn27c, xyri64, v6skmj, iwm3fy]
ability: has blitz
props: false
given: [{cast: Hill Giant, with: blitz}, resolve, {cast: Free Clone}, resolve, {choose: Hill Giant}]
script:
  - expect: {Hill Giant: {has: haste}, Free Clone: {lacks: haste}}
  - attack: []
  - {do: Destroy target creature., targets: [Hill Giant]}
  - go_to: {turn: 2, step: upkeep}
  - {do: Destroy target creature., targets: [Free Clone]}
  - resolve
  - change: {Alice: {library: -1}}
