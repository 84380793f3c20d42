title: Oath of Druids serves the player who is behind
start: upkeep
players:
  Alice: {library: [Forest, Hill Giant]}
  Bob: {battlefield: [Oath of Druids, Grizzly Bears]}
script:
  - resolve: all
  - expect: {Alice: {battlefield: {Hill Giant: 1}, graveyard: {Forest: 1}}}
---
title: Oath of Lieges has no target for the player who is ahead
start: upkeep
players:
  Alice: {battlefield: [Oath of Lieges, Forest], library: [Plains]}
  Bob: {library: [Island]}
script:
  - expect: {stack: 0}
  - go_to: {turn: 2, step: draw}
  - expect: {Bob: {battlefield: 1}}
---
title: Guild Feud's two creatures fight
start: upkeep
players:
  Alice: {battlefield: [Guild Feud], library: [Craw Wurm]}
  Bob: {library: [Forest, Hill Giant]}
script:
  - resolve: all
  - expect: {Craw Wurm: {damage: 3}, Bob: {graveyard: 3}, Alice: {graveyard: 2}}
---
title: Calibrated Blast is aimed once its card is on the bottom
players:
  Alice: {battlefield: [3 Mountain], hand: [Calibrated Blast], library: [Forest, Craw Wurm]}
  Bob: {}
script:
  - cast: Calibrated Blast
  - resolve: all
  - choose: Bob
  - expect: {Bob: {life: 14}, Alice: {library: 42}}
---
title: Hurkyl takes a card for each type that was cast
players:
  Alice: {battlefield: ["Hurkyl, Master Wizard", Mountain], hand: [Shock], library: [Opt, Sol Ring, Divination]}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {Alice: {hand: {Opt: 1, Sol Ring: 0, Divination: 0}}}
---
title: Conundrum Sphinx goes by each player's own guess
players:
  Alice: {battlefield: [Conundrum Sphinx], library: [Shock]}
  Bob: {library: [Shock]}
script:
  - attack: [Conundrum Sphinx]
  - resolve: all
  - choose: Shock
  - {choose: Opt, by: Bob}
  - expect: {Alice: {hand: 1}, Bob: {hand: 0}}
---
title: Collision of Realms gives nothing for a token
players:
  Alice: {battlefield: [7 Mountain, Hill Giant], hand: [Collision of Realms]}
  Bob: {battlefield: [{token: 1/1 white Soldier creature}], library: [Craw Wurm]}
script:
  - cast: Collision of Realms
  - resolve: all
  - expect: {Alice: {battlefield: {Hill Giant: 1}}, Bob: {battlefield: 0}}
---
title: Thought Dissector stops at X cards, or at an artifact
players:
  Alice: {battlefield: [2 Thought Dissector, 7 Wastes]}
  Bob: {library: [Forest, Forest, Forest, Sol Ring]}
script:
  - {activate: Thought Dissector, x: 2, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {graveyard: 2}}
  - {activate: Thought Dissector, x: 5, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {graveyard: 3}, Alice: {battlefield: {Sol Ring: 1, Thought Dissector: 1}}}
---
title: Verdant Mastery gives a land away only for its cheaper cost
players:
  Alice: {battlefield: [4 Forest], hand: [Verdant Mastery], library: [4 Plains]}
  Bob: {}
script:
  - {cast: Verdant Mastery, with: alternative}
  - resolve: all
  - choose: [Plains, Plains, Plains, Plains]
  - expect: {Bob: {tapped: 1}, Alice: {hand: 1, battlefield: {Plains: 2}}}
---
title: Sphinx Ambassador takes a creature that is not guessed
players:
  Alice: {battlefield: [Sphinx Ambassador]}
  Bob: {library: [Hill Giant]}
script:
  - attack: [Sphinx Ambassador]
  - go_to: main2
  - choose: Hill Giant
  - {choose: Shock, by: Bob}
  - expect: {Hill Giant: {controller: Alice}}
---
title: Sphinx Ambassador leaves a creature that is guessed
players:
  Alice: {battlefield: [Sphinx Ambassador]}
  Bob: {library: [Hill Giant]}
script:
  - attack: [Sphinx Ambassador]
  - go_to: main2
  - choose: Hill Giant
  - {choose: Hill Giant, by: Bob}
  - expect: {Alice: {battlefield: 1}}
---
title: Scholarship Sponsor brings each player up to the most lands
players:
  Alice: {battlefield: [4 Plains], hand: [Scholarship Sponsor]}
  Bob: {battlefield: [Forest]}
  Carol: {battlefield: [3 Island]}
