title: An exiled land needs a main phase, an empty stack and a land drop
players:
  Alice:
    battlefield: [Riku of Many Paths, 2 Mountain]
    hand: [Abrade, Island]
    library: [Forest]
  Bob: {battlefield: [Sol Ring]}
script:
  - cast: Abrade
    modes: [2]
    targets: [Sol Ring]
  - choose: {modes: [1]}
  - resolve: 1
  - expect: {Alice: {exile: {Forest: 1}}, stack: [Abrade]}
  - play: Forest
    refused: "116.2a"
  - resolve: all
  - play: Forest
    dry_run: true
  - play: Island
  - play: Forest
    refused: "305.2"
  - go_to: {turn: 2, step: main1}
  - play: Forest
    refused: "305.3"
  - go_to: {turn: 3, step: upkeep}
  - play: Forest
    refused: "116.2a"
  - go_to: {turn: 3, step: main2}
  - play: Forest
  - expect: {Alice: {exile: 0, battlefield: {Forest: 1}}}
---
title: An exiled spell is paid for and cast at its usual time
players:
  Alice:
    battlefield: [Riku of Many Paths, 2 Mountain]
    hand: [Abrade]
    library: [Goblin Piker]
  Bob: {battlefield: [Sol Ring]}
script:
  - cast: Abrade
    modes: [2]
    targets: [Sol Ring]
  - choose: {modes: [1]}
  - resolve: all
  - cast: Goblin Piker
    refused: true
  - go_to: {turn: 3, step: upkeep}
  - cast: Goblin Piker
    refused: true
  - go_to: {turn: 3, step: main1}
  - cast: Goblin Piker
  - resolve: all
  - expect: {Alice: {battlefield: {Goblin Piker: 1}, tapped: {Mountain: 2}}}
---
title: The permission outlives Riku, and ends with its player's next turn
players:
  Alice:
    battlefield: [Riku of Many Paths, 2 Mountain]
    hand: [Abrade]
    library: [Shock]
  Bob: {}
script:
  - cast: Abrade
    modes: [1]
    targets: [Riku of Many Paths]
  - choose: {modes: [1]}
  - resolve: all
  - expect: {Alice: {graveyard: {Riku of Many Paths: 1}}}
  - go_to: {turn: 3, step: end}
  - cast: Shock
    targets: [Bob]
    dry_run: true
  - go_to: {turn: 4, step: upkeep}
  - cast: Shock
    targets: [Bob]
    refused: true
  - expect: {Alice: {exile: {Shock: 1}}}
---
title: A spell has flash on a condition while it is still in hand
start: upkeep
players:
  Alice: {battlefield: [4 Plains, Chapel Geist], hand: [Supernatural Rescue]}
  Bob: {}
script:
  - {cast: Supernatural Rescue, targets: [Chapel Geist], dry_run: true}
---
title: 601.3a (1) A spell with X may be begun if some X escapes the ban
players:
  Alice: {hand: [Rolling Thunder], mana: RRRRR}
  Bob: {battlefield: [Void Winnower]}
script:
  - {cast: Rolling Thunder, targets: [Bob], x: 2, refused: "601.3"}
  - {cast: Rolling Thunder, targets: [Bob], x: 3}
  - resolve: all
  - expect: {Bob: {life: 17}}
