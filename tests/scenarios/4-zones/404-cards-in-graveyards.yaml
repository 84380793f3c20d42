title: Death Spark needs a creature card directly above it
start: upkeep
players:
  Alice: {battlefield: [2 Mountain], graveyard: [Death Spark, Shock, Death Spark, Grizzly Bears]}
  Bob: {}
script:
  - expect: {stack: 1}
  - resolve: all
  - choose: yes
  - expect: {Alice: {hand: {Death Spark: 1}, graveyard: {Death Spark: 1}}}
---
title: Nether Shadow counts only the creature cards above it
start: upkeep
players:
  Alice: {graveyard: [Grizzly Bears, Nether Shadow, 2 Grizzly Bears, Shock]}
  Bob: {}
script:
  - expect: {stack: 0}
---
title: Spinning Darkness exiles the top three black cards, and can't be cast with two
players:
  Alice: {hand: [2 Spinning Darkness], graveyard: [Duress, Duress, Dark Ritual, Shock, 2 Dark Ritual]}
  Bob: {battlefield: [2 Grizzly Bears]}
script:
  - {cast: Spinning Darkness, with: alternative, targets: [Grizzly Bears]}
  - expect: {Alice: {exile: {Dark Ritual: 3}, graveyard: {Duress: 2, Shock: 1}}}
  - {cast: Spinning Darkness, with: alternative, targets: [Grizzly Bears], refused: true}
---
title: Phyrexian Furnace exiles the bottom card, and Shallow Grave returns the top creature card
players:
  Alice: {battlefield: [Phyrexian Furnace, 2 Swamp], hand: [Shallow Grave], graveyard: [Opt, Hill Giant, Grizzly Bears, Shock]}
  Bob: {graveyard: [Duress]}
script:
  - {activate: Phyrexian Furnace, ability: 1, targets: [Alice]}
  - cast: Shallow Grave
  - resolve: all
  - expect: {Alice: {exile: 1, graveyard: {Opt: 0, Hill Giant: 1}}, Grizzly Bears: {has: haste}, Bob: {graveyard: 1}}
---
title: Fraying Sanity counts the enchanted player's cards, whoever's turn it is
players:
  Alice: {battlefield: [3 Island, 2 Mountain], hand: [Fraying Sanity, 2 Shock]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Fraying Sanity, targets: [Bob], pay: [Island, Island, Island]}
  - resolve: all
  - {cast: Shock, targets: [Grizzly Bears]}
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {Bob: {graveyard: 2}}
---
title: Crawling Sensation triggers only for the turn's first land cards
players:
  Alice: {battlefield: [Crawling Sensation, 2 Island], hand: [2 Tome Scour]}
  Bob: {}
script:
  - {cast: Tome Scour, targets: [Alice]}
  - resolve: all
  - {cast: Tome Scour, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {battlefield: {Insect: 1}}}
---
title: Night Soil can't take one card from each of two graveyards
players:
  Alice: {battlefield: [Night Soil, Forest], graveyard: [Grizzly Bears]}
  Bob: {graveyard: [Hill Giant]}
script:
  - {activate: Night Soil, refused: true}
---
title: Jötun Grunt is paid for from a different graveyard for each age counter
start: upkeep
players:
  Alice: {battlefield: [{card: Jötun Grunt, counters: {age: 1}}], graveyard: [2 Shock]}
  Bob: {graveyard: [2 Opt]}
script:
  - resolve: all
  - choose: yes
  - expect: {Alice: {graveyard: 0, battlefield: {Jötun Grunt: 1}}, Bob: {graveyard: 0}}
