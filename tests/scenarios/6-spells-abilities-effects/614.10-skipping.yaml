title: A skipped untap step is not the one that a creature waits for
players:
  Alice: {battlefield: [3 Wastes, Plains, Island], hand: [Frost Breath, Disenchant]}
  Bob: {battlefield: [Grizzly Bears, Stasis]}
script:
  - {cast: Frost Breath, targets: [Grizzly Bears]}
  - resolve: all
  - go_to: {turn: 2, step: upkeep}
  - {cast: Disenchant, targets: [Stasis]}
  - resolve: all
  - go_to: {turn: 4, step: main1}
  - expect: {Grizzly Bears: {tapped: true}}
  - go_to: {turn: 6, step: main1}
  - expect: {Grizzly Bears: {tapped: false}}
---
title: A skipped draw step has no triggers
players:
  Alice: {battlefield: [Yawgmoth's Bargain, Howling Mine]}
  Bob: {}
script:
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {hand: 0}, Bob: {hand: 2}}
---
title: An opponent's extra turn is skipped
players:
  Alice: {battlefield: [5 Island], hand: [Time Walk]}
  Bob: {battlefield: [Stranglehold]}
script:
  - cast: Time Walk
  - go_to: {turn: 2, step: main1}
  - expect: {Alice: {hand: 0}, Bob: {hand: 1}}
---
title: Each head skips a turn
players:
  Alice: {battlefield: [{card: Ral Zarek, Guest Lecturer, counters: {loyalty: 7}}]}
  Bob: {}
script:
  - {activate: Ral Zarek, Guest Lecturer, targets: [Bob], ability: 4}
  - choose: {flip: win}
  - choose: {flip: win}
  - choose: {flip: lose}
  - choose: {flip: lose}
  - choose: {flip: lose}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {hand: 2}, Bob: {hand: 0}}
  - go_to: {turn: 4, step: main1}
  - expect: {Bob: {hand: 1}}
---
title: A skipped turn may be an extra one
players:
  Alice: {battlefield: [3 Wastes, 2 Island], hand: [Time Walk, Meditate]}
  Bob: {}
script:
  - cast: Time Walk
  - resolve: all
  - cast: Meditate
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Bob: {hand: 1}, Alice: {hand: 4}}
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {hand: 5}}
---
title: Two skips of a step take two turns
players:
  Alice: {battlefield: [2 Wastes, 2 Island], hand: [2 Fatigue]}
  Bob: {}
script:
  - {cast: Fatigue, targets: [Bob]}
  - resolve: all
  - {cast: Fatigue, targets: [Bob]}
  - resolve: all
  - go_to: {turn: 4, step: main1}
  - expect: {Bob: {hand: 0}}
  - go_to: {turn: 6, step: main1}
  - expect: {Bob: {hand: 1}}
---
title: Nothing triggers in a skipped upkeep
players:
  Alice: {battlefield: [Eon Hub, Phyrexian Arena]}
  Bob: {}
script:
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {life: 20, hand: 1}}
---
title: Nothing phases in a skipped untap step
players:
  Alice: {battlefield: [Stasis, {card: Grizzly Bears, tapped: true}, Island]}
  Bob: {battlefield: [Breezekeeper]}
script:
  - go_to: {turn: 2, step: main1}
  - expect: {Bob: {battlefield: {Breezekeeper: 1}}}
  - go_to: {turn: 3, step: upkeep}
  - expect: {Grizzly Bears: {tapped: true}}
---
title: A skipped combat phase has no attack and no triggers
players:
  Alice: {battlefield: [Blinding Angel]}
  Bob: {battlefield: [Goblin Rabblemaster]}
script:
  - attack: [Blinding Angel]
  - go_to: {turn: 2, step: end}
  - expect: {Bob: {battlefield: 1}}
  - go_to: {turn: 4, step: end}
  - expect: {Alice: {life: 19}}
---
title: Only the next untap step is skipped (614.10)
players:
  Alice: {battlefield: [Avizoa, {card: Island, tapped: true}]}
  Bob: {}
script:
  - activate: Avizoa
  - go_to: {turn: 3, step: main1}
  - expect: {Island: {tapped: true}}
  - go_to: {turn: 5, step: main1}
  - expect: {Island: {tapped: false}}
---
title: Time Vault untaps as the first thing in the turn after the one that is skipped
players:
  Alice: {battlefield: [{card: Time Vault, tapped: true}]}
  Bob: {}
script:
  - go_to: {turn: 3, step: main1}
  - choose: yes
  - expect: {active: Bob, Time Vault: {tapped: false}, Alice: {hand: 0}, Bob: {hand: 2}}
---
title: Fasting gives life for a draw step
start: upkeep
players:
  Alice: {battlefield: [Fasting]}
  Bob: {}
  Carol: {}
script:
  - go_to: main1
  - choose: yes
  - expect: {Alice: {hand: 0, life: 22, battlefield: 1}}