---
title: 601.3b (1) Flash for Auras covers a card that is cast bestowed
start: upkeep
players:
  Alice: {battlefield: [Sigarda's Aid, Runeclaw Bear], hand: [Nyxborn Rollicker], mana: RR}
  Bob: {}
script:
  - {cast: Nyxborn Rollicker, targets: [], refused: true}
  - {cast: Nyxborn Rollicker, targets: [Runeclaw Bear], with: bestow}
  - resolve: all
  - expect: {Runeclaw Bear: {pt: 3/3}}
---
title: 601.3e (1) A noncreature card with morph is a creature spell when cast face down
players:
  Alice: {battlefield: [Garruk's Horde], library: [Lumithread Field], mana: WWW}
  Bob: {}
script:
  - {cast: Lumithread Field, with: morph}
  - resolve: all
  - expect: {Lumithread Field: {pt: 2/2, is: [face down]}}
---
title: 601.3e (2) Leave to cast instants from the library covers only the Adventure
players:
  Alice: {battlefield: ["Melek, Izzet Paragon"], library: [Giant Killer], mana: WWW}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {cast: Giant Killer, refused: "601.3"}
  - {cast: Chop Down, targets: [Craw Wurm]}
  - resolve: all
  - expect: {Bob: {graveyard: 1}}
---
title: 601.3e (2) Leave to cast creatures from the library covers only the creature
players:
  Alice: {battlefield: [Garruk's Horde], library: [Giant Killer], mana: WWW}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {cast: Chop Down, targets: [Craw Wurm], refused: "601.3"}
  - cast: Giant Killer
  - resolve: all
  - expect: {Giant Killer: {pt: 1/2}}
---
title: One spell is cast from each opponent's graveyard
players:
  Alice: {battlefield: [5 Wastes, 2 Island], hand: [Diluvian Primordial]}
  Bob: {graveyard: [Lightning Bolt]}
  Carol: {graveyard: [Divination]}
script:
  - cast: Diluvian Primordial
  - choose: Lightning Bolt
  - choose: Divination
  - choose: Bob
  - resolve: all
  - expect: {Alice: {hand: 2}, Bob: {life: 17, exile: 1}, Carol: {exile: 1}}
---
title: The card is free only while Intet stays
players:
  Alice:
    battlefield: [Intet, the Dreamer, 3 Wastes, Island, 2 Swamp]
    hand: [Murder]
    library: [{card: Craw Wurm, as: wurm}]
  Bob: {}
script:
  - attack: [Intet, the Dreamer]
  - choose: yes
  - go_to: main2
  - {cast: wurm, dry_run: true}
  - {cast: Murder, targets: [Intet, the Dreamer]}
  - resolve: all
  - {cast: wurm, refused: true}
---
title: An opponent's cascade can't be cast
players:
  Alice:
    battlefield: [2 Wastes, Mountain, Forest]
    hand: [Bloodbraid Elf]
    library: [Grizzly Bears]
  Bob: {battlefield: [Teferi, Time Raveler]}
script:
  - cast: Bloodbraid Elf
  - resolve: all
  - expect: {Alice: {battlefield: {Grizzly Bears: 0}, library: {Grizzly Bears: 1}}}
---
title: The exiled card is cast, but a land can't be played
players:
  Alice: {battlefield: [Ragavan, Nimble Pilferer]}
  Bob: {library: [Forest, Wastes, Lightning Bolt]}
script:
  - attack: [Ragavan, Nimble Pilferer]
  - go_to: main2
  - {play: Forest, refused: true}
  - go_to: {turn: 3, step: main1}
  - attack: [Ragavan, Nimble Pilferer]
  - go_to: {turn: 3, step: main2}
  - {cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 13}}
---
title: The card is cast once
players:
  Alice: {battlefield: [Emry, Lurker of the Loch], graveyard: [Lotus Petal]}
  Bob: {}
script:
  - {activate: Emry, Lurker of the Loch, targets: [Lotus Petal]}
  - resolve: all
  - cast: Lotus Petal
  - resolve: all
  - activate: Lotus Petal
  - {cast: Lotus Petal, refused: true}
---
title: Only two of the cards are played
players:
  Alice:
    battlefield: [3 Wastes, Mountain]
    hand: [March of Reckless Joy]
    library: [Forest, 2 Ornithopter]
  Bob: {}
script:
  - {cast: March of Reckless Joy, x: 3}
  - resolve: all
  - play: Forest
  - cast: Ornithopter
  - resolve: all
  - {cast: Ornithopter, refused: true}
---
title: Tapping three fliers lets a sorcery be cast in response
start: upkeep
players:
  Alice: {battlefield: [6 Swamp, 3 Ornithopter], hand: [Tegwyll's Scouring]}
  Bob: {}
script:
  - {cast: Tegwyll's Scouring, with: flash}
  - expect: {Alice: {tapped: 9}}
---
title: A voided card is played for nothing
players:
  Alice: {battlefield: [Dauthi Voidwalker, 2 Wastes, Swamp], hand: [Mind Rot]}
  Bob: {hand: [Craw Wurm]}
script:
  - {cast: Mind Rot, targets: [Bob]}
  - resolve: all
  - activate: Dauthi Voidwalker
  - resolve: all
  - cast: Craw Wurm
  - resolve: all
  - expect: {Craw Wurm: {controller: Alice}}
---
title: The last ability casts for free this turn
players:
  Alice:
    battlefield: [{card: Ugin, Eye of the Storms, counters: {loyalty: 11}}]
    library: [Sol Ring, Wurmcoil Engine]
  Bob: {}
script:
  - {activate: Ugin, Eye of the Storms, ability: 3}
  - resolve: all
  - cast: Wurmcoil Engine
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - {cast: Sol Ring, refused: true}
---
title: The cards are played face down from exile with any mana
players:
  Alice: {battlefield: [4 Wastes, 2 Swamp], hand: [Outrageous Robbery]}
  Bob: {library: [Grizzly Bears, Forest]}
script:
  - {cast: Outrageous Robbery, targets: [Bob], x: 2}
  - resolve: all
  - play: Forest
  - {cast: Grizzly Bears, pay: [Wastes, Wastes]}
  - resolve: all
  - expect: {Grizzly Bears: {controller: Alice}}
---
title: A permission to cast from a graveyard comes with an additional cost (601.2f)
players:
  Alice: {battlefield: [Ornithopter], graveyard: [Wickerfolk Indomitable], mana: BBBB}
  Bob: {}
script:
  - cast: Wickerfolk Indomitable
  - resolve: all
  - expect: {Alice: {life: 18, battlefield: {Wickerfolk Indomitable: 1}, graveyard: {Ornithopter: 1}}}
---
title: Only what is cast by the permission enters with the counter
players:
  Alice: {battlefield: ["Noctis, Prince of Lucis"], graveyard: [Ornithopter], hand: [Memnite]}
  Bob: {}
script:
  - cast: Ornithopter
  - resolve: all
  - cast: Memnite
  - resolve: all
  - expect: {Alice: {life: 17}, Ornithopter: {counters: {finality: 1}}, Memnite: {counters: {finality: 0}}}
---
title: A spell with X in its cost is forbidden
players:
  Alice: {battlefield: [Gaddock Teeg], hand: [Blaze, Shock], mana: RR}
  Bob: {}
script:
  - {cast: Blaze, x: 1, targets: [Bob], refused: true}
  - {cast: Shock, targets: [Bob]}
---
title: A card may be cast from exile for the turn, but a land is not cast
cards:
  - {name: Zap, cost: "{0}", type: Instant, text: Zap deals 2 damage to any target.}
  - {name: Glimpse, cost: "{0}", type: Instant, text: Exile the top two cards of your library. You may cast them this turn.}
players:
  Alice: {hand: [Glimpse], library: [Forest, Zap]}
  Bob: {}
script:
  - cast: Glimpse
  - resolve: all
  - {play: Forest, refused: true}
  - {cast: Zap, targets: [Bob], dry_run: true}
  - go_to: upkeep
  - {cast: Zap, targets: [Bob], refused: true}
---
title: As though it had flash
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Study, cost: "{0}", type: Sorcery, text: You draw a card.}
  - {name: Clock, cost: "{0}", type: Artifact, text: You may cast sorcery spells as though they had flash.}
players:
  Alice: {battlefield: [Clock], hand: [Study, Cub]}
  Bob: {}
script:
  - go_to: upkeep
  - {cast: Cub, refused: true}
  - cast: Study
  - resolve: all
  - expect: {Alice: {hand: 2}}
