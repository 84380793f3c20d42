title: A fight after a delayed trigger is not part of it
players:
  Alice: {battlefield: [3 Forest, Craw Wurm], hand: [Time to Feed]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: Time to Feed, targets: [Hill Giant, Craw Wurm]}
  - resolve: all
  - expect: {Alice: {life: 23}, Bob: {battlefield: 0}}
---
title: Only the death of a creature that was dealt the damage makes a token
players:
  Alice: {battlefield: [6 Mountain], hand: [Skeletonize, Shock]}
  Bob: {battlefield: [Craw Wurm, Grizzly Bears]}
script:
  - {cast: Skeletonize, targets: [Craw Wurm]}
  - resolve: all
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {battlefield: {Skeleton: 0}}}
---
title: A condition after a later moment is tested at that moment
players:
  Alice: {battlefield: ["Shirei, Shizo's Caretaker", Mogg Fanatic, Island], hand: [Unsummon]}
  Bob: {}
script:
  - {activate: Mogg Fanatic, targets: [Bob]}
  - resolve: all
  - {cast: Unsummon, targets: ["Shirei, Shizo's Caretaker"]}
  - go_to: {turn: 2, step: main1}
  - expect: {Alice: {graveyard: {Mogg Fanatic: 1}}}
---
title: 603.7a (1) A delayed trigger misses a departure that came before it was made
cards:
  - name: Parting Imp
    cost: "{1}"
    type: Creature — Imp
    pt: 1/1
    text: "{0}: When this creature leaves the battlefield this turn, you gain 5 life."
  - name: Trapdoor
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Destroy target permanent.
      {0}: Exile target permanent.
      {0}: Return target permanent to its owner's hand.
players:
  Alice: {battlefield: [{card: Parting Imp, as: early}, {card: Parting Imp, as: late}, Trapdoor]}
  Bob: {}
script:
  - activate: early
  - {activate: Trapdoor, targets: [early]}
  - resolve: all
  - expect: {Alice: {life: 20}}
  - activate: late
  - resolve: all
  - {activate: Trapdoor, targets: [late]}
  - resolve: all
  - expect: {Alice: {life: 25}}
---
title: 603.7a (2) A delayed trigger waits for the next untapping
cards:
  - name: Dozing Imp
    cost: "{1}"
    type: Creature — Imp
    pt: 1/1
    text: |-
      {0}: When this creature becomes untapped this turn, you gain 5 life.
      {0}: Untap this creature.
      {0}: Tap this creature.
players:
  Alice: {battlefield: [{card: Dozing Imp, tapped: true}]}
  Bob: {}
script:
  - {activate: Dozing Imp, ability: 1}
  - {activate: Dozing Imp, ability: 2}
  - resolve: all
  - expect: {Alice: {life: 20}}
  - {activate: Dozing Imp, ability: 3}
  - resolve: all
  - {activate: Dozing Imp, ability: 2}
  - resolve: all
  - expect: {Alice: {life: 25}}
---
title: 603.7c (1) A delayed exile finds a former creature, but not one that left and came back
cards:
  - name: Brief Imp
    cost: "{0}"
    type: Creature — Imp
    pt: 1/1
    text: "{0}: Exile this creature at the beginning of the next end step."
  - name: Statue Maker
    cost: "{1}"
    type: Artifact
    text: "{0}: Target creature becomes an enchantment until end of turn."
players:
  Alice:
    battlefield: [{card: Brief Imp, as: stone}, {card: Brief Imp, as: blinked}, Statue Maker]
    hand: [Cloudshift]
    mana: W
  Bob: {}
script:
  - activate: stone
  - resolve: all
  - activate: blinked
  - resolve: all
  - {activate: Statue Maker, targets: [stone]}
  - resolve: all
  - {cast: Cloudshift, targets: [blinked]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {Alice: {exile: {stone: 1}, battlefield: {blinked: 1}}}
---
title: The raised creature's death exiles it and returns the enchantment
players:
  Alice:
    battlefield: [3 Wastes, Swamp, Mountain]
    hand: [Diabolic Servitude, Shock]
    graveyard: [Grizzly Bears]
  Bob: {}
script:
  - cast: Diabolic Servitude
  - resolve: all
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {exile: {Grizzly Bears: 1}, hand: {Diabolic Servitude: 1}}}
---
title: The creature goes with the enchantment, unless it has been blinked
players:
  Alice:
    battlefield: [8 Wastes, 3 Plains, 2 Swamp]
    hand: [2 Diabolic Servitude, 2 Disenchant, Cloudshift]
    graveyard: [Grizzly Bears, Hill Giant]
  Bob: {}
script:
  - cast: Diabolic Servitude
  - choose: Grizzly Bears
  - resolve: all
  - {cast: Disenchant, targets: [Diabolic Servitude]}
  - resolve: all
  - expect: {Alice: {exile: {Grizzly Bears: 1}}}
  - cast: Diabolic Servitude
  - resolve: all
  - {cast: Cloudshift, targets: [Hill Giant]}
  - resolve: all
  - {cast: Disenchant, targets: [Diabolic Servitude]}
  - resolve: all
  - expect: {Alice: {battlefield: {Hill Giant: 1}}}
