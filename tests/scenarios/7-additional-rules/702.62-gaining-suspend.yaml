title: A creature spell countered by Delay is cast three upkeeps later, with haste
players:
  Alice: {hand: [Grizzly Bears], mana: GG}
  Bob: {hand: [Delay], mana: UU}
script:
  - cast: Grizzly Bears
  - {cast: Delay, by: Bob, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {zone: exile, counters: {time: 3}}}
  - go_to: {turn: 5, step: main1}
  - expect: {Grizzly Bears: {zone: exile, counters: {time: 1}}}
  - go_to: {turn: 7, step: main1}
  - expect: {Grizzly Bears: {controller: Alice, has: [haste], lacks: [suspend]}}
---
title: A spell cast with flashback gets its time counters from Delay all the same
players:
  Alice: {graveyard: [Think Twice], mana: UUU}
  Bob: {hand: [Delay], mana: UU}
script:
  - {cast: Think Twice, with: flashback}
  - {cast: Delay, by: Bob, targets: [Think Twice]}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {Think Twice: {zone: exile, counters: {time: 2}}}
---
title: Delay gives no second suspend to a card that has it
players:
  Alice: {hand: [Rift Bolt], mana: RRR}
  Bob: {hand: [Delay], mana: UU}
script:
  - {cast: Rift Bolt, targets: [Bob]}
  - {cast: Delay, by: Bob, targets: [Rift Bolt]}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {Rift Bolt: {zone: exile, counters: {time: 2}}}
---
title: Delay does nothing to a spell that can't be countered
players:
  Alice: {hand: [Carnage Tyrant], mana: GGGGGG}
  Bob: {hand: [Delay], mana: UU}
script:
  - cast: Carnage Tyrant
  - {cast: Delay, by: Bob, targets: [Carnage Tyrant]}
  - resolve: all
  - expect: {Carnage Tyrant: {controller: Alice, lacks: [suspend]}, Alice: {exile: 0}}
