title: Day and night look at an extra turn too
players:
  Alice: {battlefield: [Tavern Ruffian, Wastes, Island], hand: [Time Walk]}
  Bob: {}
script:
  - cast: Time Walk
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {daytime: day}
  - go_to: {turn: 3, step: main1}
  - expect: {daytime: night}
---
title: A one-faced copy of a daybound permanent stays as it is
players:
  Alice: {battlefield: [3 Wastes, Island], hand: [{card: Clone, as: twin}]}
  Bob: {battlefield: [Tavern Ruffian]}
script:
  - cast: Clone
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {daytime: night, twin: {pt: 2/5}}
---
title: A token copy made at night follows the day
daytime: night
players:
  Alice: {battlefield: [Tavern Smasher, Wastes, 3 Island], hand: [Cackling Counterpart, Opt]}
  Bob: {}
script:
  - {cast: Cackling Counterpart, targets: [Tavern Smasher]}
  - resolve: all
  - cast: Opt
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Alice: {battlefield: {Tavern Ruffian: 2}}}
---
title: A face-down daybound card that turns up at night transforms
daytime: night
players:
  Alice:
    battlefield: [4 Wastes, Plains, Mountain]
    hand: [Soul Summons]
    library: [{card: Tavern Ruffian, as: wolf}]
  Bob: {}
script:
  - cast: Soul Summons
  - resolve: all
  - special: wolf
  - expect: {wolf: {pt: 6/5}}
---
title: A daybound card put in at night enters transformed
daytime: night
players:
  Alice: {battlefield: [3 Wastes, Swamp], hand: [Zombify], graveyard: [Tavern Ruffian]}
  Bob: {}
script:
  - {cast: Zombify, targets: [Tavern Ruffian]}
  - resolve: all
  - expect: {Tavern Smasher: {pt: 6/5}}
---
title: Day begins with a daybound permanent, and only the active player's spells count
players:
  Alice: {battlefield: [3 Wastes, 3 Mountain], hand: [Tavern Ruffian, 2 Shock]}
  Bob: {battlefield: [2 Island], hand: [2 Opt]}
script:
  - expect: {daytime: neither}
  - cast: Tavern Ruffian
  - resolve: all
  - expect: {daytime: day}
  - go_to: {turn: 2, step: main1}
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - go_to: {turn: 3, step: upkeep}
  - expect: {daytime: night, Tavern Smasher: {pt: 6/5}}
  - go_to: {turn: 4, step: main1}
  - {cast: Opt, by: Bob}
  - resolve: all
  - {cast: Opt, by: Bob}
  - resolve: all
  - go_to: {turn: 5, step: upkeep}
  - expect: {daytime: day, Tavern Ruffian: {pt: 2/5}}
---
title: At night a daybound spell is its front face, and enters as its back
daytime: night
players:
  Alice: {battlefield: [3 Wastes, Mountain], hand: [Tavern Ruffian]}
  Bob: {}
script:
  - cast: Tavern Ruffian
  - expect: {Tavern Ruffian: {zone: stack, pt: 2/5}}
  - resolve: all
  - expect: {Tavern Smasher: {mana_value: 4}}
  - go_to: {turn: 2, step: main1}
  - expect: {daytime: night}
---
title: An effect can make it night, and it stays so with no werewolf about
players:
  Alice: {battlefield: [3 Wastes, Mountain], hand: [Into the Night]}
  Bob: {}
script:
  - cast: Into the Night
  - resolve: all
  - expect: {daytime: night}
  - go_to: {turn: 3, step: main1}
  - expect: {daytime: night}
---
title: A daybound permanent that phases in at night transforms
players:
  Alice: {battlefield: [Tavern Ruffian, Wastes, Island], hand: [Reality Ripple]}
  Bob: {}
script:
  - {cast: Reality Ripple, targets: [Tavern Ruffian]}
  - resolve: all
  - go_to: {turn: 3, step: upkeep}
  - expect: {daytime: night, Tavern Smasher: {pt: 6/5}}
---
title: A nightbound permanent that phases in by day transforms
daytime: night
players:
  Alice: {battlefield: [Tavern Smasher, Wastes, 2 Island], hand: [Reality Ripple, Opt]}
  Bob: {battlefield: [Island], hand: [Opt]}
script:
  - {cast: Reality Ripple, targets: [Tavern Smasher]}
  - resolve: all
  - cast: Opt
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {daytime: day}
  - {cast: Opt, by: Bob}
  - resolve: all
  - go_to: {turn: 3, step: upkeep}
  - expect: {Tavern Ruffian: {pt: 2/5}}
---
title: A departed player's missing turn is not one with no spells
players:
  Alice: {battlefield: [Tavern Ruffian, Mountain], hand: [Lightning Bolt]}
  Bob: {life: 3}
  Carol: {}
script:
  - {cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {daytime: day}
---
title: It becomes day as it enters, if it is neither day nor night (731.1)
players:
  Alice: {hand: [Firmament Sage], mana: UUUU}
  Bob: {}
script:
  - cast: Firmament Sage
  - resolve: all
  - expect: {daytime: day, Alice: {hand: 0}}
---
title: Neither stays neither, and the first night is not day becoming night
cards:
  - name: Daybreak
    cost: "{0}"
    type: Instant
    text: It becomes day.
  - name: Sky Clock
    cost: "{0}"
    type: Artifact
    text: Whenever day becomes night or night becomes day, you gain 1 life.
  - name: Nightfall
    cost: "{0}"
    type: Instant
    text: It becomes night.
players:
  Alice: {battlefield: [Sky Clock], hand: [Nightfall, Daybreak]}
  Bob: {}
script:
  - go_to: {turn: 3, step: main1}
  - expect: {daytime: neither}
  - cast: Nightfall
  - resolve: all
  - expect: {Alice: {life: 20}}
  - cast: Daybreak
  - resolve: all
  - expect: {Alice: {life: 21}}
