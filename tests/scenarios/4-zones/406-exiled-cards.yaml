title: A card gains an ability that works in exile
players:
  Alice: {battlefield: ["Cosima, God of the Voyage"], hand: [2 Island]}
  Bob: {}
script:
  - {go_to: {turn: 3, step: upkeep}}
  - resolve: all
  - go_to: main1
  - {play: Island}
  - resolve: all
  - choose: yes
  - {go_to: {turn: 5, step: main1}}
  - {play: Island}
  - resolve: all
  - choose: no
  - expect: {"Cosima, God of the Voyage": {counters: {+1/+1: 1}}}
---
title: A craft material sees the ability being activated
players:
  Alice: {battlefield: [Market Gnome, Oteclan Landmark, 3 Plains]}
  Bob: {}
script:
  - {activate: Oteclan Landmark}
  - choose: Market Gnome
  - resolve: all
  - expect: {Alice: {life: 21, hand: 1}}
---
title: Exiled otherwise, it sees nothing
players:
  Alice: {battlefield: [Market Gnome, Plains], hand: [Path to Exile]}
  Bob: {}
script:
  - {cast: Path to Exile, targets: [Market Gnome]}
  - resolve: all
  - expect: {Alice: {life: 20}}
---
title: A sacrifice while casting with emerge is seen
players:
  Alice: {battlefield: [Foul Emissary, 4 Island], hand: [Wretched Gryff]}
  Bob: {}
script:
  - {cast: Wretched Gryff, with: emerge}
  - resolve: all
  - expect: {Alice: {battlefield: {Eldrazi Horror: 1}}}
---
title: Cards that a player fetched may be played
players:
  Alice: {battlefield: ["Haldan, Avid Arcanist", "Pako, Arcane Retriever", Island], library: [Forest]}
  Bob: {library: [Shock]}
script:
  - {attack: ["Pako, Arcane Retriever"]}
  - go_to: main2
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - {play: Forest}
  - expect: {anyone: {exile: 0}}