---
title: Unplayed cards become Spawn
players:
  Alice: {battlefield: [2 Wastes, Mountain], hand: [Glimpse the Impossible], library: [Forest]}
  Bob: {}
script:
  - cast: Glimpse the Impossible
  - resolve: all
  - play: Forest
  - go_to: end
  - resolve: all
  - expect: {Alice: {battlefield: {Spawn: 2}, graveyard: 3}}
---
title: The card comes in the next turn's upkeep, whoever's it is
players:
  Alice: {battlefield: [Mishra's Bauble]}
  Bob: {}
script:
  - {activate: Mishra's Bauble, targets: [Bob]}
  - resolve: all
  - go_to: {turn: 2, step: upkeep}
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: A targeted creature that dies this turn returns on the other side
players:
  Alice: {battlefield: [Adarkar Valkyrie, Mountain], hand: [Shock]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {activate: Adarkar Valkyrie, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {controller: Alice}}
---
title: The countered spell's controller chooses how many to draw, next turn
players:
  Alice: {battlefield: [Mountain], hand: [Shock]}
  Bob: {battlefield: [2 Island], hand: [Arcane Denial]}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: Arcane Denial, targets: [Shock], by: Bob}
  - go_to: {turn: 2, step: upkeep}
  - choose: 2
  - resolve: all
  - expect: {Alice: {hand: 2}, Bob: {hand: 1}}
---
title: The Vehicle attacks with its Angels and goes to the hand
players:
  Alice: {battlefield: [Greasefang, Okiba Boss], graveyard: [Parhelion II]}
  Bob: {}
script:
  - go_to: begin_combat
  - resolve: all
  - activate: Parhelion II
  - resolve: all
  - attack: [Parhelion II]
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {Bob: {life: 7}, Alice: {hand: {Parhelion II: 1}}}
---
title: The later death hurts the creature's last controller
players:
  Alice: {battlefield: [Wastes, 2 Swamp, 2 Mountain], hand: [Searing Blood, Murder]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {cast: Searing Blood, targets: [Craw Wurm]}
  - resolve: all
  - {cast: Murder, targets: [Craw Wurm]}
  - resolve: all
  - expect: {Bob: {life: 17}}
---
title: Each attack that turn makes tokens, which are sacrificed
players:
  Alice: {battlefield: [Dalkovan Encampment, Grizzly Bears, 2 Wastes, Plains]}
  Bob: {}
script:
  - {activate: Dalkovan Encampment, ability: 2}
  - resolve: all
  - attack: [Grizzly Bears]
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {Bob: {life: 16}, Alice: {battlefield: {Warrior: 0}}}
---
title: A delayed trigger made in the end step waits for the next one
cards:
  - {name: Loan, cost: "{0}", type: Instant, text: Create a 3/1 red Elemental creature token. Exile it at the beginning of the next end step.}
players:
  Alice: {hand: [Loan]}
  Bob: {}
script:
  - go_to: end
  - cast: Loan
  - go_to: {turn: 2, step: main2}
  - expect: {Alice: {battlefield: 1}}
  - go_to: end
  - resolve: all
  - expect: {Alice: {battlefield: 0}}
---
title: An ability's third resolution in a turn sets off one more trigger, and its fourth none
players:
  Alice: {battlefield: ["Gimli, Mournful Avenger", 4 Mogg Fanatic]}
  Bob: {battlefield: [2 Grizzly Bears]}
script:
  - {activate: Mogg Fanatic, targets: [Bob]}
  - {activate: Mogg Fanatic, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {battlefield: 2}}
  - {activate: Mogg Fanatic, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {battlefield: 1}}
  - {activate: Mogg Fanatic, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {battlefield: 1}}
---
title: A delayed ability with a duration triggers in a second combat too
players:
  Alice: {battlefield: [Delif's Cone, Grizzly Bears, 4 Mountain], hand: [Relentless Assault]}
  Bob: {}
script:
  - {activate: Delif's Cone, targets: [Grizzly Bears]}
  - resolve: all
  - attack: [Grizzly Bears]
  - go_to: main2
  - {cast: Relentless Assault}
  - resolve: all
  - attack: [Grizzly Bears]
  - go_to: end
  - expect: {Alice: {life: 24}}
---
title: A card that could not enter the battlefield is not exiled at the end step
players:
  Alice: {battlefield: [The Beamtown Bullies, Grafdigger's Cage], graveyard: [Grizzly Bears]}
  Bob: {}
script:
  - go_to: {turn: 2, step: main1}
  - {activate: The Beamtown Bullies, targets: [Bob, Grizzly Bears]}
  - go_to: {turn: 3, step: upkeep}
  - expect: {Alice: {graveyard: 1, exile: 0}}
---
title: Nor is one that nobody put there, its player having become an illegal target
players:
  Alice: {battlefield: [The Beamtown Bullies], graveyard: [Grizzly Bears]}
  Bob: {battlefield: [Plains, Island], hand: [Gilded Light]}
script:
  - go_to: {turn: 2, step: main1}
  - {activate: The Beamtown Bullies, targets: [Bob, Grizzly Bears]}
  - {cast: Gilded Light, by: Bob}
  - go_to: {turn: 3, step: upkeep}
  - expect: {Alice: {graveyard: 1, exile: 0}}