---
title: King Narfi's Betrayal may pass over a graveyard
players:
  Alice: {battlefield: [2 Island, Swamp], hand: [King Narfi's Betrayal], graveyard: [Grizzly Bears]}
  Bob: {graveyard: [Hill Giant]}
script:
  - cast: King Narfi's Betrayal
  - resolve: all
  - choose: []
  - expect: {Alice: {exile: 0}, Bob: {exile: {Hill Giant: 1}}}
---
title: Tasigur's card is an opponent's choice
players:
  Alice: {battlefield: ["Tasigur, the Golden Fang", 4 Forest], graveyard: [Shock, Opt]}
  Bob: {}
script:
  - activate: Tasigur, the Golden Fang
  - resolve: all
  - {choose: Opt, by: Bob}
  - expect: {Alice: {hand: {Opt: 1, Shock: 0}}}
---
title: Bringer of the Last Gift doesn't return what it had sacrificed
players:
  Alice: {battlefield: [8 Swamp, Grizzly Bears], hand: [Bringer of the Last Gift]}
  Bob: {battlefield: [Hill Giant], graveyard: [Serra Angel]}
script:
  - cast: Bringer of the Last Gift
  - resolve: all
  - expect: {Alice: {graveyard: {Grizzly Bears: 1}}, Bob: {battlefield: {Serra Angel: 1, Hill Giant: 0}}}
---
title: Come Back Wrong doesn't return an animated land, which is no creature card
players:
  Alice: {battlefield: [6 Swamp], hand: [2 Come Back Wrong]}
  Bob: {battlefield: [Mutavault, Wastes, Hill Giant]}
script:
  - {cast: Come Back Wrong, targets: [Hill Giant]}
  - {activate: Mutavault, ability: 2, by: Bob, pay: [Wastes]}
  - resolve: all
  - {cast: Come Back Wrong, targets: [Mutavault]}
  - resolve: all
  - expect: {Bob: {graveyard: {Mutavault: 1}}, Hill Giant: {controller: Alice}}
  - go_to: end
  - resolve: all
  - expect: {Bob: {graveyard: 2}}
---
title: Kogla and Yidaro is shuffled away only from the graveyard
players:
  Alice: {battlefield: [2 Forest, 2 Mountain], hand: [Kogla and Yidaro]}
  Bob: {battlefield: [Rest in Peace]}
script:
  - {activate: Kogla and Yidaro, targets: []}
  - resolve: all
  - expect: {Alice: {exile: {Kogla and Yidaro: 1}, hand: 1}}
---
title: Yidaro stays on the fourth cycling
players:
  Alice: {battlefield: [8 Mountain], hand: ["4 Yidaro, Wandering Monster"]}
  Bob: {}
script:
  - repeat: 3
    do:
      - activate: Yidaro, Wandering Monster
      - resolve: all
  - expect: {Alice: {battlefield: 8, graveyard: 0}}
  - activate: Yidaro, Wandering Monster
  - resolve: all
  - expect: {Alice: {battlefield: 9}}
---
title: Kotis sees a creature that was cast from a graveyard, which doesn't pay for itself
players:
  Alice: {battlefield: ["Kotis, Sibsig Champion", 2 Forest], graveyard: [Grizzly Bears, 3 Shock]}
  Bob: {}
script:
  - cast: Grizzly Bears
  - resolve: all
  - expect: {"Kotis, Sibsig Champion": {counters: {+1/+1: 2}}, Alice: {exile: {Shock: 3}}}
---
title: Jackdaw Savior returns a cheaper creature card when it dies
players:
  Alice: {battlefield: [Jackdaw Savior, Viscera Seer], graveyard: [Hill Giant, Grizzly Bears]}
  Bob: {}
script:
  - activate: Viscera Seer
  - choose: Jackdaw Savior
  - resolve: all
  - expect: {Alice: {battlefield: {Grizzly Bears: 1, Hill Giant: 0}}}
---
title: Quakebringer works from the graveyard only with a Giant
start: upkeep
players:
  Alice: {battlefield: [Hill Giant], graveyard: [Quakebringer]}
  Bob: {graveyard: [Quakebringer]}
script:
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Alice: {life: 20}, Bob: {life: 18}}
---
title: Dragonlord Kolaghan looks in the caster's graveyard
players:
  Alice: {battlefield: [2 Forest, Plains], hand: [Grizzly Bears, Savannah Lions], graveyard: [Grizzly Bears]}
  Bob: {battlefield: [Dragonlord Kolaghan], graveyard: [Savannah Lions]}
script:
  - cast: Savannah Lions
  - resolve: all
  - expect: {Alice: {life: 20}}
  - cast: Grizzly Bears
  - resolve: all
  - expect: {Alice: {life: 10}}
---
title: Coram plays one land and casts one spell of those milled this turn
players:
  Alice: {battlefield: ["Coram, the Undertaker", Island, 3 Mountain], hand: [Tome Scour], graveyard: [Lightning Bolt]}
  Bob: {library: [2 Shock, Forest]}
script:
  - {cast: Tome Scour, targets: [Bob]}
  - resolve: all
  - {cast: Lightning Bolt, targets: [Bob], refused: true}
  - play: Forest
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - {cast: Shock, targets: [Bob], refused: true}
---
title: Osseous Sticktwister spares an opponent who discarded
players:
  Alice: {battlefield: [Osseous Sticktwister], graveyard: [Shock, Duress, Forest, Grizzly Bears]}
  Bob: {hand: [Forest]}
  Carol: {}
script:
  - go_to: end
  - resolve: all
  - {choose: yes, by: Bob}
  - expect: {Bob: {life: 20, hand: 0}, Carol: {life: 18}}
---
title: Sidisi returns a card whose mana value is one more
players:
  Alice: {battlefield: ["Sidisi, Regent of the Mire", Savannah Lions], graveyard: [Hill Giant, Grizzly Bears]}
  Bob: {}
script:
  - {activate: "Sidisi, Regent of the Mire", x: 3, targets: [Hill Giant], refused: true}
  - {activate: "Sidisi, Regent of the Mire", x: 1, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {battlefield: {Grizzly Bears: 1}}}
---
title: Traveling Plague comes back for the controller of the creature that left
players:
  Alice: {battlefield: [Mountain, Hill Giant, {card: Traveling Plague, attached_to: Grizzly Bears}], hand: [Shock]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Traveling Plague: {controller: Bob, attached_to: Hill Giant}}
---
title: Gale casts a sorcery for an instant, and exiles it
players:
  Alice: {battlefield: ["Gale, Waterdeep Prodigy", 2 Mountain], hand: [Shock], graveyard: [Lightning Bolt, Lava Spike]}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {exile: {Lava Spike: 1}, graveyard: {Lightning Bolt: 1}}}