---
title: Players take turns at an auction
players:
  Alice: {battlefield: [7 Mountain], hand: [Thieves' Auction]}
  Bob: {battlefield: [Craw Wurm, {card: Pacifism, attached_to: Craw Wurm}]}
script:
  - {cast: Thieves' Auction}
  - resolve: all
  - choose: Craw Wurm
  - expect: {Craw Wurm: {controller: Alice, tapped: true}}
  - expect: {anyone: {exile: 0}}
  - expect: {Bob: {battlefield: 4}}
---
title: Playing an exiled card is seen by its exiler
players:
  Alice: {battlefield: ["Prowl, Stoic Strategist", {card: Ornithopter, tapped: true}]}
  Bob: {}
script:
  - {attack: ["Prowl, Stoic Strategist"]}
  - resolve: all
  - go_to: main2
  - {cast: Ornithopter}
  - resolve: all
  - expect: {Alice: {hand: 1, battlefield: {"Prowl, Pursuit Vehicle": 1}}}
---
title: A token copies a creature that was exiled
players:
  Alice: {battlefield: ["Kaya, Spirits' Justice", Craw Wurm, {token: Treasure}]}
  Bob: {}
script:
  - {activate: "Kaya, Spirits' Justice", ability: 3, targets: [Craw Wurm]}
  - resolve: all
  - expect: {Craw Wurm: {is: token, has: flying}}
---
title: Exiled cards take the place of hands
players:
  Alice: {battlefield: [Memory Vessel, 2 Mountain], hand: [Lightning Bolt, Island], library: [Shock]}
  Bob: {}
script:
  - {activate: Memory Vessel}
  - resolve: all
  - {cast: Lightning Bolt, targets: [Bob], refused: true}
  - {play: Island, refused: true}
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 18}}
---
title: One card is exiled for each color
players:
  Alice: {battlefield: ["Sanar, Innovative First-Year", Mountain], library: [Plains, Shock, Giant Growth]}
  Bob: {}
script:
  - resolve: all
  - expect: {Alice: {exile: {Shock: 1}}}
  - {cast: Shock, targets: [Bob]}
---
title: Foretold cards are counted
players:
  Alice: {battlefield: ["Alrund, God of the Cosmos", 2 Island], hand: [Behold the Multiverse], exile: [Shock]}
  Bob: {}
script:
  - {special: Behold the Multiverse}
  - expect: {"Alrund, God of the Cosmos": {pt: 2/2}}
---
title: Each opponent gains life for their own creature
players:
  Alice: {battlefield: [7 Plains], hand: [Luminate Primordial]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {cast: Luminate Primordial}
  - resolve: all
  - expect: {Bob: {life: 26, exile: 1}}
---
title: The legendary card is not among the rest
players:
  Alice: {battlefield: [3 Mountain, 2 Plains], hand: [The Day of the Doctor], library: [Shock, "Isamaru, Hound of Konda"]}
  Bob: {}
script:
  - {cast: The Day of the Doctor}
  - resolve: all
  - expect: {Alice: {exile: {"Isamaru, Hound of Konda": 1, Shock: 0}}}
---
title: Tied players exile again
players:
  Alice: {battlefield: [Timesifter], library: [Shock, Craw Wurm]}
  Bob: {library: [Shock, Gray Ogre]}
script:
  - {go_to: {turn: 2, step: upkeep}}
  - resolve: all
  - expect: {anyone: {exile: 4}}
  - {go_to: {turn: 3, step: upkeep}}
  - expect: {active: Alice}
---
title: A planeswalker exiles itself and returns
players:
  Alice: {battlefield: ["Kaya, Ghost Assassin"]}
  Bob: {}
script:
  - {activate: "Kaya, Ghost Assassin", ability: 1, targets: []}
  - resolve: all
  - expect: {Alice: {exile: 1, life: 18}}
  - {go_to: {turn: 3, step: main1}}
  - expect: {Alice: {exile: 0}}
---
title: There is a target for each counter
players:
  Alice: {battlefield: [6 Plains], hand: [Quarantine Field]}
  Bob: {battlefield: [3 Gray Ogre]}
script:
  - {cast: Quarantine Field, x: 2}
  - resolve: all
  - expect: {Bob: {exile: 2}}
---
title: A borrowed ability is for once each turn
players:
  Alice: {battlefield: ["Mairsil, the Pretender", 2 Mountain], exile: [{card: Shivan Dragon, counters: {cage: 1}}]}
  Bob: {}
script:
  - {activate: "Mairsil, the Pretender"}
  - resolve: all
  - {activate: "Mairsil, the Pretender", refused: true}
  - expect: {"Mairsil, the Pretender": {pt: 5/4}}
---
title: Triggered abilities are borrowed too
players:
  Alice: {battlefield: [{card: "Idris, Soul of the TARDIS", entering: true}, Dragon's Claw, Mountain], hand: [Shock]}
  Bob: {}
script:
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {life: 21, exile: 1}}
  - expect: {"Idris, Soul of the TARDIS": {pt: 5/5}}
---
title: Mana abilities are not borrowed
players:
  Alice: {battlefield: ["Sharkey, Tyrant of the Shire"]}
  Bob: {battlefield: [Strip Mine]}
script:
  - {activate: "Sharkey, Tyrant of the Shire", ability: 1, targets: [Strip Mine]}
  - resolve: all
  - expect: {Bob: {battlefield: 0}}
---
title: It returns attacking in the next turn
players:
  Alice: {battlefield: [Meandering Towershell]}
  Bob: {}
script:
  - {attack: [Meandering Towershell]}
  - resolve: all
  - {go_to: {turn: 3, step: main2}}
  - expect: {Bob: {life: 15}}
---
title: Three groups are exiled at once
players:
  Alice: {battlefield: [{card: Sphere of Annihilation, counters: {void: 2}}]}
  Bob: {battlefield: [Grizzly Bears, Gray Ogre], graveyard: [Grizzly Bears, Shock]}
script:
  - {go_to: {turn: 3, step: main1}}
  - expect: {Bob: {exile: 2}}
  - expect: {Alice: {exile: 1}}
---
title: Keywords come from cards with blood counters
players:
  Alice: {battlefield: ["Rayami, First of the Fallen", Mountain], hand: [Shock]}
  Bob: {battlefield: [Ornithopter]}
script:
  - {cast: Shock, targets: [Ornithopter]}
  - resolve: all
  - expect: {"Rayami, First of the Fallen": {has: flying}}
---
title: Opponents ransom cards one by one
players:
  Alice: {battlefield: [3 Swamp], hand: [Sword-Point Diplomacy]}
  Bob: {}
script:
  - {cast: Sword-Point Diplomacy}
  - resolve: all
  - {choose: yes, by: Bob}
  - expect: {Bob: {life: 17}}
  - expect: {Alice: {hand: 2, exile: 1}}
---
title: Permanents come back one each upkeep
players:
  Alice: {battlefield: [7 Plains], hand: [Dimensional Breach]}
  Bob: {battlefield: [2 Gray Ogre]}
script:
  - {cast: Dimensional Breach}
  - resolve: all
  - {go_to: {turn: 3, step: main1}}
  - expect: {Alice: {battlefield: 1}}
  - expect: {Bob: {battlefield: 1}}
---
title: Permanents and cards in hand are exiled together
players:
  Alice: {battlefield: [{card: Descent into Madness, counters: {despair: 1}}, 2 Swamp]}
  Bob: {battlefield: [Gray Ogre]}
script:
  - {go_to: {turn: 3, step: upkeep}}
  - resolve: all
  - expect: {Bob: {exile: 2}}
---
title: Damage exiles cards instead
players:
  Alice: {battlefield: [Crumbling Sanctuary, Mountain], hand: [Shock]}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 20, exile: 2}}
---
title: A shared mana value is enough
players:
  Alice: {battlefield: [{card: Thought Prison, entering: true}, Mountain], hand: [Shock]}
  Bob: {hand: [Giant Growth]}
script:
  - choose: Bob
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {life: 18}}
---
title: The opponent has first pick
players:
  Alice: {battlefield: [4 Forest], hand: [Dubious Challenge], library: [Gray Ogre, Craw Wurm]}
  Bob: {}
