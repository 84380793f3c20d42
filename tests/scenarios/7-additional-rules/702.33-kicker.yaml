title: Multikicker is not copied with the creature
players:
  Alice: {battlefield: [6 Wastes, Island, 3 Forest], hand: [Gnarlid Pack, {card: Clone, as: twin}]}
  Bob: {}
script:
  - {cast: Gnarlid Pack, with: [multikicker, multikicker]}
  - resolve: all
  - cast: Clone
  - resolve: all
  - expect: {Gnarlid Pack: {counters: {+1/+1: 2}}, twin: {counters: {+1/+1: 0}}}
---
title: Each of two kickers has its own trigger
players:
  Alice: {battlefield: [2 Wastes, Plains, Forest], hand: [Thornscape Battlemage]}
  Bob: {battlefield: [Sol Ring]}
script:
  - cast: Thornscape Battlemage
  - choose: no
  - choose: yes
  - resolve: all
  - expect: {Bob: {life: 20, graveyard: 1}}
---
title: Multikicker is a kicker, and two kickers kick a spell twice
cards:
  - {name: Fan, cost: "{0}", type: Creature — Beast, pt: 1/1,
     text: "Whenever you cast a kicked spell, you gain 1 life."}
  - {name: Twice Shod, cost: "{0}", type: Creature — Beast, pt: 1/1,
     text: "Kicker {W} and/or {U}\nThis creature enters with a +1/+1 counter on it for each time it was kicked."}
players:
  Alice: {battlefield: [Fan], mana: GGGGWU, hand: [Twice Shod, Gnarlid Pack]}
  Bob: {}
script:
  - cast: Twice Shod
  - choose: yes
  - choose: yes
  - resolve: all
  - {cast: Gnarlid Pack, with: multikicker}
  - resolve: all
  - expect: {Twice Shod: {pt: 3/3}, Alice: {life: 22}}
---
title: A target that belongs to an optional cost is chosen only if that is paid
cards:
  - {name: Boot Dart, cost: "{0}", type: Instant,
     text: "Kicker {0}\nYou gain 1 life. If this spell was kicked, destroy target creature."}
  - {name: Deal Dart, cost: "{0}", type: Instant,
     text: "Bargain\nYou gain 1 life. If this spell was bargained, destroy target creature."}
  - {name: Gift Dart, cost: "{0}", type: Instant,
     text: "Gift a card\nYou gain 1 life. If the gift was promised, destroy target creature."}
  - {name: Team Dart, cost: "{0}", type: Instant,
     text: "Teamwork 1\nYou gain 1 life. If this spell was cast using teamwork, destroy target creature."}
players:
  Alice: {battlefield: [Sol Ring, Deadly Insect], hand: [2 Boot Dart, 2 Deal Dart, 2 Gift Dart, 2 Team Dart]}
  Bob: {battlefield: [4 Grizzly Bears]}
script:
  - {cast: Boot Dart, targets: []}
  - {cast: Deal Dart, targets: []}
  - {cast: Gift Dart, targets: []}
  - {cast: Team Dart, targets: []}
  - resolve: all
  - expect: {Alice: {life: 24}, Bob: {graveyard: 0}}
  - {cast: Boot Dart, targets: [Grizzly Bears], with: kicker}
  - resolve: all
  - {cast: Deal Dart, targets: [Grizzly Bears], with: bargain}
  - resolve: all
  - {cast: Gift Dart, targets: [Grizzly Bears], with: gift}
  - resolve: all
  - {cast: Team Dart, targets: [Grizzly Bears], with: teamwork}
  - resolve: all
  - expect: {Bob: {graveyard: 4}}
---
title: A creature that enters as a copy was not kicked by the copier's own kicker
cards:
  - {name: Booted Mimic, cost: "{0}", type: Creature — Shapeshifter, pt: 0/0,
     text: "Kicker {0}\nYou may have this creature enter as a copy of any creature on the battlefield."}
players:
  Alice: {battlefield: [Kavu Titan], hand: [{card: Booted Mimic, as: mimic}]}
  Bob: {}
script:
  - {cast: mimic, with: kicker}
  - resolve: all
  - expect: {mimic: {pt: 2/2}}