---
title: Winter makes the opponents' hands smaller
players:
  Alice: {hand: [5 Forest]}
  Bob: {battlefield: ["Winter, Misanthropic Guide"], graveyard: [Shock, Duress, Forest, Grizzly Bears]}
script:
  - go_to: {turn: 2, step: upkeep}
  - expect: {Alice: {hand: 3}}
---
title: Ghostly Dancers returns an enchantment when there is no door to unlock
players:
  Alice: {battlefield: [{card: Ghostly Dancers, entering: true}], graveyard: [Pacifism]}
  Bob: {}
script:
  - resolve: all
  - expect: {Alice: {hand: {Pacifism: 1}}}
---
title: The Fugitive Doctor gives flashback for a stated cost
players:
  Alice: {battlefield: [The Fugitive Doctor, {token: Clue}, 2 Mountain, 2 Forest], graveyard: [Shock]}
  Bob: {}
script:
  - attack: [The Fugitive Doctor]
  - resolve: all
  - {cast: Shock, with: flashback, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {exile: {Shock: 1}, tapped: 5}}
---
title: Bösium Strip casts whichever card is now on top
players:
  Alice: {battlefield: [Bösium Strip, 5 Mountain], graveyard: [Lightning Bolt, Shock]}
  Bob: {}
script:
  - activate: Bösium Strip
  - resolve: all
  - {cast: Lightning Bolt, targets: [Bob], refused: true}
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - {cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 15}, Alice: {exile: 2}}
---
title: Vengevine returns for the second creature spell
players:
  Alice: {hand: [2 Ornithopter, Lotus Petal], graveyard: [Vengevine]}
  Bob: {}
script:
  - cast: Ornithopter
  - resolve: all
  - cast: Lotus Petal
  - resolve: all
  - expect: {Alice: {graveyard: 1}}
  - cast: Ornithopter
  - resolve: all
  - expect: {Alice: {battlefield: {Vengevine: 1}}}
---
title: Pitchstone Wall returns the discarded card, and not itself
players:
  Alice: {battlefield: [Pitchstone Wall, Wild Mongrel], hand: [Shock]}
  Bob: {}
script:
  - activate: Wild Mongrel
  - resolve: all
  - expect: {Alice: {hand: {Shock: 1}, graveyard: {Pitchstone Wall: 1}}}
