title: 607.1 The second ability finds only what the first exiled, on that very object
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Double Jailer, cost: "{0}", type: Artifact,
     text: "{0}: Exile target creature.\n{1}: Return all cards exiled with this artifact to the battlefield under their owners' control."}
players:
  Alice: {battlefield: [{card: Double Jailer, as: First}, {card: Double Jailer, as: Second}], mana: C}
  Bob: {battlefield: [Ox, Grizzly Bears]}
script:
  - {activate: First, targets: [Ox]}
  - {activate: Second, targets: [Grizzly Bears]}
  - resolve: all
  - {activate: First, ability: 2}
  - resolve: all
  - expect: {Bob: {battlefield: {Ox: 1}, exile: {Grizzly Bears: 1}}}
---
title: 607.1a An ability that an object grants itself is linked as if printed
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Slay, cost: "{0}", type: Instant,
     text: "Destroy target permanent."}
  - {name: Shy Jailer, cost: "{0}", type: Artifact,
     text: "As long as you control a Forest, this artifact has \"{0}: Exile target creature.\"\nWhen this artifact leaves the battlefield, return the exiled cards to the battlefield under their owners' control."}
players:
  Alice: {battlefield: [Shy Jailer, Forest], hand: [Slay]}
  Bob: {battlefield: [Ox]}
script:
  - {activate: Shy Jailer, targets: [Ox]}
  - resolve: all
  - expect: {Bob: {battlefield: 0}}
  - {cast: Slay, targets: [Shy Jailer]}
  - resolve: all
  - expect: {Bob: {battlefield: 1}}
---
title: 607.2b A replacement's exiled cards are its own, and no other effect's
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Slay, cost: "{0}", type: Instant,
     text: "Destroy target permanent."}
  - {name: Reaper Urn, cost: "{0}", type: Artifact,
     text: "If a creature an opponent controls would die, exile it instead.\n{0}: Put all cards exiled with this artifact onto the battlefield under your control."}
players:
  Alice: {battlefield: [Reaper Urn], hand: [Slay, Swords to Plowshares], mana: W}
  Bob: {battlefield: [Ox, Grizzly Bears]}
script:
  - {cast: Slay, targets: [Ox]}
  - {cast: Swords to Plowshares, targets: [Grizzly Bears]}
  - resolve: all
  - activate: Reaper Urn
  - resolve: all
  - expect: {Alice: {battlefield: {Ox: 1, Grizzly Bears: 0}}}
---
title: 607.2f Each Siege has only the ability of the word chosen for it
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
players:
  Alice: {hand: [2 Palace Siege], mana: BBBBBBBBBB, graveyard: [Ox]}
  Bob: {}
script:
  - cast: Palace Siege
  - choose: {option: Dragons}
  - resolve: all
  - cast: Palace Siege
  - choose: {option: Khans}
  - resolve: all
  - go_to: {turn: 3, step: upkeep}
  - expect: {stack: 2}
  - resolve: all
  - expect: {Bob: {life: 18}, Alice: {hand: {Ox: 1}}}
---
title: 607.2k A champion brings back only the creature that it exiled
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Slay, cost: "{0}", type: Instant,
     text: "Destroy target permanent."}
players:
  Alice: {battlefield: [Ox, Grizzly Bears], hand: [{card: Changeling Hero}, Changeling Titan, Slay], mana: WWWWWGGGGG}
  Bob: {}
script:
  - {cast: Changeling Hero}
  - choose: Ox
  - resolve: all
  - cast: Changeling Titan
  - choose: Grizzly Bears
  - resolve: all
  - {cast: Slay, targets: [Changeling Hero]}
  - resolve: all
  - expect: {Alice: {battlefield: {Ox: 1}, exile: {Grizzly Bears: 1}}}
---
title: 607.2q A permanent finds the cards that were exiled to cast it
cards:
  - {name: Slay, cost: "{0}", type: Instant,
     text: "Destroy target permanent."}
  - {name: Hoarding Drake, cost: "{0}", type: Creature — Drake, pt: "1/1",
     text: "As an additional cost to cast this spell, exile a card from your graveyard.\nWhen this creature dies, return all cards exiled with it to their owners' hands."}
