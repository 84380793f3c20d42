title: Rebound works once, and not for a spell whose target has gone
players:
  Alice: {battlefield: [4 Wastes, 2 Mountain], hand: [2 Staggershock]}
  Bob: {battlefield: [Grizzly Bears, Island], hand: [Unsummon]}
script:
  - {cast: Staggershock, targets: [Bob]}
  - resolve: all
  - {cast: Staggershock, targets: [Grizzly Bears]}
  - {cast: Unsummon, targets: [Grizzly Bears], by: Bob}
  - resolve: all
  - expect: {Alice: {exile: 1, graveyard: 1}}
  - go_to: {turn: 3, step: upkeep}
  - choose: Bob
  - resolve: all
  - expect: {Bob: {life: 16}, Alice: {graveyard: 2}}
---
title: An instant from the hand rebounds
players:
  Alice: {battlefield: [Ojer Pakpatiq, Deepest Epoch, Mountain], hand: [Shock]}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - go_to: {turn: 3, step: upkeep}
  - choose: Bob
  - resolve: all
  - expect: {Bob: {life: 16}, Alice: {graveyard: 1}}
---
title: Spells rebound only after he has attacked
players:
  Alice: {battlefield: [Taigam, Ojutai Master, 2 Mountain], hand: [2 Shock]}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - attack: [Taigam, Ojutai Master]
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {graveyard: 1, exile: 1}}
---
title: Rebound may be applied before another replacement
players:
  Alice: {battlefield: [Rest in Peace, 2 Wastes, Mountain], hand: [Staggershock]}
  Bob: {}
script:
  - {cast: Staggershock, targets: [Bob]}
  - resolve: all
  - go_to: {turn: 3, step: upkeep}
  - choose: Bob
  - resolve: all
  - expect: {Bob: {life: 16}}
---
title: Rebound twice casts once more, and pays a cost increase
cards:
  - {name: Echo Sip, cost: "{0}", type: Instant, text: "Rebound, rebound\nYou gain 1 life."}
players:
  Alice: {battlefield: [Sphere of Resistance, 2 Wastes], hand: [Echo Sip]}
  Bob: {}
script:
  - cast: Echo Sip
  - resolve: all
  - go_to: {turn: 3, step: upkeep}
  - expect: {stack: 1}
  - resolve: all
  - expect: {Alice: {life: 22, tapped: 1, graveyard: 1}}
---
title: The controller chooses between rebound and buyback
players:
  Alice: {battlefield: [Cast Through Time], hand: [Whispers of the Muse], mana: UUUUUUUUUUUU}
  Bob: {}
script:
  - {cast: Whispers of the Muse, with: buyback}
  - choose: no
  - resolve: all
  - {cast: Whispers of the Muse, with: buyback}
  - choose: yes
  - resolve: all
  - expect: {Alice: {exile: 1, hand: 2}}
---
title: With another effect that would exile it, the player chooses whether rebound applies
players:
  Alice: {battlefield: [3 Mountain], hand: [Staggershock]}
  Bob: {battlefield: [Leyline of the Void]}
script:
  - {cast: Staggershock, targets: [Bob]}
  - resolve: all
  - choose: no
  - go_to: {turn: 3, step: upkeep}
  - expect: {stack: 0, Alice: {exile: 1}}