script:
  - cast: Scholarship Sponsor
  - resolve: all
  - expect: {Bob: {battlefield: 4}, Carol: {battlefield: 4}, Alice: {battlefield: 5}}
---
title: Natural Balance leaves each player five lands
players:
  Alice: {battlefield: [7 Forest], hand: [Natural Balance]}
  Bob: {battlefield: [2 Island]}
script:
  - cast: Natural Balance
  - resolve: all
  - expect: {Alice: {battlefield: 5}, Bob: {battlefield: 5}}
---
title: Grim Reminder punishes whoever cast that spell
players:
  Alice: {battlefield: [3 Swamp], hand: [Grim Reminder], library: [Shock]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Shock, by: Bob, targets: [Alice]}
  - resolve: all
  - cast: Grim Reminder
  - resolve: all
  - expect: {Bob: {life: 14}}
---
title: Paroxysm boosts the creature for a nonland card
start: upkeep
players:
  Alice: {battlefield: [Grizzly Bears], library: [Shock]}
  Bob: {battlefield: [{card: Paroxysm, attached_to: Grizzly Bears}]}
script:
  - resolve: all
  - expect: {Grizzly Bears: {pt: 5/5}}
---
title: Amplifire is twice the size of the card
start: upkeep
players:
  Alice: {battlefield: [Amplifire], library: [Forest, Craw Wurm]}
  Bob: {}
script:
  - resolve: all
  - expect: {Amplifire: {pt: 12/8}}
---
title: Bioplasm adds the card's size
players:
  Alice: {battlefield: [Bioplasm], library: [Craw Wurm]}
  Bob: {}
script:
  - attack: [Bioplasm]
  - resolve: all
  - expect: {Bioplasm: {pt: 10/8}}
---
title: Void Stalker shuffles both creatures away
players:
  Alice: {battlefield: [Void Stalker, 3 Island]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {activate: Void Stalker, targets: [Hill Giant]}
  - resolve: all
  - expect: {Alice: {library: 41}, Bob: {library: 41}, cites: ["701.24a"]}
---
title: Synthetic Destiny counts tokens too
players:
  Alice: {battlefield: [6 Island, Grizzly Bears, {token: 1/1 white Soldier creature}], hand: [Synthetic Destiny], library: [3 Hill Giant]}
  Bob: {}
script:
  - cast: Synthetic Destiny
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {Alice: {battlefield: {Hill Giant: 2}}}
---
title: Lost in the Woods puts any card on the bottom
players:
  Alice: {battlefield: [Hill Giant]}
  Bob: {battlefield: [Lost in the Woods], library: [Shock]}
script:
  - attack: [Hill Giant]
  - go_to: {turn: 2, step: main1}
  - expect: {Bob: {life: 17, hand: {Shock: 0}}}
---
title: Covenant of Minds draws five if the opponent declines
players:
  Alice: {battlefield: [5 Island], hand: [Covenant of Minds]}
  Bob: {}
script:
  - {cast: Covenant of Minds, targets: [Bob]}
  - resolve: all
  - {choose: no, by: Bob}
  - expect: {Alice: {hand: 5, graveyard: 4}}
---
title: Mitotic Manipulation takes only a namesake of a permanent
players:
  Alice: {battlefield: [3 Island], hand: [Mitotic Manipulation], library: [Craw Wurm, Hill Giant]}
  Bob: {battlefield: [Hill Giant]}
script:
  - cast: Mitotic Manipulation
  - resolve: all
  - expect: {Alice: {battlefield: {Hill Giant: 1, Craw Wurm: 0}}}
---
title: Telemin Performance takes the creature and mills the rest
players:
  Alice: {battlefield: [5 Island], hand: [Telemin Performance]}
  Bob: {library: [Forest, Shock, Hill Giant]}
script:
  - {cast: Telemin Performance, targets: [Bob]}
  - resolve: all
  - expect: {Hill Giant: {controller: Alice}, Bob: {graveyard: 2}}
---
title: Game Preserve needs every card to be a creature
start: upkeep
players:
  Alice: {battlefield: [Game Preserve], library: [Hill Giant]}
  Bob: {library: [Forest, Craw Wurm]}
script:
  - resolve: all
  - expect: {Alice: {battlefield: 1}}
  - go_to: {turn: 3, step: draw}
  - expect: {Hill Giant: {controller: Alice}, Craw Wurm: {controller: Bob}}
---
title: Firemind's Foresight searches for each mana value
players:
  Alice: {battlefield: [4 Island, 3 Mountain], hand: ["Firemind's Foresight"], library: [Murder, Counterspell, 2 Shock]}
  Bob: {}
script:
  - cast: "Firemind's Foresight"
  - resolve: all
  - expect: {Alice: {hand: {Murder: 1, Counterspell: 1, Shock: 1}}}
---
title: Sibylline Soothsayer puts back all but the suspended card
players:
  Alice: {battlefield: [3 Mountain], hand: [Sibylline Soothsayer], library: [Shock, Hill Giant, Forest]}
  Bob: {}
script:
  - cast: Sibylline Soothsayer
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {hand: {Forest: 1}}, Hill Giant: {zone: exile, counters: {time: 2}}}
---
title: Rootpath Purifier lets any land be found as a basic one
players:
  Alice: {battlefield: [Rootpath Purifier, Evolving Wilds], library: [Watery Grave], filler: none}
  Bob: {}
