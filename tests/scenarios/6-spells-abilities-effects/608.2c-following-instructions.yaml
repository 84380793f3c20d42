title: Each player gets their own revealed lands
players:
  Alice: {battlefield: [3 Forest], hand: [Clear the Land]}
  Bob: {}
script:
  - cast: Clear the Land
  - resolve: all
  - expect: {Alice: {battlefield: 8}, Bob: {battlefield: 5}}
---
title: A spell cast in an opponent's turn takes from that opponent's library
players:
  Alice: {}
  Bob: {battlefield: [Blightwing Bandit, Mountain], hand: [Shock]}
script:
  - {cast: Shock, by: Bob, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {library: 39}, Bob: {library: 40}}
---
title: The creature that a Sliver damages is destroyed, not the Sliver
players:
  Alice: {battlefield: [Toxin Sliver]}
  Bob: {battlefield: [Wall of Granite]}
script:
  - attack: [Toxin Sliver]
  - block: {Wall of Granite: Toxin Sliver}
  - go_to: main2
  - expect: {Alice: {battlefield: 1}, Bob: {battlefield: 0}}
---
title: Counters that replace damage go on the creature that would have been dealt it
players:
  Alice: {battlefield: [Soul-Scar Mage, Mountain], hand: [Shock]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: Shock, targets: [Hill Giant]}
  - resolve: all
  - expect: {Hill Giant: {pt: 1/1, damage: 0}}
---
title: The attacker that an equipped creature blocks stays tapped
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Wall of Granite, {card: Shield of the Righteous, attached_to: Wall of Granite}]}
script:
  - attack: [Grizzly Bears]
  - block: {Wall of Granite: Grizzly Bears}
  - go_to: {turn: 3, step: main1}
  - expect: {Grizzly Bears: {tapped: true}}
---
title: Of two creatures in an event, each is known by what it is called
players:
  Alice: {battlefield: [Greatbow Doyen, Scathe Zombies]}
  Bob: {battlefield: [Wall of Granite, Wall of Wood, Righteous Indignation]}
script:
  - attack: [Greatbow Doyen, Scathe Zombies]
  - block: {Wall of Granite: Greatbow Doyen, Wall of Wood: Scathe Zombies}
  - go_to: main2
  - expect: {Alice: {life: 20}, Bob: {life: 18}, Wall of Wood: {pt: 1/4}}
---
title: Each attacker's own defender is dealt the damage, while the source stays home
players:
  Alice: {battlefield: [Hellrider, Grizzly Bears]}
  Bob: {}
script:
  - attack: [Grizzly Bears]
  - resolve: all
  - expect: {Bob: {life: 19}}
