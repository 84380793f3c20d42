title: Bronzebeak Foragers targets only a card that it exiled
players:
  Alice: {battlefield: [{card: Bronzebeak Foragers, entering: true}, 3 Plains]}
  Bob: {battlefield: [Grizzly Bears], exile: [Runeclaw Bear]}
script:
  - resolve: all
  - {activate: Bronzebeak Foragers, x: 2, targets: [Runeclaw Bear], refused: true}
  - {activate: Bronzebeak Foragers, x: 2, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {life: 22}, Bob: {graveyard: {Grizzly Bears: 1}}}
---
title: Plargg and Nassari can't cast the card that the opponent chose
start: upkeep
players:
  Alice: {battlefield: [Plargg and Nassari], library: [Forest, Hill Giant]}
  Bob: {library: [Grizzly Bears]}
script:
  - resolve: all
  - {choose: Hill Giant, by: Bob}
  - expect: {Alice: {battlefield: {Grizzly Bears: 1}, exile: {Hill Giant: 1}}}
---
title: Arcane Bombardment copies the cards of earlier turns too
players:
  Alice: {battlefield: [Arcane Bombardment, 2 Island], hand: [2 Opt], graveyard: [Revitalize]}
  Bob: {}
script:
  - cast: Opt
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - cast: Opt
  - resolve: all
  - expect: {Alice: {life: 26, exile: 2}, events: {cast: 5}}
---
title: Dragonhawk deals damage only for the cards that are still exiled
players:
  Alice: {battlefield: [{card: "Dragonhawk, Fate's Tempest", entering: true}, Serra Angel], library: [Forest, Shock]}
  Bob: {}
script:
  - resolve: all
  - play: Forest
  - go_to: end
  - resolve: all
  - expect: {Bob: {life: 18}}
