title: Cultural Exchange trades as many creatures each way, and no more than the second player has
players:
  Alice: {hand: [Cultural Exchange], mana: UUUUUU, battlefield: [Grizzly Bears, Memnite]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: "Cultural Exchange", targets: [Alice, Bob]}
  - {choose: [Grizzly Bears, Memnite], refused: true}
  - choose: [Memnite]
  - resolve: all
  - expect: {Memnite: {controller: Bob}, Hill Giant: {controller: Alice}, Grizzly Bears: {controller: Alice}}
---
title: Juxtapose exchanges creatures and then artifacts, so an artifact creature may come back
players:
  Alice: {hand: [Juxtapose], mana: UUUU, battlefield: [Juggernaut, Grizzly Bears, Sol Ring]}
  Bob: {battlefield: [Hill Giant, Giant Spider]}
script:
  - {cast: "Juxtapose", targets: [Bob]}
  - {choose: Giant Spider, by: Bob}
  - resolve: all
  - expect: {Juggernaut: {controller: Alice}, Giant Spider: {controller: Alice}, Sol Ring: {controller: Bob}, Hill Giant: {controller: Bob}}
---
title: Loxodon Peacekeeper goes to whichever of the lowest its controller picks
start: upkeep
players:
  Alice: {battlefield: [Loxodon Peacekeeper]}
  Bob: {life: 5}
  Cara: {life: 5}
script:
  - choose: Cara
  - resolve: all
  - expect: {Loxodon Peacekeeper: {controller: Cara}}
---
title: Order of Succession passes creatures round at once, and skips a neighbor who has none
players:
  Alice: {hand: [Order of Succession], mana: UUUU, battlefield: [Memnite]}
  Bob: {}
  Cara: {battlefield: [Hill Giant, Grizzly Bears]}
script:
  - cast: Order of Succession
  - choose: {option: right}
  - choose: Grizzly Bears
  - resolve: all
  - expect: {Grizzly Bears: {controller: Alice}, Memnite: {controller: Bob}, Hill Giant: {controller: Cara}}
---
title: Inniaz has its controller choose what each player takes from their right
players:
  Alice: {battlefield: ["Inniaz, the Gale Force", Ornithopter, Storm Crow, Sol Ring]}
  Bob: {battlefield: [Hill Giant]}
  Cara: {battlefield: [Grizzly Bears, Memnite]}
script:
  - attack: {"Inniaz, the Gale Force": Bob, Ornithopter: Bob, Storm Crow: Bob}
  - choose: Memnite
  - choose: Sol Ring
  - resolve: all
  - expect: {Memnite: {controller: Alice}, Sol Ring: {controller: Bob}, Hill Giant: {controller: Cara}, Grizzly Bears: {controller: Cara}}
---
title: Nihiloor takes a creature for each that it taps, and drains for each stolen attacker
players:
  Alice: {hand: [Nihiloor], mana: WUBBB, battlefield: [Hill Giant, Memnite]}
  Bob: {battlefield: [Grizzly Bears, Craw Wurm]}
  Cara: {battlefield: [Llanowar Elves]}
script:
  - cast: Nihiloor
  - choose: Hill Giant
  - choose: Memnite
  - resolve: all
  - expect: {Grizzly Bears: {controller: Alice}, Llanowar Elves: {controller: Alice}, Craw Wurm: {controller: Bob}, Hill Giant: {tapped: true}}
  - go_to: {turn: 4, step: main1}
  - attack: {Grizzly Bears: Cara, Llanowar Elves: Cara}
  - resolve: all
  - expect: {Alice: {life: 24}, Bob: {life: 18}, Cara: {life: 18}}
---
title: Vislor Turlough is goaded while the opponent has it
players:
  Alice: {hand: [Vislor Turlough], mana: BBBB}
  Bob: {}
  Cara: {}
script:
  - cast: Vislor Turlough
  - choose: yes
  - choose: Bob
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - {attack: {Vislor Turlough: Alice}, refused: true}
  - attack: {Vislor Turlough: Cara}
---
title: Infernal Denizen with one Swamp lets an opponent take a creature
start: upkeep
players:
  Alice: {battlefield: [Infernal Denizen, Swamp, Grizzly Bears]}
  Bob: {}
script:
  - {choose: Grizzly Bears, by: Bob}
  - resolve: all
  - expect: {Grizzly Bears: {controller: Bob}, Infernal Denizen: {tapped: true}}
