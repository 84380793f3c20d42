title: A negative result counts as 0, unless a size or a life total is doubled or set
cards:
  - {name: Weak, cost: "{0}", type: Creature — Rat, pt: 1/5}
  - {name: Sap, cost: "{0}", type: Instant, text: "Target creature gets -3/-0 until end of turn."}
  - {name: Feed, cost: "{0}", type: Instant, text: "You gain life equal to target creature's power."}
  - {name: Swell, cost: "{0}", type: Instant, text: "Double target creature's power until end of turn."}
  - {name: Mirror, cost: "{0}", type: Instant, text: "Your life total becomes equal to target creature's power."}
players:
  Alice: {battlefield: [Weak, Platinum Angel], hand: [Sap, Feed, Swell, Mirror]}
  Bob: {}
script:
  - {cast: Sap, targets: [Weak]}
  - resolve: all
  - {cast: Feed, targets: [Weak]}
  - resolve: all
  - expect: {Alice: {life: 20}}
  - {cast: Swell, targets: [Weak]}
  - resolve: all
  - expect: {Weak: {pt: -4/5}}
  - {cast: Mirror, targets: [Weak]}
  - resolve: all
  - expect: {Alice: {life: -4}}
---
title: Any number may be none
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Cull, cost: "{0}", type: Sorcery, text: "Sacrifice any number of creatures. You gain 1 life."}
players:
  Alice: {battlefield: [2 Cub], hand: [Cull]}
  Bob: {}
script:
  - cast: Cull
  - choose: []
  - resolve: all
  - expect: {Alice: {battlefield: 2, life: 21}}
---
title: A number that can't be determined is 0
cards:
  - {name: Sage, cost: "{0}", type: Creature — Elf, pt: "*/3", text: "Sage's power is equal to the greatest power among Zombies you control."}
  - {name: Delve, cost: "{0}", type: Sorcery, text: "Exile the top card of your library. You gain life equal to that card's mana value plus 1."}
players:
  Alice: {battlefield: [Sage], hand: [Delve], filler: none}
  Bob: {}
script:
  - cast: Delve
  - resolve: all
  - expect: {Sage: {pt: 0/3}, Alice: {life: 21}}