---
title: Tasha's Hideous Laughter stops at a total mana value of 20
players:
  Alice: {battlefield: [3 Island], hand: [Tasha's Hideous Laughter]}
  Bob: {library: [Forest, 5 Hill Giant, Shock]}
script:
  - cast: Tasha's Hideous Laughter
  - resolve: all
  - expect: {Bob: {exile: 6}}
---
title: Unstable Amulet's card can be played on later turns, but not once another was exiled
players:
  Alice: {counters: {energy: 4}, battlefield: [Unstable Amulet, 2 Mountain], library: [Shock, Wastes, Lightning Bolt]}
  Bob: {}
script:
  - activate: Unstable Amulet
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - {cast: Shock, targets: [Bob], dry_run: true}
  - activate: Unstable Amulet
  - resolve: all
  - {cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - {cast: Shock, targets: [Bob], refused: true}
---
title: Cemetery Prowler takes {1} off for each shared card type
players:
  Alice: {battlefield: [{card: Cemetery Prowler, entering: true}, Forest], hand: [Grizzly Bears, Rampant Growth]}
  Bob: {graveyard: [Ornithopter]}
script:
  - resolve: all
  - {cast: Rampant Growth, refused: true}
  - cast: Grizzly Bears
  - expect: {stack: 1}
---
title: Cemetery Gatekeeper punishes a land of the exiled type, and no other spell
players:
  Alice: {battlefield: [{card: Cemetery Gatekeeper, entering: true}], hand: [Forest, Ornithopter], graveyard: [Island]}
  Bob: {}
script:
  - resolve: all
  - play: Forest
  - resolve: all
  - cast: Ornithopter
  - resolve: all
  - expect: {Alice: {life: 18}}
---
title: Knowledge Pool offers only the other cards
players:
  Alice: {battlefield: [{card: Knowledge Pool, entering: true}], hand: [Ornithopter]}
  Bob: {library: [Hill Giant]}
script:
  - resolve: all
  - cast: Ornithopter
  - resolve: all
  - expect: {Alice: {battlefield: {Hill Giant: 1}, exile: {Ornithopter: 1}}}
---
title: Mechtitan Core stays in exile when the others come back
players:
  Alice: {battlefield: [Mechtitan Core, 4 Ornithopter, 6 Island], hand: [Unsummon]}
  Bob: {}
script:
  - {activate: Mechtitan Core, ability: 1}
  - resolve: all
  - {cast: Unsummon, targets: [Mechtitan]}
  - resolve: all
  - expect: {Alice: {tapped: {Ornithopter: 4}, exile: {Mechtitan Core: 1}}}
---
title: Etrata's third hit counter wins
players:
  Alice: {battlefield: ["Etrata, the Silencer"]}
  Bob: {battlefield: [Grizzly Bears], exile: [{card: Hill Giant, count: 2, counters: {hit: 1}}]}
script:
  - attack: ["Etrata, the Silencer"]
  - go_to: combat_damage
  - resolve: all
  - expect: {winner: Alice}
---
title: Gorex returns a card that paid for it
players:
  Alice: {battlefield: [6 Swamp, Viscera Seer], hand: ["Gorex, the Tombshell"], graveyard: [Hill Giant]}
  Bob: {}
script:
  - cast: Gorex, the Tombshell
  - choose: [Hill Giant]
  - resolve: all
  - activate: Viscera Seer
  - choose: Gorex, the Tombshell
  - resolve: all
  - expect: {Alice: {hand: {Hill Giant: 1}}}
---
title: A land can pay for Glamorous Outlaw with the ability that it then loses
players:
  Alice: {mana: CC, battlefield: [Forest, Swamp, Mountain, 3 Wastes], hand: [Glamorous Outlaw]}
  Bob: {}
script:
  - {activate: Glamorous Outlaw, targets: [Forest]}
  - resolve: all
  - expect: {Forest: {could_produce: UBRG}}
  - cast: Glamorous Outlaw
  - expect: {stack: 1, Forest: {could_produce: G}}
---
title: Torrent Elemental returns from exile, for its owner only
players:
  Alice: {battlefield: [10 Forest], exile: [Torrent Elemental]}
  Bob: {exile: [Mister Immortal]}
script:
  - {activate: Mister Immortal, refused: true}
  - activate: Torrent Elemental
  - resolve: all
  - expect: {Torrent Elemental: {tapped: true}}
---
title: Lucius comes back from exile when the chosen creature leaves
players:
  Alice: {battlefield: [Lucius the Eternal, 2 Mountain], hand: [2 Lightning Bolt]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Lightning Bolt, targets: [Lucius the Eternal]}
  - resolve: all
  - expect: {Alice: {exile: 1}}
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {battlefield: {Lucius the Eternal: 1}}}
---
title: Flickerform brings its Auras back onto the creature
players:
  Alice: {battlefield: [4 Plains, Grizzly Bears, Hill Giant, {card: Flickerform, attached_to: Hill Giant}]}
  Bob: {battlefield: [{card: Pacifism, attached_to: Hill Giant}]}
script:
  - activate: Flickerform
  - resolve: all
  - expect: {anyone: {exile: 3}}
  - go_to: end
  - resolve: all
  - expect: {Flickerform: {attached_to: Hill Giant}, Pacifism: {attached_to: Hill Giant, controller: Bob}}
---
title: Selective Obliteration spares each player's own color
players:
  Alice: {battlefield: [5 Wastes, Grizzly Bears, Hill Giant], hand: [Selective Obliteration]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant, Boros Recruit]}
script:
  - cast: Selective Obliteration
  - resolve: all
  - choose: {option: green}
  - {choose: {option: red}, by: Bob}
  - expect: {Alice: {exile: {Hill Giant: 1}, battlefield: 6}, Bob: {battlefield: {Hill Giant: 1}, exile: 2}}
---
title: Triple Triad lets only cheaper cards of others be played
start: upkeep
players:
  Alice: {battlefield: [Triple Triad], library: [Grizzly Bears]}
  Bob: {library: [Savannah Lions]}
  Carol: {library: [Runeclaw Bear]}
script:
  - go_to: main1
  - {cast: Runeclaw Bear, refused: true}
  - cast: Savannah Lions
  - resolve: all
  - cast: Grizzly Bears
  - expect: {stack: 1}
---
title: Portent of Calamity casts one of four types, and takes the rest
players:
  Alice: {battlefield: [6 Island], hand: [Portent of Calamity], library: [Hill Giant, Forest, Opt, Duress, Island]}
  Bob: {}
script:
  - {cast: Portent of Calamity, x: 5}
  - resolve: 1
  - expect: {stack: 1, Alice: {hand: 3, graveyard: 2, exile: 0}}
---
title: Colfenor's Urn counts a card that has left exile
players:
  Alice: {battlefield: [Colfenor's Urn, 3 Serra Angel, 5 Plains], hand: [Wrath of God, Pull from Eternity]}
  Bob: {}
script:
  - cast: Wrath of God
  - resolve: all
  - {cast: Pull from Eternity, targets: [Serra Angel]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {Alice: {battlefield: {Serra Angel: 2}}}
---
title: Urborg Scavengers has the exiled cards' keywords, with their variants
players:
  Alice: {battlefield: [{card: Urborg Scavengers, entering: true}], graveyard: [Knight of Grace]}
  Bob: {battlefield: [Swamp], hand: [Disfigure]}
script:
  - resolve: all
  - expect: {Urborg Scavengers: {has: first strike, lacks: flying}}
  - {cast: Disfigure, by: Bob, targets: [Urborg Scavengers], refused: true}
---
title: Olórin's Searing Light measures each opponent's own creature
players:
  Alice: {battlefield: [Hill Giant, 2 Plains, 2 Mountain], hand: [Olórin's Searing Light], graveyard: [Shock, Opt]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
  Carol: {battlefield: [Serra Angel]}
script:
  - cast: Olórin's Searing Light
  - resolve: all
  - expect: {Alice: {exile: 0}, Bob: {life: 17}, Carol: {life: 16}}
---
title: Krang & Shredder casts a card that its other ability dug up
players:
  Alice: {battlefield: [{card: Krang & Shredder, entering: true}, Lotus Petal]}
  Bob: {library: [Forest, Hill Giant]}
script:
  - resolve: all
  - activate: Lotus Petal
  - go_to: end
  - resolve: all
  - expect: {Hill Giant: {controller: Alice}}
---
title: Y'shtola Rhul adds just one end step
players:
  Alice: {battlefield: ["Y'shtola Rhul"]}
  Bob: {}
script:
  - go_to: {turn: 2, step: upkeep}
  - expect: {events: {entered: 2}}
---
title: Possibility Storm puts away the cards that it dug through, and the first spell
players:
  Alice: {battlefield: [Possibility Storm], hand: [Ornithopter], library: [Forest, Hill Giant]}
  Bob: {}
script:
  - cast: Ornithopter
  - resolve: all
  - expect: {Alice: {battlefield: {Hill Giant: 1, Ornithopter: 0}, exile: 0}}
---
title: The copies that Mirage Phalanx makes have no soulbond, and are exiled after combat
players:
  Alice: {battlefield: [{card: Mirage Phalanx, entering: true}, Grizzly Bears]}
  Bob: {}
script:
  - resolve: all
  - go_to: begin_combat
  - resolve: all
  - expect: {Alice: {battlefield: {Mirage Phalanx: 2, Grizzly Bears: 2}}, Mirage Phalanx: {is: token, has: haste, lacks: soulbond}}
  - go_to: end
  - expect: {Alice: {battlefield: 2}}
---
title: Kheru Mind-Eater shows its controller the face-down card, which may then be cast
players:
  Alice: {battlefield: [Kheru Mind-Eater, 2 Forest]}
  Bob: {hand: [Grizzly Bears]}
script:
  - attack: [Kheru Mind-Eater]
  - go_to: main2
  - {cast: Grizzly Bears}
  - resolve: all
  - expect: {Alice: {battlefield: 4}}
---
title: Whoever has controlled Bane Alley Broker may go on looking at the cards that it exiled
cards:
  - {name: Kill, cost: "{0}", type: Instant, text: "Destroy target permanent."}
  - {name: Steal, cost: "{0}", type: Instant, text: "Gain control of target permanent."}
players:
  Alice: {battlefield: [Bane Alley Broker], library: [Grizzly Bears], hand: [Kill]}
  Bob: {hand: [Steal]}
script:
  - {activate: Bane Alley Broker, ability: 1}
  - choose: Grizzly Bears
  - resolve: all
  - expect: {Grizzly Bears: {zone: exile, seen_by: [Alice]}}
  - {cast: Steal, by: Bob, targets: [Bane Alley Broker]}
  - resolve: all
  - {cast: Kill, targets: [Bane Alley Broker]}
  - resolve: all
  - expect: {Grizzly Bears: {zone: exile, seen_by: [Alice, Bob]}}