script:
  - activate: Evolving Wilds
  - resolve: all
  - expect: {Watery Grave: {is: [basic]}}
---
title: Fblthp draws two if it comes from the library
players:
  Alice: {battlefield: [4 Forest], hand: [Collected Company], library: ["Fblthp, the Lost"]}
  Bob: {}
script:
  - cast: Collected Company
  - resolve: all
  - expect: {Alice: {hand: 2}}
---
title: Cloudform enchants what it manifests
players:
  Alice: {battlefield: [3 Island], hand: [Cloudform], library: [Hill Giant]}
  Bob: {}
script:
  - cast: Cloudform
  - resolve: all
  - expect: {Hill Giant: {pt: 2/2, has: [flying, hexproof]}}
---
title: Cloudform is buried if there is nothing to manifest
players:
  Alice: {battlefield: [3 Island], hand: [Cloudform], filler: none}
  Bob: {}
script:
  - cast: Cloudform
  - resolve: all
  - expect: {Alice: {graveyard: {Cloudform: 1}}}
---
title: Urborg Lhurgoyf has milled by the time that it is a 0/1
players:
  Alice: {battlefield: [2 Forest, Island, Swamp], hand: [Monstrous War-Leech, Urborg Lhurgoyf], library: [2 Hill Giant]}
  Bob: {}
script:
  - {cast: Urborg Lhurgoyf, with: kicker}
  - resolve: all
  - expect: {Urborg Lhurgoyf: {pt: 2/3}, Alice: {graveyard: 3}}
---
title: Captain N'ghathrod takes only what was milled this turn
players:
  Alice: {battlefield: ["Captain N'ghathrod"]}
  Bob: {library: [Hill Giant], graveyard: [Craw Wurm]}
script:
  - attack: ["Captain N'ghathrod"]
  - go_to: end
  - resolve: all
  - expect: {Alice: {battlefield: {Hill Giant: 1, Craw Wurm: 0}}}
---
title: Ghost of Ramirez DePietro returns a card that was discarded
players:
  Alice: {battlefield: [Ghost of Ramirez DePietro, Wild Mongrel], hand: [Hill Giant], graveyard: [Craw Wurm]}
  Bob: {}
script:
  - activate: Wild Mongrel
  - resolve: all
  - attack: [Ghost of Ramirez DePietro]
  - go_to: main2
  - expect: {Alice: {hand: {Hill Giant: 1, Craw Wurm: 0}}}
---
title: Surrounded by Orcs mills by the Army's new power
players:
  Alice: {battlefield: [4 Island], hand: [Surrounded by Orcs]}
  Bob: {}
script:
  - {cast: Surrounded by Orcs, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {graveyard: 3}}
---
title: Case File Auditor triggers when a Case is solved
players:
  Alice: {battlefield: [Case File Auditor, Case of the Crimson Pulse], library: [Crusade]}
  Bob: {}
script:
  - go_to: end
  - resolve: all
  - expect: {Alice: {hand: {Crusade: 1}}}
---
title: Wiretapping triggers once in a draw step
players:
  Alice: {battlefield: [Wiretapping]}
  Bob: {}
script:
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {hand: 2}}
---
title: Auratouched Mage finds only an Aura that could enchant it
players:
  Alice: {battlefield: [6 Plains], hand: [Auratouched Mage], library: [Fertile Ground, Holy Strength]}
  Bob: {}
script:
  - cast: Auratouched Mage
  - resolve: all
  - expect: {Auratouched Mage: {pt: 4/5}}
---
title: Auratouched Mage's Aura goes to the hand if it has left
players:
  Alice: {battlefield: [6 Plains], hand: [Auratouched Mage], library: [Fertile Ground, Holy Strength]}
  Bob: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - cast: Auratouched Mage
  - resolve: 1
  - {cast: Lightning Bolt, by: Bob, targets: [Auratouched Mage]}
  - resolve: all
  - expect: {Alice: {hand: {Holy Strength: 1}}}
