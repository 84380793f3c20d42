title: Vision Charm turns one land type into another
players:
  Alice: {hand: [Vision Charm], mana: U}
  Bob: {battlefield: [Forest, Island]}
script:
  - {cast: Vision Charm, modes: [2]}
  - choose: Forest
  - choose: Swamp
  - resolve: all
  - expect: {Forest: {is: [Swamp], is_not: [Forest]}, Island: {is_not: [Swamp]}}
---
title: Giant Slug has landwalk for the turn of the next upkeep
players:
  Alice: {battlefield: [Giant Slug], mana: CCCCC}
  Bob: {}
script:
  - activate: Giant Slug
  - resolve: all
  - expect: {Giant Slug: {lacks: [islandwalk]}}
  - go_to: {turn: 3, step: main1}
  - choose: Island
  - expect: {Giant Slug: {has: [islandwalk]}}
  - go_to: {turn: 4, step: upkeep}
  - expect: {Giant Slug: {lacks: [islandwalk]}}
---
title: Teferi's Realm phases out the nontoken permanents of one kind
start: upkeep
players:
  Alice: {battlefield: [Teferi's Realm, Grizzly Bears, Sol Ring, {token: 1/1 blue Bird creature}]}
  Bob: {}
script:
  - choose: {option: creature}
  - resolve: all
  - expect: {Alice: {battlefield: {Grizzly Bears: 0, Bird: 1, Sol Ring: 1}}}
---
title: Tunnel Vision buries nothing unless it finds the card
players:
  Alice: {hand: [2 Tunnel Vision], mana: UUUUUUUUUUUU}
  Bob: {library: [2 Island, Shock]}
script:
  - {cast: "Tunnel Vision", targets: [Bob]}
  - choose: Shock
  - resolve: all
  - expect: {Bob: {graveyard: 2, library: {Shock: 1}}}
  - {cast: "Tunnel Vision", targets: [Bob]}
  - choose: Opt
  - resolve: all
  - expect: {Bob: {graveyard: 2}}
---
title: Medomai's Prophecy draws for the first spell of the name only
players:
  Alice: {hand: [Medomai's Prophecy, 2 Memnite], mana: UU}
  Bob: {}
script:
  - cast: Medomai's Prophecy
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - choose: Memnite
  - resolve: all
  - go_to: {turn: 5, step: main1}
  - resolve: all
  - cast: Memnite
  - resolve: all
  - cast: Memnite
  - resolve: all
  - expect: {Alice: {hand: 4}}
---
title: Day of the Moon goads by every name chosen so far
players:
  Alice: {hand: [Day of the Moon], mana: RRR}
  Bob: {battlefield: [Grizzly Bears, Hill Giant, Memnite]}
script:
  - cast: Day of the Moon
  - choose: Grizzly Bears
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - choose: Hill Giant
  - resolve: all
  - go_to: {turn: 4, step: main2}
  - expect: {Alice: {life: 13}}
---
title: Conjurer's Ban stops a land of the chosen name
players:
  Alice: {hand: [Conjurer's Ban], mana: WB}
  Bob: {hand: [Island, Swamp]}
script:
  - cast: Conjurer's Ban
  - choose: Island
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - {play: Island, by: Bob, refused: true}
  - {play: Swamp, by: Bob}
---
title: Alpine Moon leaves a land only the ability that it gives
players:
  Alice: {hand: [Alpine Moon], mana: R}
  Bob: {battlefield: [Tundra]}
script:
  - cast: Alpine Moon
  - choose: Tundra
  - resolve: all
  - expect: {Tundra: {is_not: [Island], could_produce: WUBRG}}
---
title: Mindblaze needs the exact number
players:
  Alice: {hand: [2 Mindblaze], mana: RRRRRRRRRRRR}
  Bob: {library: [2 Shock]}
script:
  - {cast: "Mindblaze", targets: [Bob]}
  - choose: Shock
  - choose: 1
  - resolve: all
  - expect: {Bob: {life: 20}}
  - {cast: "Mindblaze", targets: [Bob]}
  - choose: Shock
  - choose: 2
  - resolve: all
  - expect: {Bob: {life: 12}}
---
title: Scrying Glass draws for the exact number of a color
players:
  Alice: {battlefield: [Scrying Glass], mana: CCC}
  Bob: {hand: [2 Shock, Opt]}
script:
  - {activate: Scrying Glass, targets: [Bob]}
  - choose: 2
  - choose: red
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: A Killer Among Us rewards only a token of the secret type
players:
  Alice: {hand: [A Killer Among Us], mana: GGGGG}
  Bob: {}
script:
  - cast: A Killer Among Us
  - choose: Merfolk
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - attack: [Merfolk, Goblin]
  - {activate: A Killer Among Us, targets: [Merfolk]}
  - resolve: all
  - expect: {Merfolk: {pt: 4/4, has: [deathtouch]}}
---
title: A Killer Among Us does nothing for a token of another type
players:
  Alice: {hand: [A Killer Among Us], mana: GGGGG}
  Bob: {}
script:
  - cast: A Killer Among Us
  - choose: Merfolk
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - attack: [Goblin]
  - {activate: A Killer Among Us, targets: [Goblin]}
  - resolve: all
  - expect: {Goblin: {pt: 1/1}}
---
title: Koh has the abilities of the card that it last chose
players:
  Alice: {hand: ["Koh, the Face Stealer", Shock, Memnite, Ornithopter], mana: BBBBBBR}
  Bob: {battlefield: [Soul Warden, Shivan Dragon, Prodigal Pyromancer]}
script:
  - {cast: "Koh, the Face Stealer"}
  - choose: Shivan Dragon
  - resolve: all
  - {cast: "Shock", targets: [Soul Warden]}
  - resolve: all
  - {activate: "Koh, the Face Stealer", ability: 1}
  - choose: Soul Warden
  - resolve: all
  - cast: Memnite
  - resolve: all
  - expect: {Alice: {life: 20}}
  - {activate: "Koh, the Face Stealer", ability: 1}
  - choose: Shivan Dragon
  - resolve: all
  - cast: Ornithopter
  - resolve: all
  - expect: {Alice: {life: 19}, "Koh, the Face Stealer": {lacks: [flying]}}
  - {activate: "Koh, the Face Stealer", ability: 2, refused: "118.3"}
---
title: Guided Passage takes a different card for each kind
players:
  Alice: {hand: [Guided Passage], mana: URG, library: [Dryad Arbor, Island, Shock, Opt], filler: none}
  Bob: {}
script:
  - cast: Guided Passage
  - {choose: Opt, by: Bob}
  - resolve: all
  - expect: {Alice: {hand: {Dryad Arbor: 1, Island: 1, Opt: 1}, library: 1}}
---
title: Selective Adaptation chooses a card for one of its keywords only
players:
  Alice: {hand: [Selective Adaptation], mana: GGGGGG, library: [Serra Angel, Ornithopter, Typhoid Rats, Shock]}
  Bob: {}
script:
  - cast: Selective Adaptation
  - choose: Ornithopter
  - choose: Typhoid Rats
  - choose: Serra Angel
  - choose: Serra Angel
  - resolve: all
  - expect: {Alice: {battlefield: {Serra Angel: 1}, hand: 2, graveyard: 5}}
---
title: Stronghold Gambit brings every creature that ties for the least
players:
  Alice: {hand: [Stronghold Gambit, Grizzly Bears], mana: RR}
  Bob: {hand: [Runeclaw Bear]}
  Cara: {hand: [Shock]}
script:
  - cast: Stronghold Gambit
  - resolve: all
  - expect: {Grizzly Bears: {controller: Alice}, Runeclaw Bear: {controller: Bob}, Cara: {hand: 1}}
---
title: Raiding Party spares two Plains for each creature tapped
players:
  Alice: {battlefield: [Raiding Party, Ironclaw Orcs]}
  Bob: {battlefield: [Savannah Lions, 3 Plains]}
script:
  - activate: Raiding Party
  - resolve: all
  - expect: {Bob: {battlefield: {Plains: 2}}, Savannah Lions: {tapped: true}}
---
title: Equipoise counts creatures after the artifacts have gone
start: upkeep
players:
  Alice: {battlefield: [Equipoise, Hill Giant, Island]}
  Bob: {battlefield: [3 Swamp, Memnite, Grizzly Bears]}
script:
  - choose: Bob
  - resolve: all
  - expect: {Bob: {battlefield: {Swamp: 1, Memnite: 0, Grizzly Bears: 1}}}
---
title: Regna's Sanction taps all but one of each foe's creatures
players:
  Alice: {hand: [Regna's Sanction], mana: WWWW, battlefield: [Memnite]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - cast: Regna's Sanction
  - choose: {option: friend}
  - choose: {option: foe}
  - {choose: Hill Giant, by: Bob}
  - resolve: all
  - expect: {Memnite: {pt: 2/2}, Grizzly Bears: {tapped: true}, Hill Giant: {tapped: false}}
---
title: Stand or Fall lets only each player's chosen pile block
players:
  Alice: {battlefield: [Stand or Fall, Memnite]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - attack: [Memnite]
  - choose: [Grizzly Bears]
  - {choose: {option: second}, by: Bob}
  - {block: {Grizzly Bears: Memnite}, refused: true}
  - block: {Hill Giant: Memnite}
---
title: Bend or Break destroys the pile that an opponent picks, and taps the other
players:
  Alice: {hand: [Bend or Break], mana: RRRR, battlefield: [Island, Swamp]}
  Bob: {battlefield: [Forest, Plains]}
script:
  - cast: Bend or Break
  - choose: [Island]
  - {choose: [Forest], by: Bob}
  - {choose: {option: second}, by: Bob}
  - choose: {option: first}
  - resolve: all
  - expect: {Island: {tapped: true}, Plains: {tapped: true}, anyone: {graveyard: {Swamp: 1, Forest: 1}}}
---
title: Triumph of Saint Katherine stays in the graveyard if the library is too small
players:
  Alice: {hand: [Murder], mana: BBB, battlefield: [Triumph of Saint Katherine], library: [5 Island], filler: none}
  Bob: {}
script:
  - {cast: "Murder", targets: [Triumph of Saint Katherine]}
  - resolve: all
  - expect: {Alice: {graveyard: 2, library: 5}}
---
title: Triumph of Saint Katherine goes among the top seven cards
players:
  Alice: {hand: [Murder], mana: BBB, battlefield: [Triumph of Saint Katherine], library: [6 Island], filler: none}
  Bob: {}
script:
  - {cast: "Murder", targets: [Triumph of Saint Katherine]}
  - resolve: all
  - expect: {Alice: {graveyard: 1, library: 7, exile: 0}}
---
title: The Brothers' War sets two players on each other
start: draw
players:
  Alice: {battlefield: [{card: The Brothers' War, counters: {lore: 1}}]}
  Bob: {battlefield: [Grizzly Bears]}
  Cara: {battlefield: [Hill Giant]}
script:
  - go_to: main1
  - choose: [Bob, Cara]
  - resolve: all
  - go_to: {turn: 4, step: upkeep}
  - expect: {Alice: {life: 20}, Bob: {life: 17}, Cara: {life: 18}}
---
title: Zevlor copies a spell for each other opponent
players:
  Alice: {battlefield: ["Zevlor, Elturel Exile"], hand: [Shock], mana: RRR}
  Bob: {battlefield: [Grizzly Bears]}
  Cara: {battlefield: [Memnite]}
script:
  - activate: "Zevlor, Elturel Exile"
  - resolve: all
  - {cast: "Shock", targets: [Grizzly Bears]}
  - choose: Memnite
  - resolve: all
  - expect: {anyone: {graveyard: {Memnite: 1, Grizzly Bears: 1}}, Bob: {life: 20}}
---
title: Turtles Forever finds four names or none
players:
  Alice: {hand: [Turtles Forever], mana: WWWW, library: [Jedit Ojanen, Barktooth Warbeard, Tobias Andrion, Lady Orca]}
  Bob: {}
script:
  - cast: Turtles Forever
  - {choose: [Lady Orca, Jedit Ojanen], by: Bob}
  - resolve: all
  - expect: {Alice: {hand: {Lady Orca: 1, Jedit Ojanen: 1}, library: 42}}
---
title: Spy Network looks at three things, and then arranges four cards
players:
  Alice: {hand: [Spy Network, Opt], mana: UU, library: [Island, Shock]}
  Bob: {hand: [Swamp], battlefield: [{card: Grizzly Bears, face_down: true}]}
script:
  - {cast: "Spy Network", targets: [Bob]}
  - choose: {order: [Island, Wastes, Wastes, Shock]}
  - resolve: all
  - cast: Opt
  - resolve: all
  - expect: {Alice: {hand: {Shock: 1}}}
---
title: Glimpse of Tomorrow counts tokens, and brings Auras last
start: upkeep
players:
  Alice: {exile: [{card: Glimpse of Tomorrow, counters: {time: 1}}], battlefield: [Grizzly Bears, {token: Treasure}], library: [Holy Strength], filler: none}
  Bob: {}
script:
  - resolve: all
  - expect: {Grizzly Bears: {pt: 3/4}}
---
title: Ashes of the Fallen gives its type to creature cards in its controller's graveyard
players:
  Alice: {hand: [Ashes of the Fallen, Boggart Birth Rite], mana: BBB, graveyard: [Memnite]}
  Bob: {}
script:
  - cast: Ashes of the Fallen
  - choose: Goblin
  - resolve: all
  - {cast: "Boggart Birth Rite", targets: [Memnite]}
  - resolve: all
  - expect: {Alice: {hand: {Memnite: 1}}}
---
title: Squall fires when an attacker has the chosen number
players:
  Alice: {battlefield: ["Squall, Gunblade Duelist", Giant Spider]}
  Bob: {}
script:
  - choose: 4
  - attack: [Giant Spider]
  - resolve: all
  - expect: {Bob: {life: 17}}
---
title: Aven Warcraft gives protection only with threshold
players:
  Alice: {hand: [2 Aven Warcraft], mana: WWWWWW, battlefield: [Grizzly Bears], graveyard: [6 Island]}
  Bob: {}
script:
  - cast: Aven Warcraft
  - resolve: all
  - expect: {Grizzly Bears: {lacks: [protection]}}
  - cast: Aven Warcraft
  - choose: red
  - resolve: all
  - expect: {Grizzly Bears: {has: [protection], pt: 2/6}}
---
title: Suppress keeps a hand away until the end of its player's next turn
players:
  Alice: {hand: [Suppress], mana: BBB}
  Bob: {hand: [2 Island]}
script:
  - {cast: "Suppress", targets: [Bob]}
  - resolve: all
  - go_to: {turn: 2, step: main2}
  - expect: {Bob: {exile: 2}}
  - go_to: end
  - resolve: all
  - expect: {Bob: {hand: 3}}
---
title: A card from each opponent's graveyard is not just one card, but each card there is all of them
cards: [{name: Sweep, cost: "{0}", type: Sorcery, text: "Exile each creature card from each opponent's graveyard."}]
players:
  Alice: {hand: [Sweep], graveyard: [Memnite]}
  Bob: {graveyard: [Memnite, Island]}
  Cara: {graveyard: [Memnite]}
script:
  - cast: Sweep
  - resolve: all
  - expect: {anyone: {exile: 2}}