---
title: An Aura destroys its creature when that is dealt damage, not the damage's source
players:
  Alice: {battlefield: [Prodigal Pyromancer, {card: Cryoshatter, attached_to: Hill Giant}]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {activate: Prodigal Pyromancer, targets: [Hill Giant]}
  - resolve: all
  - expect: {Alice: {battlefield: {Prodigal Pyromancer: 1}}, Bob: {battlefield: 0}}
---
title: The blocker's controller sacrifices the blocker
players:
  Alice: {battlefield: [Basalt Golem]}
  Bob: {battlefield: [Wall of Granite]}
script:
  - attack: [Basalt Golem]
  - block: {Wall of Granite: Basalt Golem}
  - go_to: main2
  - expect: {Alice: {battlefield: 1}, Bob: {battlefield: 1, graveyard: {Wall of Granite: 1}}}
---
title: The creature that dealt the damage is sacrificed, not what it was dealt to
players:
  Alice: {battlefield: [Mountain, Grizzly Bears], hand: [Callous Sell-Sword]}
  Bob: {}
script:
  - {cast: Burn Together, targets: [Grizzly Bears, Bob]}
  - resolve: all
  - expect: {Alice: {graveyard: {Grizzly Bears: 1}}, Bob: {life: 18}}
---
title: The power of the sacrificed creature sets the damage, not the target's
players:
  Alice: {battlefield: ["Minsc & Boo, Timeless Heroes", Hill Giant]}
  Bob: {}
script:
  - {activate: "Minsc & Boo, Timeless Heroes", ability: 2}
  - choose: Bob
  - resolve: all
  - expect: {Bob: {life: 17}}
---
title: A kicked spell asks its target's mana value, not its own
players:
  Alice: {battlefield: [3 Mountain], hand: [Overload]}
  Bob: {battlefield: [Wurmcoil Engine]}
script:
  - {cast: Overload, with: kicker, targets: [Wurmcoil Engine]}
  - resolve: all
  - expect: {Bob: {battlefield: {Wurmcoil Engine: 1}}}
---
title: The tapped creatures stay tapped, not those that were only counted
players:
  Alice: {battlefield: [2 Island, Craw Wurm], hand: [Icy Blast]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Icy Blast, x: 1, targets: [Grizzly Bears]}
  - go_to: {turn: 2, step: main1}
  - expect: {Grizzly Bears: {tapped: true}}
---
title: The lands found are put onto the battlefield, not the Shrines that were counted
players:
  Alice: {battlefield: [4 Island, Forest], hand: [Kyoshi Island Plaza], library: [Plains]}
  Bob: {}
script:
  - cast: Kyoshi Island Plaza
  - choose: Plains
  - resolve: all
  - expect: {Plains: {tapped: true}}
---
title: The creatures that attacked are sacrificed after combat
players:
  Alice: {battlefield: [4 Mountain, Grizzly Bears, Hill Giant], hand: [Tears of Rage]}
  Bob: {}
script:
  - attack: [Grizzly Bears]
  - cast: Tears of Rage
  - go_to: {turn: 2, step: main1}
  - expect: {Alice: {graveyard: {Grizzly Bears: 1, Hill Giant: 0}}, Bob: {life: 17}}
---
title: Radiance spreads by the target's colors, not the source's
players:
  Alice: {battlefield: [Wojek Embermage, Hill Giant]}
  Bob: {battlefield: [Grizzly Bears, Craw Wurm]}
script:
  - {activate: Wojek Embermage, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Craw Wurm: {damage: 1}, Grizzly Bears: {damage: 1}, Hill Giant: {damage: 0}}
---
title: Each row of a die's table speaks of the exiled creature
players:
  Alice: {battlefield: [2 Plains], hand: [Contraband Livestock]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: Contraband Livestock, targets: [Hill Giant]}
  - choose: {roll: 20}
  - resolve: all
  - expect: {Bob: {battlefield: {Goat: 1}}}
---
title: That land is the one that entered, not a nonland card
players:
  Alice: {battlefield: [Emeria Shepherd], hand: [Plains], graveyard: [Hill Giant]}
  Bob: {}
script:
  - play: Plains
  - resolve: all
  - expect: {Alice: {battlefield: {Hill Giant: 1}}}
---
title: Cards are targeted in the graveyard of the target player
players:
  Alice: {battlefield: [Forest], hand: [Dwell on the Past], graveyard: [Shock]}
  Bob: {graveyard: [Hill Giant]}
script:
  - {cast: Dwell on the Past, targets: [Bob, Shock], refused: true}
  - {cast: Dwell on the Past, targets: [Bob, Hill Giant]}
  - resolve: all
  - expect: {Bob: {graveyard: 0, library: 41}}
---
title: One subject does all three things that follow it
players:
  Alice: {battlefield: [6 Island], hand: [Reweave]}
  Bob: {battlefield: [Hill Giant], library: [Grizzly Bears]}
script:
  - {cast: Reweave, targets: [Hill Giant]}
  - resolve: all
  - expect: {Bob: {battlefield: {Grizzly Bears: 1}}}
---
title: Another attacker is other than the source, when the earlier target is no creature
players:
  Alice: {battlefield: [Amy Rose, Grizzly Bears]}
  Bob: {}
script:
  - attack: [Amy Rose, Grizzly Bears]
  - choose: []
  - {choose: Amy Rose, refused: true}
  - choose: Grizzly Bears
  - resolve: all
  - expect: {Grizzly Bears: {pt: 5/2}}
---
title: Each legend counts the others, and not itself
players:
  Alice: {battlefield: [Heroes' Podium, "Isamaru, Hound of Konda", Jasmine Boreal]}
  Bob: {}
script:
  - expect: {"Isamaru, Hound of Konda": {pt: 3/3}}
---
title: Several sources deal their damage to the chosen creature, not to themselves
players:
  Alice: {battlefield: [2 Forest, 2 Young Wolf], hand: [Moonlight Hunt]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: Moonlight Hunt, targets: [Hill Giant]}
  - resolve: all
  - expect: {Hill Giant: {damage: 2}, Young Wolf: {pt: 1/1, damage: 0}}
---
title: A card taken into hand counts although the rest were moved after it
players:
  Alice: {battlefield: [2 Forest], hand: [Adventure Awaits], library: [Grizzly Bears]}
  Bob: {}
script:
  - cast: Adventure Awaits
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: The counters handed on are those of the creature that left
players:
  Alice: {battlefield: [Selfless Police Captain, Grizzly Bears, Island], hand: [Unsummon]}
  Bob: {}
script:
  - {cast: Unsummon, targets: [Selfless Police Captain]}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 3/3}}
---
title: A spell is compared with the revealed card, not the card with itself
players:
  Alice: {battlefield: [2 Forest], hand: [Grizzly Bears]}
  Bob: {battlefield: [Counterbalance], library: [Hill Giant]}
script:
  - cast: Grizzly Bears
  - resolve: all
  - expect: {Alice: {battlefield: {Grizzly Bears: 1}}}
---
title: The Hex destroys the wearer, not the Equipment
start: upkeep
players:
  Alice: {battlefield: [{card: Artificer's Hex, attached_to: Bonesplitter}]}
  Bob: {battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}]}
script:
  - resolve: all
  - expect: {Bob: {graveyard: {Grizzly Bears: 1}, battlefield: {Bonesplitter: 1}}}
---
title: The Mantle's wearer, not its victim, deals no combat damage
players:
  Alice: {battlefield: [Grizzly Bears, {card: Farrel's Mantle, attached_to: Grizzly Bears}]}
  Bob: {battlefield: [Hill Giant]}
script:
  - attack: [Grizzly Bears]
  - go_to: main2
  - expect: {Bob: {life: 20, graveyard: 1}}
---
title: The Angel's victim is shuffled away, not the Angel
players:
  Alice: {battlefield: [Weeping Angel]}
  Bob: {battlefield: [Hill Giant]}
script:
  - attack: [Weeping Angel]
  - block: {Hill Giant: Weeping Angel}
  - go_to: main2
  - expect: {Alice: {battlefield: 1}, Bob: {battlefield: 0, library: 41}}
---
title: Grub copies the creature that its own trigger blighted
players:
  Alice: {battlefield: ["Grub, Notorious Auntie", Hill Giant]}
  Bob: {}
script:
  - attack: ["Grub, Notorious Auntie"]
  - choose: Hill Giant
  - go_to: main2
  - expect: {Bob: {life: 15}}
---
title: The stolen permanent loses its abilities, not the thief that times the effect
players:
  Alice: {battlefield: [4 Mountain], hand: [Opportunistic Dragon]}
  Bob: {battlefield: [Ornithopter]}
script:
  - cast: Opportunistic Dragon
  - resolve: all
  - expect: {Ornithopter: {lacks: [flying]}, Opportunistic Dragon: {has: [flying]}}
---
title: The chosen card is the target, not what was sacrificed since
players:
  Alice: {battlefield: ["Daretti, Rocketeer Engineer", Sol Ring], graveyard: [Bonesplitter]}
  Bob: {}
script:
  - attack: ["Daretti, Rocketeer Engineer"]
  - choose: yes
  - resolve: all
  - expect: {Alice: {battlefield: {Bonesplitter: 1, Sol Ring: 0}}}
---
title: The card that was dug up goes to the hand, not the target
players:
  Alice: {battlefield: [5 Mountain], hand: [Explosive Revelation], library: [Forest, Shock]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: Explosive Revelation, targets: [Hill Giant]}
  - resolve: all
  - expect: {Hill Giant: {damage: 1}, Alice: {hand: {Shock: 1}}}
---
title: One of the creatures that died is found in the graveyard
players:
  Alice: {battlefield: ["Rinoa, Angel Wing", Grizzly Bears]}
  Bob: {battlefield: [Hill Giant]}
script:
  - attack: [Grizzly Bears]
  - block: {Hill Giant: Grizzly Bears}
  - go_to: main2
  - expect: {Grizzly Bears: {tapped: true, has: [flying]}}
---
title: Each of several cases tests the revealed card, not a token made in between
players:
  Alice: {battlefield: [Druidic Satchel, 2 Plains], library: [Forest]}
  Bob: {}
script:
  - activate: Druidic Satchel
  - resolve: all
  - expect: {Alice: {battlefield: {Forest: 1}}}
---
title: The second damage goes to the target's controller, not the exiled card's
players:
  Alice: {battlefield: [5 Mountain], hand: [Heated Argument], graveyard: [Shock]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: Heated Argument, targets: [Hill Giant]}
  - resolve: all
  - expect: {Alice: {life: 20}, Bob: {life: 18}}
---
title: The exiled card may be played, not the creature that exiled it
players:
  Alice: {battlefield: ["Daredevil, Fearless Fighter"], library: [Forest]}
  Bob: {}
script:
  - attack: ["Daredevil, Fearless Fighter"]
  - go_to: main2
  - play: Forest
---
title: The bonus is the exiled card's mana value, not the target's
start: begin_combat
players:
  Alice: {battlefield: ["Cait Sith, Fortune Teller"], library: [Craw Wurm]}
  Bob: {}
script:
  - choose: []
  - resolve: all
  - expect: {"Cait Sith, Fortune Teller": {pt: 9/3}}
---
title: The free spell must share a type with the countered one
players:
  Alice: {battlefield: [Mountain], hand: [Shock]}
  Bob: {battlefield: [6 Island], hand: [Counterlash, Hill Giant]}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: Counterlash, by: Bob, targets: [Shock]}
  - resolve: all
  - expect: {Bob: {hand: {Hill Giant: 1}}}
---
title: The Weapon goes by the card that was drawn, not by its wearer
players:
  Alice:
    battlefield: [Memnite, {card: Pact Weapon, attached_to: Memnite}]
    library: [Hill Giant]
  Bob: {}
script:
  - attack: [Memnite]
  - resolve: all
  - expect: {Alice: {life: 16}, Memnite: {pt: 5/5}}
---
title: The other card is other than the creature that died
players:
  Alice:
    battlefield: [Illicit Masquerade, {card: Mogg Fanatic, counters: {impostor: 1}}]
    graveyard: [Hill Giant]
  Bob: {}
script:
  - {activate: Mogg Fanatic, targets: [Bob]}
  - {choose: Mogg Fanatic, refused: true}
  - choose: Hill Giant
  - resolve: all
  - expect: {Alice: {battlefield: {Hill Giant: 1}, exile: {Mogg Fanatic: 1}}}
---
title: A creature that dies can't be the other card that it returns
players:
  Alice: {battlefield: [Myr Retriever, Mountain], hand: [Shock]}
  Bob: {}
script:
  - {cast: Shock, targets: [Myr Retriever]}
  - resolve: all
  - expect: {Alice: {hand: 0, graveyard: {Myr Retriever: 1}}}
---
title: Otherwise, that much is as much as the other branch names
players:
  Alice: {battlefield: [4 Swamp], hand: [Sheoldred's Restoration], graveyard: [Hill Giant]}
  Bob: {}
script:
  - {cast: Sheoldred's Restoration, targets: [Hill Giant]}
  - resolve: all
  - expect: {Alice: {life: 16}}
---
title: An untapped creature can be taken by an ability that would untap it first
start: upkeep
players:
  Alice: {battlefield: [Bringer of the Red Dawn]}
  Bob: {battlefield: [Hill Giant]}
script:
  - choose: Hill Giant
  - resolve: all
  - expect: {Hill Giant: {controller: Alice}}
---
title: Revealing nothing still sends the five cards to the bottom
players:
  Alice: {battlefield: [4 Forest], hand: [Zimone's Experiment], library: [5 Grizzly Bears, Shock]}
  Bob: {}
script:
  - cast: Zimone's Experiment
  - choose: []
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {hand: {Shock: 1, Grizzly Bears: 0}}}
---
title: The player draws as many as they chose to discard
players:
  Alice: {battlefield: [Grizzly Bears, 3 Wastes, Mountain], hand: [Mishra's Command, 2 Forest]}
  Bob: {}
script:
  - {cast: Mishra's Command, targets: [Alice, Grizzly Bears], modes: [1, 4], x: 3}
  - resolve: all
  - expect: {Alice: {hand: 2, graveyard: 3}, Grizzly Bears: {pt: 5/2}}
---
title: An indestructible permanent gives no Elephant
players:
  Alice: {battlefield: [6 Wastes, 2 Forest], hand: [Terastodon]}
  Bob: {battlefield: [Sol Ring, Darksteel Citadel, Forest]}
script:
  - cast: Terastodon
  - choose: [Sol Ring, Darksteel Citadel, Bob's Forest]
  - resolve: all
  - expect: {Bob: {battlefield: {Elephant: 2}}}
---
title: A permanent exiled instead gives no Elephant
players:
  Alice: {battlefield: [Rest in Peace, 6 Wastes, 2 Forest], hand: [Terastodon]}
  Bob: {battlefield: [Sol Ring]}
script:
  - cast: Terastodon
  - choose: [Sol Ring]
  - resolve: all
  - expect: {Bob: {battlefield: 0}}
---
title: Each nonbasic land sacrificed is replaced
players:
  Alice: {battlefield: [5 Wastes, 2 Forest], hand: [Wave of Vitriol]}
  Bob: {battlefield: [2 Taiga, Sol Ring, Darksteel Citadel, Island]}
script:
  - cast: Wave of Vitriol
  - resolve: all
  - expect: {Bob: {graveyard: 4, tapped: 3, battlefield: 4}}
---
title: A player with no creature gives a token
players:
  Alice: {battlefield: [Wasitora, Nekoru Queen]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - attack: [Wasitora, Nekoru Queen]
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {battlefield: 1}}
  - attack: [Wasitora, Nekoru Queen]
  - go_to: {turn: 4, step: main1}
  - expect: {Alice: {battlefield: 2}}
---
title: The discard sets the bonus
players:
  Alice: {battlefield: [Spellbound Dragon], hand: [Craw Wurm]}
  Bob: {}
script:
  - attack: [Spellbound Dragon]
  - choose: Craw Wurm
  - resolve: all
  - expect: {Spellbound Dragon: {pt: 9/5}}
---
title: Only the damaged player's permanents go
players:
  Alice: {battlefield: [Steel Hellkite, Grizzly Bears, 2 Wastes]}
  Bob: {battlefield: [Grizzly Bears, Llanowar Elves]}
  Carol: {battlefield: [Grizzly Bears]}
script:
  - attack: {Steel Hellkite: Bob}
  - go_to: main2
  - {activate: Steel Hellkite, ability: 2, x: 2}
  - resolve: all
  - expect: {anyone: {graveyard: 1}, Bob: {graveyard: {Grizzly Bears: 1}}}
---
title: After "otherwise", the amount is that of what was not done
players:
  Alice:
    battlefield: [Caustic Bronco, 3 Wastes, Swamp]
    hand: [Sheoldred's Restoration]
    graveyard: [Craw Wurm]
    library: [Hill Giant]
  Bob: {}
script:
  - {cast: Sheoldred's Restoration, targets: [Craw Wurm]}
  - resolve: all
  - expect: {Alice: {life: 14}}
  - attack: [Caustic Bronco]
  - resolve: all
  - expect: {Alice: {life: 10}}
---
title: Keeping the hand still draws one
players:
  Alice:
    battlefield: [2 Wastes, Mountain]
    hand: [Valakut Awakening, Lightning Bolt, Grizzly Bears]
  Bob: {}
script:
  - cast: Valakut Awakening
  - choose: [Grizzly Bears]
  - resolve: all
  - expect: {Alice: {hand: 3, library: {Grizzly Bears: 1}}}
---
title: An indestructible target still gives a Powerstone
players:
  Alice: {battlefield: [Cityscape Leveler]}
  Bob: {battlefield: [Darksteel Myr]}
script:
  - attack: [Cityscape Leveler]
  - choose: Darksteel Myr
  - resolve: all
  - expect: {Powerstone: {controller: Bob, tapped: true}}
---
title: The graveyard goes under the library
players:
  Alice: {battlefield: [Wastes, 2 Forest], hand: [Endurance]}
  Bob: {graveyard: [2 Lightning Bolt]}
script:
  - cast: Endurance
  - choose: Bob
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Bob: {graveyard: 0, library: {Lightning Bolt: 2}}}
---
title: Without a land, a card goes to the hand
players:
  Alice: {battlefield: [Island, Forest], hand: [Planar Genesis], library: [4 Lightning Bolt]}
  Bob: {}
script:
  - cast: Planar Genesis
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: It is shuffled in only if it resolves
players:
  Alice: {battlefield: [Forest], hand: [Green Sun's Zenith], library: [Dryad Arbor]}
  Bob: {}
script:
  - {cast: Green Sun's Zenith, x: 0}
  - resolve: all
  - expect: {Alice: {battlefield: {Dryad Arbor: 1}, library: {Green Sun's Zenith: 1}}}
---
title: With no hand it still draws two
players:
  Alice: {battlefield: [Wastes, 2 Mountain], hand: [2 Seasoned Pyromancer, Forest]}
  Bob: {}
script:
  - cast: Seasoned Pyromancer
  - resolve: all
  - expect: {Alice: {hand: 2, battlefield: {Elemental: 1}}}
---
title: She grows only if the card returns to her side
players:
  Alice: {battlefield: [Phelia, Exuberant Shepherd, Sol Ring]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - attack: [Phelia, Exuberant Shepherd]
  - choose: Grizzly Bears
  - go_to: {turn: 3, step: main1}
  - expect: {Phelia, Exuberant Shepherd: {counters: {+1/+1: 0}}}
  - attack: [Phelia, Exuberant Shepherd]
  - choose: Sol Ring
  - go_to: {turn: 4, step: main1}
  - expect: {Phelia, Exuberant Shepherd: {counters: {+1/+1: 1}}}
---
title: The process goes on until it is declined
players:
  Alice:
    battlefield: [4 Wastes, 3 Forest]
    hand: [Cultivator Colossus, Forest]
    library: [Island, Plains, Lightning Bolt]
  Bob: {}
script:
  - cast: Cultivator Colossus
  - resolve: all
  - expect: {Cultivator Colossus: {pt: 10/10}, Alice: {hand: {Lightning Bolt: 1}}}
---
title: A library without land counts in full
players:
  Alice: {battlefield: [Goblin Charbelcher, 3 Wastes], library: [5 Bala Ged Recovery], filler: none}
  Bob: {}
script:
  - {activate: Goblin Charbelcher, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 15}}
---
title: The graveyards and the battlefield change places
players:
  Alice:
    battlefield: [Grizzly Bears]
    graveyard: [Craw Wurm]
    exile: [{card: Living End, counters: {time: 1}}]
  Bob: {battlefield: [Hill Giant], graveyard: [Serra Angel]}
script:
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {battlefield: {Craw Wurm: 1}, graveyard: {Grizzly Bears: 1}}, Bob: {battlefield: {Serra Angel: 1}, graveyard: {Hill Giant: 1}}}
---
title: Creatures exiled in place of dying don't come back
players:
  Alice: {battlefield: [Leyline of the Void], exile: [{card: Living End, counters: {time: 1}}]}
  Bob: {battlefield: [Hill Giant], graveyard: [Serra Angel]}
script:
  - go_to: {turn: 3, step: main1}
  - expect: {Bob: {battlefield: 1, exile: {Hill Giant: 1}}}
---
title: A creature is sacrificed for each card discarded
players:
  Alice: {battlefield: [3 Swamp, 3 Mountain], hand: [Malfegor, 2 Shock]}
  Bob: {battlefield: [3 Grizzly Bears]}
script:
  - cast: Malfegor
  - resolve: all
  - expect: {Bob: {battlefield: 1}}
---
title: With no land the whole library goes
players:
  Alice:
    battlefield: [3 Wastes, Swamp]
    hand: [Balustrade Spy]
    library: [5 Lightning Bolt]
    filler: none
  Bob: {}
script:
  - cast: Balustrade Spy
  - choose: Alice
  - resolve: all
  - expect: {Alice: {graveyard: 5, library: 0}}
---
title: Each empty hand draws a card
players:
  Alice: {battlefield: [3 Wastes, Swamp], hand: [Refurbished Familiar]}
  Bob: {hand: [Lightning Bolt]}
  Carol: {}
script:
  - cast: Refurbished Familiar
  - resolve: all
  - expect: {Alice: {hand: 1}, Bob: {graveyard: 1}}
---
title: An indestructible land still fetches
players:
  Alice:
    battlefield: [Darksteel Citadel, Wastes, Mountain]
    hand: [Cleansing Wildfire]
    library: [Island]
  Bob: {}
script:
  - {cast: Cleansing Wildfire, targets: [Darksteel Citadel]}
  - choose: Island
  - resolve: all
  - expect: {Alice: {battlefield: {Darksteel Citadel: 1, Island: 1}, hand: 1}}
---
title: Each creature card exiled drains
daytime: night
players:
  Alice: {battlefield: [Graveyard Glutton]}
  Bob: {graveyard: [Grizzly Bears, Hill Giant]}
script:
  - attack: [Graveyard Glutton]
  - resolve: all
  - expect: {Alice: {life: 22}, Bob: {life: 18}}
---
title: An opponent with no hand loses life, as does one who discards a land
players:
  Alice: {battlefield: [Swamp, Mountain], hand: [Kroxa, Titan of Death's Hunger]}
  Bob: {hand: [Forest]}
  Carol: {hand: [Lightning Bolt]}
  Dave: {}
script:
  - cast: Kroxa, Titan of Death's Hunger
  - resolve: all
  - expect: {Bob: {life: 17}, Carol: {life: 20}, Dave: {life: 17}, Alice: {graveyard: 1}}
---
title: Each missing type drains and draws
players:
  Alice: {battlefield: [Wastes, 4 Swamp], hand: [Invoke Despair]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Invoke Despair, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 16, graveyard: 1}, Alice: {hand: 2}}
---
title: Only a nonred victim costs a land
players:
  Alice: {battlefield: [2 Mountain], hand: [2 Redcap Melee]}
  Bob: {battlefield: [Hill Giant, Grizzly Bears]}
script:
  - {cast: Redcap Melee, targets: [Hill Giant]}
  - resolve: all
  - expect: {Alice: {graveyard: 1}}
  - {cast: Redcap Melee, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {graveyard: 3}}
---
title: Each resolution in a turn does its own thing
players:
  Alice: {battlefield: [Omnath, Locus of Creation, 2 Evolving Wilds], hand: [Forest]}
  Bob: {battlefield: [Jace Beleren]}
script:
  - play: Forest
  - resolve: all
  - activate: Evolving Wilds
  - resolve: all
  - activate: Evolving Wilds
  - resolve: all
  - expect: {Alice: {life: 24, mana: RGWU}, Bob: {life: 16, graveyard: 1}}
---
title: That player is the one whose source dealt the damage
players:
  Alice: {battlefield: [Prodigal Pyromancer]}
  Bob: {battlefield: ["Michiko Konda, Truth Seeker"]}
script:
  - {activate: Prodigal Pyromancer, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {battlefield: 0}, Bob: {battlefield: 1}}
---
title: The other creatures are other than the blocker
players:
  Alice: {battlefield: [Grizzly Bears, {card: Kusari-Gama, attached_to: Grizzly Bears}]}
  Bob: {battlefield: [Wall of Bone, Craw Wurm]}
script:
  - attack: [Grizzly Bears]
  - {block: {Wall of Bone: Grizzly Bears}, by: Bob}
  - go_to: end
  - expect: {Wall of Bone: {damage: 2}, Craw Wurm: {damage: 2}}
---
title: Returning a token counts
players:
  Alice: {battlefield: [{token: Treasure}], hand: [Nurturing Pixie], mana: W}
  Bob: {}
script:
  - cast: Nurturing Pixie
  - resolve: all
  - expect: {Nurturing Pixie: {counters: {+1/+1: 1}}}
---
title: The fetched land counts toward the four, and the Passage does not
players:
  Alice: {battlefield: [2 Fabled Passage, 2 Wastes], library: [Forest, Island]}
  Bob: {}
script:
  - activate: Fabled Passage
  - choose: Forest
  - resolve: all
  - expect: {Forest: {tapped: false}}
---
title: Both are shuffled away, and the target alone if the Drowner has gone
players:
  Alice: {battlefield: [Floodpits Drowner, Wastes, Island]}
  Bob: {battlefield: [{card: Grizzly Bears, counters: {stun: 1}}, Mountain], hand: [Shock]}
script:
  - {activate: Floodpits Drowner, targets: [Grizzly Bears]}
  - {cast: Shock, targets: [Floodpits Drowner], by: Bob}
  - resolve: all
  - expect: {Alice: {graveyard: 1}, Bob: {library: 41}}
---
title: He stays in the graveyard if the land has gone
players:
  Alice: {battlefield: [3 Wastes, 2 Forest], graveyard: [Sandman, Shifting Scoundrel, Forest]}
  Bob: {battlefield: [Ghost Vacuum]}
script:
  - {activate: Sandman, Shifting Scoundrel, targets: [Forest]}
  - {activate: Ghost Vacuum, targets: [Forest], by: Bob}
  - resolve: all
  - expect: {Alice: {graveyard: 1}}
---
title: The chosen card is replaced
players:
  Alice: {battlefield: [2 Island, 2 Swamp], hand: [Oildeep Gearhulk]}
  Bob: {hand: [Lightning Bolt]}
script:
  - cast: Oildeep Gearhulk
  - choose: Bob
  - resolve: all
  - expect: {Bob: {graveyard: 1, hand: {Wastes: 1}}}
---
title: Each player is hurt for their own nonbasic lands
players:
  Alice: {battlefield: [Taiga, 2 Wastes, 2 Mountain], hand: [Sunspine Lynx]}
  Bob: {battlefield: [2 Tundra, Island]}
script:
  - cast: Sunspine Lynx
  - resolve: all
  - expect: {Alice: {life: 19}, Bob: {life: 18}}
---
title: After revealing until there are four lands, "those cards" are all that were revealed
players:
  Alice: {battlefield: ["Mirko Vosk, Mind Drinker"]}
  Bob: {library: [Forest, Shock, 2 Forest, Opt, Forest, Memnite]}
script:
  - attack: ["Mirko Vosk, Mind Drinker"]
  - go_to: main2
  - expect: {Bob: {graveyard: 6}}
---
title: This way counts what really happened
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 3/3}
  - {name: Reap, cost: "{0}", type: Sorcery, text: Destroy all creatures. You gain 1 life for each creature destroyed this way.}
  - {name: Rock, cost: "{0}", type: Creature — Beast, text: Indestructible, pt: 1/2}
players:
  Alice: {battlefield: [Rock, Cub, Ox], hand: [Reap]}
  Bob: {}
script:
  - cast: Reap
  - resolve: all
  - expect: {Alice: {life: 22}}
---
title: Each player moves the cards that they revealed themselves
cards:
  - {name: Survey, cost: "{0}", type: Sorcery,
     text: "Each player reveals the top two cards of their library, puts all land cards revealed
       this way onto the battlefield, and exiles the rest."}
players:
  Alice: {hand: [Survey], library: [Forest, Cinder Dart]}
  Bob: {library: [Island, Island]}
script:
  - cast: Survey
  - resolve: all
  - expect: {Alice: {battlefield: 1, exile: 1}, Bob: {battlefield: {Island: 2}, exile: 0}}