players:
  Alice: {hand: [Hoarding Drake, Slay], graveyard: [Forest], exile: [Island]}
  Bob: {}
script:
  - cast: Hoarding Drake
  - resolve: all
  - {cast: Slay, targets: [Hoarding Drake]}
  - resolve: all
  - expect: {Alice: {hand: {Forest: 1, Island: 0}}}
---
title: 607.3 With two cards exiled, the amounts are added up
cards:
  - {name: Gulper, cost: "{0}", type: Creature — Beast, pt: "3/3",
     text: "When this creature enters, exile target creature.\nThis creature gets +X/+0, where X is the exiled card's mana value."}
players:
  Alice: {battlefield: [Panharmonicon], hand: [Gulper]}
  Bob: {battlefield: [Hill Giant, Grizzly Bears]}
script:
  - cast: Gulper
  - choose: [Hill Giant]
  - choose: [Grizzly Bears]
  - resolve: all
  - expect: {Gulper: {pt: 9/3}}
---
title: 607.3 With two cards exiled, a token is made of each
players:
  Alice: {battlefield: [Panharmonicon], hand: [Prototype Portal, Ornithopter, Memnite], mana: CCCC}
  Bob: {}
script:
  - cast: Prototype Portal
  - resolve: all
  - activate: Prototype Portal
  - resolve: all
  - expect: {Alice: {battlefield: {Ornithopter: 1, Memnite: 1}}}
---
title: 607.1b The faces of a transforming card are linked
players:
  Alice: {battlefield: ["Jacob Hauken, Inspector"], library: [Hill Giant], exile: [Grizzly Bears], mana: UUUUUU}
  Bob: {}
script:
  - {activate: "Jacob Hauken, Inspector"}
  - choose: yes
  - resolve: all
  - {cast: Grizzly Bears, refused: true}
  - cast: Hill Giant
  - expect: {stack: [Hill Giant]}
---
title: 607.1c An ability that exiles and counts is linked to itself
cards:
  - {name: Greedy Vault, cost: "{0}", type: Artifact,
     text: "{0}: Exile the top card of your library. You gain 1 life for each card exiled with this artifact."}
players:
  Alice: {battlefield: [Greedy Vault], exile: [Forest]}
  Bob: {}
script:
  - activate: Greedy Vault
  - resolve: all
  - activate: Greedy Vault
  - resolve: all
  - expect: {Alice: {life: 23}}
---
title: Each permanent remembers the life that was paid as it entered
players:
  Alice: {battlefield: [12 Swamp], hand: [Phyrexian Processor, Minion of the Wastes], mana: BB}
  Bob: {}
script:
  - cast: Phyrexian Processor
  - resolve: all
  - choose: 5
  - cast: Minion of the Wastes
  - resolve: all
  - choose: 3
  - activate: Phyrexian Processor
  - resolve: all
  - expect: {Alice: {life: 12}, Phyrexian Minion Token: {pt: 5/5}, Minion of the Wastes: {pt: 3/3}}
---
title: A permanent remembers the life that was paid as it was cast
cards:
  - {name: Tithe, cost: "{0}", type: Artifact,
     text: "As an additional cost to cast this spell, pay X life.\n{T}: Target opponent loses life equal to the life paid as this artifact was cast."}
players:
  Alice: {hand: [Tithe]}
  Bob: {}
script:
  - {cast: Tithe, x: 4}
  - resolve: all
  - {activate: Tithe, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {life: 16}, Bob: {life: 16}}
---
title: Jeweled Amulet gives back the type of mana that was noted for it
players:
  Alice: {battlefield: [Jeweled Amulet, Forest, Island]}
  Bob: {}
script:
  - {activate: Jeweled Amulet, pay: [Island]}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - {activate: Jeweled Amulet, ability: 2}
  - expect: {Alice: {mana: U}}
