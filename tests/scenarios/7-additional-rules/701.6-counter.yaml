title: A loyalty ability is countered, its cost paid
players:
  Alice: {battlefield: [Jace Beleren]}
  Bob: {battlefield: [Wastes, Forest], hand: [Verdant Command]}
script:
  - {activate: Jace Beleren, ability: 1}
  - {cast: Verdant Command, targets: [Jace Beleren, Bob], modes: [2, 4], by: Bob}
  - resolve: all
  - expect: {Alice: {hand: 0}, Jace Beleren: {counters: {loyalty: 5}}}
---
title: A spell that can't be countered gives no loot
players:
  Alice: {battlefield: [Baral, Chief of Compliance, 4 Island], hand: [2 Counterspell]}
  Bob: {battlefield: [Swamp, Mountain, Forest], hand: [Shock, Abrupt Decay]}
script:
  - {cast: Shock, targets: [Alice], by: Bob}
  - {cast: Counterspell, targets: [Shock]}
  - choose: Wastes
  - resolve: all
  - expect: {Alice: {library: 39}}
  - {cast: Abrupt Decay, targets: [Baral, Chief of Compliance], by: Bob}
  - {cast: Counterspell, targets: [Abrupt Decay]}
  - resolve: all
  - expect: {Alice: {library: 39}}
---
title: Only a countered spell is exiled
players:
  Alice: {battlefield: [Plains, Island], hand: [No More Lies]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Shock, targets: [Alice], by: Bob}
  - {cast: No More Lies, targets: [Shock]}
  - resolve: all
  - expect: {Bob: {exile: 1}}
---
title: A countered spell goes on top of its library, or to the bottom
players:
  Alice: {hand: [Shock, Opt], mana: RU, library: [Wastes], filler: none}
  Bob: {hand: [Memory Lapse, Spell Crumple], mana: UUUUU}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: Memory Lapse, by: Bob, targets: [Shock]}
  - resolve: all
  - cast: Opt
  - {cast: Spell Crumple, by: Bob, targets: [Opt]}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {hand: {Shock: 1}, library: 2, graveyard: 0}, Bob: {life: 20}}
---
title: A spell that can't be countered is still a target
cards:
  - {name: Deny, cost: "{0}", type: Instant, text: Counter target spell or ability.}
  - {name: Sure, cost: "{0}", type: Sorcery, text: "This spell can't be countered.\nYou gain 2 life."}
players:
  Alice: {hand: [Sure, Deny]}
  Bob: {}
script:
  - cast: Sure
  - {cast: Deny, targets: [Deny], refused: true}
  - {cast: Deny, targets: [Sure]}
  - resolve: all
  - expect: {Alice: {life: 22}}
