title: A Defiler whose color word is changed asks life of other spells, and takes nothing off
players:
  Alice: {battlefield: [Defiler of Vigor, Island, Plains], hand: [Sleight of Mind, 2 Savannah Lions]}
  Bob: {}
script:
  - {cast: Sleight of Mind, targets: [Defiler of Vigor]}
  - {choose: {option: green}}
  - {choose: {option: white}}
  - resolve: all
  - {cast: Savannah Lions}
  - resolve: all
  - expect: {Defiler of Vigor: {pt: 7/7}}
  - {cast: Savannah Lions, refused: true}
---
title: A cost that comes to name one land type twice takes two such lands
players:
  Alice: {battlefield: [Island, 2 Forest, Swamp, Bog Hermit], hand: [Magical Hack]}
  Bob: {}
cards:
  - {name: Bog Hermit, cost: "{0}", type: Creature — Human, pt: 1/1,
     text: "Sacrifice a Swamp and a Forest: You gain 3 life."}
script:
  - {cast: Magical Hack, targets: [Bog Hermit]}
  - {choose: {option: Swamp}}
  - {choose: {option: Forest}}
  - resolve: all
  - {activate: Bog Hermit}
  - resolve: all
  - expect: {Alice: {life: 23, graveyard: {Forest: 2, Swamp: 0}}}
---
title: A legend that is called by a creature type keeps its name when that type is changed
players:
  Alice: {battlefield: ["Wolverine, Best There Is", Island], hand: [Artificial Evolution]}
  Bob: {}
script:
  - {cast: Artificial Evolution, targets: ["Wolverine, Best There Is"]}
  - {choose: {option: Wolverine}}
  - {choose: {option: Ouphe}}
  - resolve: all
  - attack: ["Wolverine, Best There Is"]
  - go_to: main2
  - expect: {Bob: {life: 16}}
---
title: A Pilot that saddles another type as though stronger no longer does so for a Mount
players:
  Alice: {battlefield: [Dynamite Diver, Tall Ouphe, Old Nag, Island], hand: [Artificial Evolution]}
  Bob: {}
cards:
  - {name: Old Nag, cost: "{0}", type: Creature — Horse Mount, pt: 0/1, text: "Saddle 3"}
  - {name: Tall Ouphe, cost: "{0}", type: Creature — Ouphe, pt: 0/1, text: "Saddle 3"}
script:
  - {activate: Old Nag, dry_run: true}
  - {activate: Tall Ouphe, refused: true}
  - {cast: Artificial Evolution, targets: [Dynamite Diver]}
  - {choose: {option: Mount}}
  - {choose: {option: Ouphe}}
  - resolve: all
  - {activate: Old Nag, refused: true}
  - {activate: Tall Ouphe}
---
title: An exhaust ability that was used while a word of it was changed stays used afterwards
players:
  Alice: {battlefield: [Stampeding Scurryfoot, Island, 8 Forest], hand: [Whim of Volrath]}
  Bob: {}
script:
  - {cast: Whim of Volrath, targets: [Stampeding Scurryfoot]}
  - {choose: {option: green}}
  - {choose: {option: blue}}
  - resolve: all
  - {activate: Stampeding Scurryfoot}
  - resolve: all
  - expect: {Elephant: {colors: U}}
  - go_to: {turn: 3, step: main1}
  - {activate: Stampeding Scurryfoot, refused: true}
---
title: A granted ability that was used this turn stays used when its Aura's text changes
players:
  Alice: {battlefield: [Grizzly Bears, {card: Seed Pouch, attached_to: Grizzly Bears}, Island], hand: [Sleight of Mind]}
  Bob: {}
cards:
  - {name: Seed Pouch, cost: "{0}", type: Enchantment — Aura,
     text: "Enchant creature\nEnchanted creature has \"{0}: Create a 1/1 green Saproling creature token. Activate only once each turn.\""}
script:
  - {activate: Grizzly Bears}
  - resolve: all
  - {cast: Sleight of Mind, targets: [Seed Pouch]}
  - {choose: {option: green}}
  - {choose: {option: blue}}
  - resolve: all
  - {activate: Grizzly Bears, refused: true}
