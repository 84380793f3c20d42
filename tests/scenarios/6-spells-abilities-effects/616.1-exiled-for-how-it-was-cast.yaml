title: Another effect may be applied before a permission's "exile it instead"
players:
  Alice: {mana: UUR, hand: [Mission Briefing], graveyard: [Lightning Bolt]}
  Bob: {battlefield: [Dauthi Voidwalker]}
script:
  - cast: Mission Briefing
  - resolve: all
  - {cast: Lightning Bolt, targets: [Bob]}
  - choose: {order: [Dauthi Voidwalker]}
  - resolve: all
  - expect: {Lightning Bolt: {zone: exile, counters: {void: 1}}}
---
title: A permission's "exile it instead" may be applied before buyback
players:
  Alice: {mana: UUUUUUUU, hand: [Mission Briefing], graveyard: [Whispers of the Muse]}
  Bob: {}
script:
  - cast: Mission Briefing
  - resolve: all
  - {cast: Whispers of the Muse, with: buyback}
  - choose: no
  - resolve: all
  - expect: {Alice: {exile: {Whispers of the Muse: 1}}}
---
title: Flashback's exile comes before or after another effect, as its caster likes
players:
  Alice: {battlefield: [3 Island], mana: RRRRR, graveyard: [Think Twice, Firebolt]}
  Bob: {battlefield: [Dauthi Voidwalker]}
script:
  - {cast: Firebolt, with: flashback, targets: [Bob]}
  - choose: {order: [Firebolt]}
  - resolve: all
  - {cast: Think Twice, with: flashback}
  - choose: {order: [Dauthi Voidwalker]}
  - resolve: all
  - expect: {Firebolt: {zone: exile, counters: {void: 0}}}
  - expect: {Think Twice: {zone: exile, counters: {void: 1}}}
