title: 614.1 A replacement from a spell covers what comes later, and ends with its duration
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Slay, cost: "{0}", type: Instant,
     text: "Destroy target permanent."}
  - {name: Ashen Day, cost: "{0}", type: Instant,
     text: "If a creature would die this turn, exile it instead."}
players:
  Alice: {hand: [Ashen Day, 2 Ox, 2 Slay]}
  Bob: {}
script:
  - cast: Ashen Day
  - resolve: all
  - cast: Ox
  - resolve: all
  - cast: Ox
  - resolve: all
  - {cast: Slay, targets: [Ox]}
  - resolve: all
  - go_to: {turn: 2, step: upkeep}
  - {cast: Slay, targets: [Ox]}
  - resolve: all
  - expect: {Alice: {exile: {Ox: 1}, graveyard: {Ox: 1}}}
---
title: 614.1d Entering tapped is no becoming tapped, and uses no stack
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
players:
  Alice: {hand: [Ox]}
  Bob: {battlefield: [Kismet]}
script:
  - cast: Ox
  - resolve: 1
  - expect: {stack: 0, Ox: {tapped: true}}
---
title: 614.1e What happens as a permanent is turned face up is done before it can die
players:
  Alice: {battlefield: [{card: Hooded Hydra, face_down: true}], mana: GGGGG}
  Bob: {}
script:
  - special: Hooded Hydra
  - expect: {stack: 0, Hooded Hydra: {pt: 5/5}}
---
title: 614.7a No damage is not increased
players:
  Alice: {battlefield: ["Torbran, Thane of Red Fell"], hand: [Blaze], mana: R}
  Bob: {}
script:
  - {cast: Blaze, x: 0, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 20}}
---
title: 614.8 Regeneration clears damage and ends the attack, and damage still triggers
cards:
  - {name: Zap, cost: "{0}", type: Instant,
     text: "Zap deals 2 damage to any target."}
  - {name: Hardy Troll, cost: "{0}", type: Creature — Troll, pt: "2/2",
     text: "{0}: Regenerate this creature.\nWhenever this creature is dealt damage, you gain 1 life."}
players:
  Alice: {battlefield: [Hardy Troll], hand: [Zap]}
  Bob: {}
script:
  - attack: [Hardy Troll]
  - activate: Hardy Troll
  - resolve: all
  - {cast: Zap, targets: [Hardy Troll]}
  - resolve: all
  - expect: {Hardy Troll: {damage: 0, is_not: attacking}, Alice: {life: 21}}
---
title: 614.9 Damage is not redirected to a creature that has gone
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Slay, cost: "{0}", type: Instant,
     text: "Destroy target permanent."}
  - {name: Zap, cost: "{0}", type: Instant,
     text: "Zap deals 2 damage to any target."}
  - {name: Scapegoat Rite, cost: "{0}", type: Instant,
     text: "All damage that would be dealt to you this turn is dealt to target creature instead."}
players:
  Alice: {battlefield: [Ox], hand: [Scapegoat Rite, 2 Zap, Slay]}
  Bob: {}
script:
  - {cast: Scapegoat Rite, targets: [Ox]}
  - resolve: all
  - {cast: Zap, targets: [Alice]}
  - resolve: all
  - expect: {Ox: {damage: 2}}
  - {cast: Slay, targets: [Ox]}
  - resolve: all
  - {cast: Zap, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {life: 18}}
---
title: 614.10 A step that has begun is not skipped, so the next one is
start: draw
cards:
  - {name: Lazy Day, cost: "{0}", type: Instant,
     text: "You skip your next draw step."}
players:
  Alice: {hand: [Lazy Day]}
  Bob: {}
  Carol: {}
script:
  - cast: Lazy Day
  - resolve: all
  - expect: {step: draw, Alice: {hand: 1}}
  - go_to: {turn: 4, step: main1}
  - expect: {Alice: {hand: 1}}
---
title: 614.11 A draw from an empty library is replaced
cards:
  - {name: Peek, cost: "{0}", type: Instant,
     text: "Draw a card."}
players:
  Alice: {battlefield: [Laboratory Maniac], hand: [Peek], filler: none}
  Bob: {}
script:
  - cast: Peek
  - resolve: all
  - expect: {winner: Alice}
---
title: 614.11a A replaced draw is finished before the next, which can dredge what it milled
players:
  Alice: {graveyard: [Stinkweed Imp], library: [Golgari Thug], hand: [Divination], mana: UUU}
  Bob: {}