---
title: Any opponent may pay to stop Scarwood Bandits
players:
  Alice: {battlefield: [Scarwood Bandits], mana: GGG}
  Bob: {battlefield: [Memnite]}
  Cara: {battlefield: [2 Island]}
script:
  - {activate: Scarwood Bandits, targets: [Memnite]}
  - {choose: yes, by: Cara}
  - resolve: all
  - expect: {Memnite: {controller: Bob}}
---
title: Turf War gives the attacker one contested land, untapped
players:
  Alice: {battlefield: [Turf War, Grizzly Bears]}
  Bob: {battlefield: [Island, {card: Swamp, tapped: true, counters: {contested: 1}}]}
script:
  - attack: [Grizzly Bears]
  - go_to: main2
  - expect: {Swamp: {controller: Alice, tapped: false}, Island: {controller: Bob}}
---
title: Might Makes Right does not trigger on a tie
players:
  Alice: {battlefield: [Might Makes Right, Hill Giant]}
  Bob: {battlefield: [Centaur Courser]}
script:
  - go_to: begin_combat
  - expect: {stack: 0}
---
title: Peer Pressure needs more of the type than each other player
players:
  Alice: {hand: [2 Peer Pressure], mana: UUUUUUUU, battlefield: [2 Grizzly Bears, Llanowar Elves]}
  Bob: {battlefield: [Runeclaw Bear, Elvish Mystic]}
script:
  - cast: Peer Pressure
  - choose: Elf
  - resolve: all
  - cast: Peer Pressure
  - choose: Bear
  - resolve: all
  - expect: {Runeclaw Bear: {controller: Alice}, Elvish Mystic: {controller: Bob}}
---
title: Blim counts what each player controls but does not own
players:
  Alice: {battlefield: ["Blim, Comedic Genius", Sol Ring], hand: [Island]}
  Bob: {hand: [2 Swamp]}
script:
  - attack: ["Blim, Comedic Genius"]
  - choose: Sol Ring
  - go_to: main2
  - expect: {Alice: {life: 20, hand: 1}, Bob: {life: 15, hand: 1}}
---
title: Goblin Festival changes hands only on a lost flip
players:
  Alice: {battlefield: [Goblin Festival], mana: RRRR}
  Bob: {}
script:
  - {activate: Goblin Festival, targets: [Bob]}
  - choose: {flip: win}
  - resolve: all
  - expect: {Goblin Festival: {controller: Alice}}
  - {activate: Goblin Festival, targets: [Bob]}
  - choose: {flip: lose}
  - resolve: all
  - expect: {Goblin Festival: {controller: Bob}}
---
title: Chaos Lord stays while the number of permanents is odd
start: upkeep
players:
  Alice: {battlefield: [Chaos Lord, 2 Island]}
  Bob: {}
script:
  - resolve: all
  - expect: {Chaos Lord: {controller: Alice}}
---
title: Soul Ransom's controller sacrifices it and draws
players:
  Alice: {battlefield: [{card: Soul Ransom, attached_to: Grizzly Bears}]}
  Bob: {battlefield: [Grizzly Bears], hand: [2 Island]}
script:
  - {activate: Soul Ransom, by: Bob}
  - resolve: all
  - expect: {Grizzly Bears: {controller: Bob}, Alice: {hand: 2}, Bob: {hand: 0}}
---
title: Gauntlets of Chaos destroys the Auras on what is exchanged
players:
  Alice: {battlefield: [Gauntlets of Chaos, Memnite], mana: CCCCC}
  Bob: {battlefield: [Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}]}
script:
  - {activate: Gauntlets of Chaos, targets: [Memnite, Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {controller: Alice, pt: 2/2}}
---
title: Secret of Bloodbending controls a player in their combat phase, and not after it
cards: [{name: Herald, cost: "{0}", type: Enchantment, text: "At the beginning of combat on your turn, you may gain 1 life.\nAt the beginning of your end step, you may gain 10 life."}]
strict: false
players:
  Alice: {hand: [Secret of Bloodbending], mana: UUUU}
  Bob: {battlefield: [Herald]}
script:
  - {cast: "Secret of Bloodbending", targets: [Bob]}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - go_to: {turn: 3, step: upkeep}
  - choose: no
  - choose: no
  - expect: {Bob: {life: 30}}
---
title: Debt of Loyalty takes a creature only when its shield is used, and for good
players:
  Alice: {hand: [Debt of Loyalty, Shock], mana: WWWR}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Debt of Loyalty, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {controller: Bob}}
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {controller: Alice, tapped: true}}
  - go_to: {turn: 4, step: upkeep}
  - expect: {Grizzly Bears: {controller: Alice}}
