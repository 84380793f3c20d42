title: A tapped permanent cannot pay the tap symbol
players:
  Alice: {battlefield: [Sol Ring]}
  Bob: {}
script:
  - activate: Sol Ring
  - activate: Sol Ring
    refused: "107.5"
  - expect: {Alice: {mana: CC}}
---
title: A new creature waits for its controller's next turn
players:
  Alice: {battlefield: [Forest], hand: [Llanowar Elves]}
  Bob: {}
script:
  - cast: Llanowar Elves
  - resolve: all
  - activate: Llanowar Elves
    refused: "302.6"
  - go_to: {turn: 2, step: end}
  - activate: Llanowar Elves
    refused: "302.6"
  - go_to: {turn: 3, step: upkeep}
  - activate: Llanowar Elves
  - expect: {Alice: {mana: G}}
---
title: Haste lifts the wait
players:
  Alice: {battlefield: [Fervor, {card: Llanowar Elves, new: true}]}
  Bob: {}
script:
  - activate: Llanowar Elves
  - expect: {Alice: {mana: G}}
---
title: A change of control starts the wait again
players:
  Alice: {battlefield: [4 Island], hand: [Control Magic]}
  Bob: {battlefield: [Llanowar Elves]}
script:
  - cast: Control Magic
    targets: [Llanowar Elves]
  - resolve: all
  - expect: {Llanowar Elves: {controller: Alice}}
  - activate: Llanowar Elves
    refused: "302.6"
---
title: The wait is for creatures only, a land that became one included
players:
  Alice: {battlefield: [{card: Sol Ring, new: true}], hand: [Mutavault]}
  Bob: {}
script:
  - play: Mutavault
  - activate: Mutavault
    ability: 1
    dry_run: true
  - activate: Sol Ring
  - activate: Mutavault
    ability: 2
  - resolve: all
  - activate: Mutavault
    ability: 1
    refused: "302.6"
---
title: New Elves cannot pay for a spell, but can be tapped for Heritage Druid
players:
  Alice:
    battlefield: [{card: Heritage Druid, new: true}, {card: Llanowar Elves, count: 2, new: true}]
    hand: [Grizzly Bears]
  Bob: {}
script:
  - cast: Grizzly Bears
    pay: [Llanowar Elves, Llanowar Elves]
    refused: "302.6"
  - activate: Heritage Druid
  - cast: Grizzly Bears
  - expect: {Alice: {mana: G}, stack: [Grizzly Bears]}
---
title: The untap symbol untaps as a cost, and an untapped permanent cannot pay it
players:
  Alice: {battlefield: [{card: Patrol Signaler, tapped: true}, 4 Plains]}
  Bob: {}
script:
  - activate: Patrol Signaler
  - expect: {Patrol Signaler: {tapped: false}, stack: 1}
  - activate: Patrol Signaler
    refused: "107.6"
  - resolve: all
  - expect: {Alice: {battlefield: {Kithkin Soldier: 1}, untapped: {Plains: 2}}}
---
title: A new creature cannot pay the untap symbol
players:
  Alice: {battlefield: [{card: Patrol Signaler, tapped: true, new: true}, 2 Plains]}
  Bob: {}
script:
  - activate: Patrol Signaler
    refused: "302.6"
  - expect: {Alice: {untapped: {Plains: 2}}}
---
title: As though it had haste covers the untap symbol, but not attacking
players:
  Alice:
    battlefield: [Thousand-Year Elixir, {card: Patrol Signaler, tapped: true, new: true}, 2 Plains]
  Bob: {}
script:
  - activate: Patrol Signaler
  - resolve: all
  - expect: {Alice: {battlefield: {Kithkin Soldier: 1}}}
  - attack: [Patrol Signaler]
    refused: "302.6"
---
title: A granted untap ability, paid in part by the creature's own mana
players:
  Alice:
    battlefield: [Llanowar Elves, {card: Umbral Mantle, attached_to: Llanowar Elves}, 2 Forest]
  Bob: {}
script:
  - activate: Llanowar Elves
    ability: "{T}"
  - activate: Llanowar Elves
    ability: "{3}"
  - resolve: all
  - expect: {Llanowar Elves: {pt: 3/3, tapped: false}, Alice: {tapped: {Forest: 2}}}
---
title: Patrol Signaler untaps in combat and goes on attacking
players:
  Alice: {battlefield: [Patrol Signaler, 2 Plains]}
  Bob: {}
script:
  - attack: [Patrol Signaler]
  - activate: Patrol Signaler
  - expect: {Patrol Signaler: {tapped: false}}
  - go_to: main2
  - expect: {Bob: {life: 19}, Alice: {battlefield: {Kithkin Soldier: 1}}}
---
title: Duergar Mine-Captain pumps itself as an untapped attacker
players:
  Alice: {battlefield: [Duergar Mine-Captain, Grizzly Bears, 2 Mountain]}
  Bob: {}