script:
  - cast: Divination
  - choose: yes
  - choose: yes
  - resolve: all
  - expect: {Alice: {hand: {Stinkweed Imp: 1, Golgari Thug: 1}}}
---
title: 614.11b What is drawn in place of the card is not revealed and discarded
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
players:
  Alice: {battlefield: [Sindbad, Thought Reflection], library: [Ox, Grizzly Bears]}
  Bob: {}
script:
  - activate: Sindbad
  - resolve: all
  - expect: {Alice: {hand: 2, graveyard: 0}}
---
title: 614.12a A choice on entering can't be of what enters at the same time
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Rally, cost: "{0}", type: Sorcery,
     text: "Return all permanent cards from your graveyard to the battlefield."}
players:
  Alice: {graveyard: [Ox, Clone], hand: [Rally]}
  Bob: {}
script:
  - cast: Rally
  - resolve: all
  - expect: {Alice: {battlefield: 1, graveyard: {Clone: 1}}}
---
title: 614.12b Two lands that enter together can't both be paid for with three life
cards:
  - {name: Rally, cost: "{0}", type: Sorcery,
     text: "Return all permanent cards from your graveyard to the battlefield."}
players:
  Alice: {life: 3, graveyard: [Steam Vents, Blood Crypt], hand: [Rally]}
  Bob: {}
script:
  - cast: Rally
  - choose: yes
  - {choose: yes, refused: true}
  - resolve: all
  - expect: {Alice: {life: 1, tapped: 1}}
---
title: 614.15 A spell's own replacement comes before a doubler
players:
  Alice: {battlefield: [Furnace of Rath], hand: [Burst Lightning], mana: RRRRR}
  Bob: {}
script:
  - {cast: Burst Lightning, with: kicker, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 12}}
---
title: 614.16 Counters from a prevention effect are doubled, though the damage was no effect
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
players:
  Alice: {battlefield: [Doubling Season, Vigor, Grizzly Bears]}
  Bob: {battlefield: [Ox]}
script:
  - attack: [Grizzly Bears]
  - {block: {Ox: Grizzly Bears}}
  - go_to: main2
  - expect: {Grizzly Bears: {pt: 6/6}}
---
title: 614.17a A ban on gaining life leaves alone what was gained before
cards:
  - {name: Fountain, cost: "{0}", type: Artifact,
     text: "{0}: You gain 1 life."}
  - {name: Drought of Souls, cost: "{0}", type: Instant,
     text: "Players can't gain life this turn."}
players:
  Alice: {battlefield: [Fountain], hand: [Drought of Souls]}
  Bob: {}
script:
  - activate: Fountain
  - resolve: all
  - cast: Drought of Souls
  - resolve: all
  - activate: Fountain
  - resolve: all
  - expect: {Alice: {life: 21}}
---
title: 614.17b A cost of putting a counter can't be chosen while counters can't be put
cards:
  - {name: Slay, cost: "{0}", type: Instant,
     text: "Destroy target permanent."}
players:
  Alice: {battlefield: [{card: Devoted Druid, tapped: true}, Solemnity], hand: [Slay]}
  Bob: {}
script:
  - {activate: Devoted Druid, ability: 2, refused: true}
  - {cast: Slay, targets: [Solemnity]}
  - resolve: all
  - {activate: Devoted Druid, ability: 2}
---
title: 614.17c Life that can't be gained is not lost instead
cards:
  - {name: Fountain, cost: "{0}", type: Artifact,
     text: "{0}: You gain 1 life."}
players:
  Alice: {battlefield: [Fountain, Leyline of Punishment]}
  Bob: {battlefield: [Tainted Remedy]}
script:
  - activate: Fountain
  - resolve: all
  - expect: {Alice: {life: 20}}
---
title: 614.17d A creature that would be a land on the battlefield can't enter while lands can't
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Land Ban, cost: "{0}", type: Enchantment,
     text: "Lands can't enter the battlefield."}
players:
  Alice: {battlefield: ["Ashaya, Soul of the Wild", Land Ban], hand: [Ox]}
  Bob: {}
script:
  - cast: Ox
  - resolve: all
  - expect: {Alice: {graveyard: {Ox: 1}}}
---
title: 616.1d At night a card enters with its back face up before other effects look at it
daytime: night
cards:
  - {name: Human Toll, cost: "{0}", type: Enchantment,
     text: "Humans enter tapped."}
players:
  Alice: {hand: [Tavern Ruffian], mana: RRRR, battlefield: [Human Toll]}
  Bob: {}
script:
  - cast: Tavern Ruffian
  - resolve: all
  - expect: {Tavern Smasher: {tapped: false}}