script:
  - {cast: Dubious Challenge, targets: [Bob]}
  - resolve: all
  - {choose: Craw Wurm, by: Bob}
  - expect: {Craw Wurm: {controller: Bob}}
  - expect: {Gray Ogre: {controller: Alice}}
---
title: Protection from an exiled card's type
players:
  Alice: {battlefield: [{card: Mirror Golem, entering: true}, Mountain], graveyard: [Opt], hand: [Shock]}
  Bob: {}
script:
  - resolve: all
  - {cast: Shock, targets: [Mirror Golem], refused: true}
---
title: Every namesake is exiled
players:
  Alice: {battlefield: [Moratorium Stone, 2 Plains, 2 Swamp], graveyard: [Gray Ogre]}
  Bob: {battlefield: [Gray Ogre], graveyard: [Gray Ogre]}
script:
  - {activate: Moratorium Stone, ability: 2, targets: [Alice's Gray Ogre]}
  - resolve: all
  - expect: {anyone: {exile: 3}}
---
title: Exiling a card brings a choice of modes
players:
  Alice: {battlefield: [{card: Cemetery Desecrator, entering: true}], graveyard: [Gray Ogre]}
  Bob: {battlefield: [Hill Giant]}
script:
  - resolve: all
  - choose: {modes: [2]}
  - expect: {Bob: {battlefield: 0}}
---
title: A face-down card with a counter is cast
players:
  Alice: {battlefield: [3 Forest, Mountain, Dragon Whelp, Mountain], hand: [The Dragon-Kami Reborn, Lightning Bolt], library: [Craw Wurm]}
  Bob: {}
script:
  - {cast: The Dragon-Kami Reborn, pay: [Forest, Forest, Forest]}
  - resolve: all
  - choose: Craw Wurm
  - expect: {Alice: {exile: 1}}
---
title: A spell exiles itself and gains suspend
players:
  Alice: {battlefield: [Plains, Island], hand: [Rory Williams]}
  Bob: {}
script:
  - {cast: Rory Williams}
  - resolve: all
  - expect: {Alice: {exile: 1, battlefield: {Clue: 1}}}
  - {go_to: {turn: 3, step: main1}}
  - expect: {Rory Williams: {zone: exile, counters: {time: 2}}}
---
title: Only a player's own hand is closed to them
players:
  Alice: {battlefield: [Sen Triplets, Memory Vessel], hand: [Island, Memnite]}
  Bob: {hand: [Forest, Ornithopter]}
script:
  - {go_to: {turn: 3, step: main1}}
  - {activate: Memory Vessel}
  - resolve: all
  - {play: Island, refused: true}
  - {cast: Memnite, refused: true}
  - {cast: Ornithopter}
  - resolve: all
  - {play: Forest}
  - expect: {Alice: {battlefield: {Ornithopter: 1, Forest: 1}}}
---
title: The card returns once its stand-in is sacrificed
players:
  Alice: {battlefield: [Shifty Doppelganger, 4 Island], hand: [Craw Wurm]}
  Bob: {}
script:
  - {activate: Shifty Doppelganger}
  - choose: yes
  - resolve: all
  - expect: {Craw Wurm: {has: haste}}
  - go_to: end
  - resolve: all
  - expect: {Alice: {battlefield: {Shifty Doppelganger: 1}, graveyard: {Craw Wurm: 1}}}
---
title: With its stand-in gone, the card stays in exile
players:
  Alice: {battlefield: [Shifty Doppelganger, 5 Island], hand: [Craw Wurm, Unsummon]}
  Bob: {}
script:
  - {activate: Shifty Doppelganger}
  - choose: yes
  - resolve: all
  - {cast: Unsummon, targets: [Craw Wurm]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {Alice: {exile: 1}}
---
title: Playing the last exiled card's namesake gives a turn
players:
  Alice: {battlefield: [5 Island], hand: [Search the City, Forest, 4 Memnite], library: [Forest, 4 Memnite, 5 Island]}
  Bob: {}
script:
  - {cast: Search the City}
  - resolve: all
  - {play: Forest}
  - resolve: all
  - expect: {Alice: {exile: 4, hand: {Forest: 1}}}
  - {cast: Memnite}
  - resolve: all
  - {cast: Memnite}
  - resolve: all
  - {cast: Memnite}
  - resolve: all
  - expect: {Alice: {battlefield: {Search the City: 1}}}
  - {cast: Memnite}
  - resolve: all
  - expect: {Alice: {exile: 0, graveyard: {Search the City: 1}}}
  - {go_to: {turn: 2, step: main1}}
  - expect: {Alice: {hand: {Island: 1}}}