script:
  - attack: [Duergar Mine-Captain, Grizzly Bears]
  - activate: Duergar Mine-Captain
  - go_to: main2
  - expect: {Bob: {life: 14}}
---
title: Crackleburr's helpers may be new, but it may not
players:
  Alice: {battlefield: [Crackleburr, {card: Raging Goblin, new: true}, {card: Hill Giant, new: true}, 4 Island]}
  Bob: {}
script:
  - {activate: Crackleburr, ability: 1, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 17}, Hill Giant: {tapped: true}}
---
title: Crackleburr can't be one of its own two creatures
players:
  Alice: {battlefield: [{card: Crackleburr, tapped: true}, {card: Coral Merfolk, tapped: true}, 2 Island]}
  Bob: {}
script:
  - {activate: Crackleburr, ability: 2, targets: [Coral Merfolk], refused: true}
---
title: Crackleburr untaps three as a cost
players:
  Alice: {battlefield: [{card: Crackleburr, tapped: true}, {card: Coral Merfolk, tapped: true, new: true}, {card: Merrow Wavebreakers, tapped: true}, 2 Island]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {activate: Crackleburr, ability: 2, targets: [Grizzly Bears]}
  - expect: {Alice: {tapped: 2}}
  - resolve: all
  - expect: {Bob: {hand: 1}}
---
title: Farmstead Gleaner untaps only by its cost
players:
  Alice: {battlefield: [{card: Farmstead Gleaner, tapped: true}, 2 Wastes]}
  Bob: {}
script:
  - go_to: {turn: 3, step: main1}
  - activate: Farmstead Gleaner
  - resolve: all
  - expect: {Farmstead Gleaner: {pt: 3/3, tapped: false}}
---
title: Gilder Bairn doubles loyalty
players:
  Alice: {battlefield: [{card: Gilder Bairn, tapped: true}, "Nissa, Who Shakes the World", 2 Forest]}
  Bob: {}
script:
  - {activate: Gilder Bairn, targets: ["Nissa, Who Shakes the World"]}
  - resolve: all
  - expect: {"Nissa, Who Shakes the World": {counters: {loyalty: 10}}}
---
title: Hateflayer's ability withers
players:
  Alice: {battlefield: [{card: Hateflayer, tapped: true}, 3 Mountain]}
  Bob: {battlefield: [Colossal Dreadmaw]}
script:
  - {activate: Hateflayer, targets: [Colossal Dreadmaw]}
  - resolve: all
  - expect: {Colossal Dreadmaw: {pt: 1/1, damage: 0}}
---
title: Leech Bonder moves a counter to a different creature
players:
  Alice: {battlefield: [{card: Leech Bonder, tapped: true}, Island]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {activate: Leech Bonder, targets: [Leech Bonder, Leech Bonder], refused: true}
  - {activate: Leech Bonder, targets: [Leech Bonder, Grizzly Bears]}
  - resolve: all
  - expect: {Leech Bonder: {pt: 2/2}, Grizzly Bears: {pt: 1/1}}
---
title: Knacksaw Clique lets its controller play an opponent's card
players:
  Alice: {battlefield: [{card: Knacksaw Clique, tapped: true}, 2 Island]}
  Bob: {library: [Forest]}
script:
  - {activate: Knacksaw Clique, targets: [Bob]}
  - resolve: all
  - play: Forest
  - expect: {Forest: {controller: Alice}}
---
title: Silkbind Faerie may tap itself again
players:
  Alice: {battlefield: [{card: Silkbind Faerie, tapped: true}, 2 Island]}
  Bob: {}
script:
  - {activate: Silkbind Faerie, targets: [Silkbind Faerie]}
  - expect: {Silkbind Faerie: {tapped: false}}
  - resolve: all
  - expect: {Silkbind Faerie: {tapped: true}}
---
title: Order of Whiteclay returns a small creature
players:
  Alice: {battlefield: [{card: Order of Whiteclay, tapped: true}, 3 Plains], graveyard: [Hill Giant, Grizzly Bears]}
  Bob: {}
script:
  - {activate: Order of Whiteclay, targets: [Hill Giant], refused: true}
  - {activate: Order of Whiteclay, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {tapped: false}}
---
title: Pale Wayfarer's target's controller picks the color
players:
  Alice: {battlefield: [{card: Pale Wayfarer, tapped: true}, 4 Plains, Mountain], hand: [Shock]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {activate: Pale Wayfarer, targets: [Grizzly Bears]}
  - resolve: all
  - {choose: red, by: Bob}
  - {cast: Shock, targets: [Grizzly Bears], refused: "702.16"}
---
title: Puresight Merrow taps for its own cost with Paradise Mantle
players:
  Alice: {battlefield: [Puresight Merrow, {card: Paradise Mantle, attached_to: Puresight Merrow}]}
  Bob: {}
script:
  - {activate: Puresight Merrow, ability: "{T}"}
  - choose: blue
  - {activate: Puresight Merrow, ability: "{W/U}"}
  - resolve: all
  - expect: {Alice: {exile: 1}, Puresight Merrow: {tapped: false}}
---
title: A creature tapped for mana during the activation can then pay the untap symbol
players:
  Alice: {battlefield: [Safehold Sentry, Cryptolith Rite, 2 Wastes]}
  Bob: {}
script:
  - {activate: Safehold Sentry, ability: "{2}{W}"}
  - resolve: all
  - expect: {Safehold Sentry: {pt: 2/4, tapped: false}}
---
title: Lightning Greaves lifts the wait only while attached
players:
  Alice: {battlefield: [{card: Merrow Grimeblotter, tapped: true, new: true}, Grizzly Bears, {card: Lightning Greaves, attached_to: Merrow Grimeblotter}, 2 Island]}
  Bob: {}
script:
  - {activate: Merrow Grimeblotter, targets: [Grizzly Bears], dry_run: true}
  - {activate: Lightning Greaves, targets: [Grizzly Bears]}
  - resolve: all
  - {activate: Merrow Grimeblotter, targets: [Merrow Grimeblotter], refused: "302.6"}
---
title: A creature is still sick on the opponent's turn
players:
  Alice: {battlefield: [{card: Prodigal Pyromancer, new: true}]}
  Bob: {}
script:
  - go_to: {turn: 2, step: end}
  - {activate: Prodigal Pyromancer, targets: [Bob], refused: "302.6"}
  - go_to: upkeep
  - {activate: Prodigal Pyromancer, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 19}}
---
title: A creature that comes back from Act of Treason is sick until its controller's turn
players:
  Alice: {battlefield: [Prodigal Pyromancer]}
  Bob: {battlefield: [3 Mountain], hand: [Act of Treason]}
script:
  - go_to: {turn: 2, step: main1}
  - {cast: Act of Treason, targets: [Prodigal Pyromancer], by: Bob}
  - resolve: all
  - {activate: Prodigal Pyromancer, targets: [Alice], by: Bob}
  - go_to: upkeep
  - {activate: Prodigal Pyromancer, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {life: 19}, Bob: {life: 19}}
---
title: A new Mutavault may tap to animate itself, but not after
players:
  Alice: {battlefield: [{card: Mutavault, new: true}, Wastes]}
  Bob: {}
script:
  - {activate: Mutavault, ability: 2, pay: [Mutavault], dry_run: true}
  - {activate: Mutavault, ability: 2, pay: [Wastes]}
  - resolve: all
  - {activate: Mutavault, ability: 1, refused: "302.6"}
---
title: Ashaya makes new creatures lands that must wait
players:
  Alice: {battlefield: ["Ashaya, Soul of the Wild", {card: Grizzly Bears, new: true}]}
  Bob: {}
script:
  - {activate: Grizzly Bears, refused: "302.6"}
  - activate: "Ashaya, Soul of the Wild"
  - expect: {Alice: {mana: G}, "Ashaya, Soul of the Wild": {pt: 2/2}}
---
title: Cactus Preserve is as big as the commander
format: commander
players:
  Alice: {battlefield: [Cactus Preserve, 3 Forest], command: [Riku of Many Paths]}
  Bob: {}
script:
  - {activate: Cactus Preserve, ability: 2}
  - resolve: all
  - expect: {Cactus Preserve: {pt: 3/3, colors: G, is: [Land, Plant], has: [reach]}}
---
title: Attackers untap themselves to pay, and stay in combat
players:
  Alice: {battlefield: [Merrow Grimeblotter, Merrow Wavebreakers, 2 Wastes, 2 Island]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {activate: Merrow Wavebreakers, refused: "107.6"}
  - attack: [Merrow Grimeblotter, Merrow Wavebreakers]
  - activate: Merrow Wavebreakers
  - {activate: Merrow Grimeblotter, targets: [Grizzly Bears]}
  - resolve: all
  - {block: {Grizzly Bears: Merrow Wavebreakers}, refused: true}
  - block: {Grizzly Bears: Merrow Grimeblotter}
  - go_to: main2
  - expect: {Bob: {life: 17, graveyard: 1}, Merrow Grimeblotter: {damage: 0, tapped: false}}
---
title: A creature's own mana pays for untapping it
players:
  Alice: {battlefield: [Priest of Titania, 2 Llanowar Elves, Umbral Mantle]}
  Bob: {}
script:
  - {activate: Umbral Mantle, targets: [Priest of Titania]}
  - resolve: all
  - {activate: Priest of Titania, ability: 2, pay: [Priest of Titania]}
  - resolve: all
  - {activate: Priest of Titania, ability: 2, pay: [Priest of Titania]}
  - resolve: all
  - expect: {Priest of Titania: {pt: 5/5, tapped: false}}
