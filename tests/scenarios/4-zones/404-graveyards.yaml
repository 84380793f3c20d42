title: A permission gives a counter and a type
players:
  Alice: {battlefield: [The Tomb of Aclazotz, 2 Forest], graveyard: [Grizzly Bears]}
  Bob: {}
script:
  - {activate: The Tomb of Aclazotz, ability: 2}
  - resolve: all
  - {cast: Grizzly Bears}
  - resolve: all
  - expect: {Grizzly Bears: {counters: {finality: 1}, is: [Vampire, Bear]}}
---
title: Cards in a graveyard gain escape
players:
  Alice: {battlefield: [The Grim Captain's Locker, 4 Swamp], graveyard: [Craw Wurm, 4 Island]}
  Bob: {}
script:
  - {activate: The Grim Captain's Locker, ability: 2}
  - resolve: all
  - {cast: Craw Wurm, with: escape}
  - resolve: all
  - expect: {Alice: {battlefield: {Craw Wurm: 1}, exile: 4}}
---
title: Two cards can have four card types among them
players:
  Alice: {battlefield: [3 Swamp], graveyard: [Nethergoyf, Ornithopter, Dryad Arbor, Shock]}
  Bob: {}
script:
  - {cast: Nethergoyf, with: escape}
  - choose: [Ornithopter, Dryad Arbor, Shock]
  - resolve: all
  - expect: {Alice: {exile: 3, battlefield: {Nethergoyf: 1}}}
---
title: Many cards with three card types are not enough
players:
  Alice: {battlefield: [3 Swamp], graveyard: [Nethergoyf, 3 Ornithopter, 3 Dryad Arbor]}
  Bob: {}
script:
  - {cast: Nethergoyf, with: escape, refused: true}
---
title: One of the cards exiled for their types returns
players:
  Alice: {battlefield: ["Winter, Cynical Opportunist"], graveyard: [Ornithopter, Forest, Shock]}
  Bob: {}
script:
  - go_to: end
  - choose: yes
  - resolve: all
  - choose: Ornithopter
  - expect: {Alice: {exile: 2}}
  - expect: {Ornithopter: {counters: {finality: 1}}}
---
title: The artifacts exiled must come to exactly X
players:
  Alice: {battlefield: [Fabrication Foundry, 3 Plains, Bonesplitter, Millstone], graveyard: [Jayemdae Tome, Icy Manipulator, Bottle Gnomes]}
  Bob: {}
script:
  - {activate: Fabrication Foundry, ability: 2, x: 4, targets: [Jayemdae Tome], refused: true}
  - {activate: Fabrication Foundry, ability: 2, x: 3, targets: [Bottle Gnomes]}
  - resolve: all
  - expect: {Alice: {exile: 2, battlefield: {Bottle Gnomes: 1}}}
---
title: A card counts under a spell's name
players:
  Alice: {battlefield: [2 Forest, Grizzly Bears], hand: [Muscle Burst]}
  Bob: {graveyard: [Diligent Farmhand, Pardic Firecat]}
script:
  - {cast: Muscle Burst, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 6/6}}
---
title: An ability activated from a graveyard is seen
players:
  Alice: {battlefield: ["Neerdiv, Devious Diver", 2 Swamp], graveyard: [Reassembling Skeleton]}
  Bob: {}
script:
  - {activate: Reassembling Skeleton}
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: An activation from a graveyard is remembered
players:
  Alice: {battlefield: [Laboratory Drudge, 2 Swamp], graveyard: [Reassembling Skeleton]}
  Bob: {}
script:
  - {activate: Reassembling Skeleton}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: The card that is not manifested comes back
players:
  Alice: {battlefield: [Paranormal Analyst, 2 Forest], hand: [Manifest Dread], library: [Island, Shock]}
  Bob: {}
script:
  - {cast: Manifest Dread}
  - choose: Island
  - resolve: all
  - expect: {Alice: {hand: {Shock: 1}}}
---
title: Foraging with a Food is seen
players:
  Alice: {battlefield: [Corpseberry Cultivator, {token: Food}]}
  Bob: {}
script:
  - go_to: begin_combat
  - choose: yes
  - resolve: all
  - expect: {Corpseberry Cultivator: {pt: 3/4}}
---
title: A card can't be its own evidence
players:
  Alice: {battlefield: [Lamplight Phoenix, Mountain], hand: [Lightning Bolt]}
  Bob: {}
script:
  - {cast: Lightning Bolt, targets: [Lamplight Phoenix]}
  - resolve: all
  - expect: {Alice: {graveyard: 2}}
---
title: Other cards are evidence
players:
  Alice: {battlefield: [Lamplight Phoenix, Mountain], hand: [Lightning Bolt], graveyard: [Craw Wurm]}
  Bob: {}
script:
  - {cast: Lightning Bolt, targets: [Lamplight Phoenix]}
  - choose: yes
  - choose: [Craw Wurm]
  - resolve: all
  - expect: {Lamplight Phoenix: {tapped: true}}
  - expect: {Alice: {exile: 1}}
---
title: The type is chosen before the targets
players:
  Alice: {battlefield: [4 Swamp], hand: [Aphetto Dredging], graveyard: [2 Grizzly Bears, Craw Wurm]}
  Bob: {}
script:
  - {cast: Aphetto Dredging, targets: [Grizzly Bears, Grizzly Bears]}
  - choose: Bear
  - resolve: all
  - expect: {Alice: {hand: {Grizzly Bears: 2}}}
---
title: Cards of several modes leave the graveyard at once
players:
  Alice: {battlefield: [2 Forest, Desecrated Tomb], hand: [Call Damage Control], graveyard: [Grizzly Bears, Island]}
  Bob: {}
script:
  - {cast: Call Damage Control, modes: [2, 4], targets: [Grizzly Bears, Island]}
  - resolve: all
  - expect: {Alice: {hand: 2, battlefield: {Bat: 1}}}
---
title: The player breaks a tie for greatest power
players:
  Alice: {battlefield: [4 Swamp], hand: [Desecrator Hag], graveyard: [Ornithopter, Grizzly Bears, Gray Ogre]}
  Bob: {}
script:
  - {cast: Desecrator Hag}
  - choose: Gray Ogre
  - resolve: all
  - expect: {Alice: {hand: {Gray Ogre: 1}}}
---
title: A delayed ability counts what was milled
players:
  Alice: {battlefield: [2 Mountain, Gray Ogre], hand: [Song of Blood], library: [2 Grizzly Bears, 2 Island]}
  Bob: {}
script:
  - {cast: Song of Blood}
  - resolve: all
  - {attack: [Gray Ogre]}
  - resolve: all
  - expect: {Gray Ogre: {pt: 4/2}}
---
title: A creature that came from a graveyard is copied though it has left
players:
  Alice: {battlefield: [Twilight Diviner, 2 Swamp, Mountain], graveyard: [Reassembling Skeleton], hand: [Shock]}
  Bob: {}
script:
  - {activate: Reassembling Skeleton}
  - {resolve: 1}
  - {cast: Shock, targets: [Reassembling Skeleton]}
  - resolve: all
  - expect: {Reassembling Skeleton: {is: token}}
---
title: A card is cast from a graveyard only for its sneak cost
players:
  Alice: {battlefield: [{card: Ninja Teen, marked: {level: 3}}, 4 Swamp, Gray Ogre], graveyard: [Walking Corpse]}
  Bob: {}
script:
  - {cast: Walking Corpse, refused: true}
  - {attack: [Gray Ogre]}
  - go_to: blockers
  - {cast: Walking Corpse, with: sneak}
  - resolve: all
  - expect: {Walking Corpse: {is: attacking}}
---
title: Poison is counted as the spell is cast
players:
  Alice: {battlefield: [4 Swamp], hand: [Geth's Summons]}
  Bob: {counters: {poison: 3}, graveyard: [Craw Wurm]}
script:
  - {cast: Geth's Summons, targets: [Craw Wurm]}
  - resolve: all
  - expect: {Alice: {battlefield: {Craw Wurm: 1}}}
---
title: A creature gains the card's other abilities
players:
  Alice: {battlefield: [3 Island, Gray Ogre], graveyard: [Symbiote Spider-Man]}
  Bob: {}
script:
  - {activate: Symbiote Spider-Man, targets: [Gray Ogre]}
  - resolve: all
  - {attack: [Gray Ogre]}
  - go_to: main2
  - expect: {Alice: {hand: 1, graveyard: 2}}
---
title: A disguise cost is reduced
players:
  Alice: {battlefield: [{card: Fugitive Codebreaker, face_down: true}, 2 Mountain], graveyard: [4 Shock]}
  Bob: {}
script:
  - {special: Fugitive Codebreaker}
  - resolve: all
  - expect: {Alice: {hand: 3}}
---
title: Caves here and in the graveyard add up
players:
  Alice: {battlefield: [Cavernous Maw, 2 Forest], graveyard: [3 Cavernous Maw]}
  Bob: {}
script:
  - {activate: Cavernous Maw, ability: 2}
  - resolve: all
  - expect: {Cavernous Maw: {pt: 3/3, is: [Cave, land]}}
---
title: Neither a creature nor a land gives life
players:
  Alice: {battlefield: [4 Swamp], hand: [Misfortune Teller], graveyard: [Shock, Gray Ogre]}
  Bob: {}
script:
  - {cast: Misfortune Teller}
  - choose: Gray Ogre
  - resolve: all
  - expect: {Alice: {life: 20, battlefield: {Rogue: 1}}}
---
title: The card that returns gains haste
players:
  Alice: {battlefield: [Rekindling Phoenix, Mountain], hand: [Lightning Bolt]}
  Bob: {}
script:
  - {cast: Lightning Bolt, targets: [Rekindling Phoenix]}
  - resolve: all
  - {go_to: {turn: 3, step: main1}}
  - expect: {Rekindling Phoenix: {has: haste}}
---
title: One reflexive ability counts all the exiled cards
players:
  Alice: {battlefield: ["Augusta, Order Returned"], graveyard: [Shock]}
  Bob: {graveyard: [Shock]}
script:
  - {attack: ["Augusta, Order Returned"]}
  - resolve: all
  - expect: {"Augusta, Order Returned": {counters: {+1/+1: 2}}}
---
title: A second card returns once the first has entered
players:
  Alice: {battlefield: [2 Plains], hand: [Jailbreak], graveyard: [Grizzly Bears]}
  Bob: {graveyard: [Gray Ogre]}
script:
  - {cast: Jailbreak, targets: [Gray Ogre]}
  - resolve: all
  - expect: {Alice: {battlefield: {Grizzly Bears: 1}}}
  - expect: {Bob: {battlefield: {Gray Ogre: 1}}}
---
title: Untapping its reanimator exiles a creature
players:
  Alice: {battlefield: [Coffin Queen, 3 Swamp, Island], hand: [Twiddle], graveyard: [Gray Ogre]}
  Bob: {}
script:
  - {activate: Coffin Queen, targets: [Gray Ogre], pay: [Swamp, Swamp, Swamp]}
  - resolve: all
  - {cast: Twiddle, targets: [Coffin Queen]}
  - choose: {option: untap}
  - resolve: all
  - expect: {Alice: {exile: {Gray Ogre: 1}}}
---
title: An ability works from two zones
players:
  Alice: {battlefield: [3 Plains], graveyard: [Skyblade's Boon]}
  Bob: {}
script:
  - {activate: Skyblade's Boon}
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: Cards from each graveyard are shuffled away
players:
  Alice: {battlefield: [{card: The Three Seasons, counters: {lore: 2}}], graveyard: [4 Shock]}
  Bob: {graveyard: [2 Shock]}
script:
  - {go_to: {turn: 3, step: main1}}
  - resolve: all
  - expect: {Alice: {graveyard: 2}}
  - expect: {Bob: {graveyard: 0}}
---
title: A card has flashback only while an opponent is corrupted
players:
  Alice: {battlefield: [3 Forest], graveyard: [Viral Spawning]}
  Bob: {counters: {poison: 3}}
script:
  - {cast: Viral Spawning, with: flashback}
  - resolve: all
  - expect: {Alice: {exile: 1}}
---
title: With too little poison it has no flashback
players:
  Alice: {battlefield: [3 Forest], graveyard: [Viral Spawning]}
  Bob: {counters: {poison: 2}}
script:
  - {cast: Viral Spawning, with: flashback, refused: true}
---
title: An opponent picks which exiled card is lost
players:
  Alice: {battlefield: [Coin of Fate, 4 Plains], graveyard: [Gray Ogre, Craw Wurm]}
  Bob: {}
script:
  - {activate: Coin of Fate}
  - resolve: all
  - {choose: Craw Wurm, by: Bob}
  - expect: {Gray Ogre: {tapped: true}}
  - expect: {Alice: {exile: 0, monarch: true}}
---
title: An opponent picks which target goes to the hand
players:
  Alice: {battlefield: [3 Swamp, 2 Mountain], hand: [Wake to Slaughter], graveyard: [Gray Ogre, Craw Wurm]}
  Bob: {}
script:
  - {cast: Wake to Slaughter, targets: [Gray Ogre, Craw Wurm]}
  - resolve: all
  - {choose: Craw Wurm, by: Bob}
  - expect: {Gray Ogre: {has: haste}}
  - expect: {Alice: {hand: {Craw Wurm: 1}}}
  - go_to: end
  - resolve: all
  - expect: {Alice: {exile: {Gray Ogre: 1}}}
---
title: An opponent picks one of the top two cards
players:
  Alice: {battlefield: [Phyrexian Grimoire, 4 Swamp], graveyard: [Shock, Gray Ogre, Craw Wurm]}
  Bob: {}
script:
  - {activate: Phyrexian Grimoire, targets: [Bob]}
  - resolve: all
  - {choose: Craw Wurm, by: Bob}
  - expect: {Alice: {hand: {Gray Ogre: 1}, exile: {Craw Wurm: 1}, graveyard: 1}}
---
title: A later paragraph adds counters on entering
players:
  Alice: {battlefield: [5 Swamp], hand: [Necromantic Summons], graveyard: [2 Shock, Gray Ogre]}
  Bob: {}
script:
  - {cast: Necromantic Summons, targets: [Gray Ogre]}
  - resolve: all
  - expect: {Gray Ogre: {pt: 4/4}}
---
title: A spell has cascade with delirium
players:
  Alice: {battlefield: [2 Mountain], hand: [Bloodbraid Marauder], graveyard: [Ornithopter, Forest, Shock], library: [Llanowar Elves]}
  Bob: {}
script:
  - {cast: Bloodbraid Marauder}
  - resolve: all
  - expect: {Alice: {battlefield: {Llanowar Elves: 1}}}
---
title: Without delirium it has none
players:
  Alice: {battlefield: [2 Mountain], hand: [Bloodbraid Marauder], library: [Llanowar Elves]}
  Bob: {}
script:
  - {cast: Bloodbraid Marauder}
  - expect: {stack: 1}
---
title: A creature has the keywords of what it delved
players:
  Alice: {battlefield: [2 Swamp], hand: [Soulflayer], graveyard: [Serra Angel, 3 Shock]}
  Bob: {}
script:
  - {cast: Soulflayer}
  - resolve: all
  - expect: {Soulflayer: {has: [flying, vigilance], lacks: trample}}
---
title: Each opponent keeps two cards
players:
  Alice: {battlefield: [Watchers of the Dead]}
  Bob: {graveyard: [3 Shock, Gray Ogre]}
script:
  - {activate: Watchers of the Dead}
  - resolve: all
  - expect: {Bob: {graveyard: 2, exile: 2}}
---
title: A card and a creature are exiled unless ransomed
players:
  Alice: {battlefield: [4 Swamp], graveyard: [Carrionette]}
  Bob: {battlefield: [Gray Ogre]}
script:
  - {activate: Carrionette, targets: [Gray Ogre]}
  - resolve: all
  - expect: {anyone: {exile: 2}}
---
title: A target need only have qualified on activation
players:
  Alice: {battlefield: [Keeper of the Beasts, Forest, Mountain], hand: [Shock]}
  Bob: {battlefield: [2 Gray Ogre]}
script:
  - {activate: Keeper of the Beasts, targets: [Bob]}
  - {cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - expect: {Alice: {battlefield: {Beast: 1}}}
---
title: A target that doesn't qualify can't be chosen
players:
  Alice: {battlefield: [Keeper of the Dead, Swamp], graveyard: [Gray Ogre]}
  Bob: {battlefield: [Gray Ogre]}
script:
  - {activate: Keeper of the Dead, targets: [Bob, Bob's Gray Ogre], refused: true}
---
title: An escaped creature's entering triggers
players:
  Alice: {battlefield: [6 Swamp], graveyard: [Pharika's Spawn, 3 Shock]}
  Bob: {battlefield: [Gray Ogre]}
script:
  - {cast: Pharika's Spawn, with: escape}
  - resolve: all
  - expect: {Bob: {battlefield: 0}}
---
title: A permanent is untapped for each card in the graveyard
players:
  Alice: {battlefield: [Mist of Stagnation]}
  Bob: {battlefield: [{card: Forest, count: 3, tapped: true}], graveyard: [2 Shock]}
script:
  - {go_to: {turn: 2, step: upkeep}}
  - resolve: all
  - {choose: [Forest, Forest], by: Bob}
  - expect: {Bob: {tapped: 1}}
---
title: With no card to exile, it is sacrificed
players:
  Alice: {battlefield: [Charnel Troll]}
  Bob: {}
script:
  - {go_to: {turn: 3, step: main1}}
  - expect: {Alice: {graveyard: {Charnel Troll: 1}}}
---
title: Discarded cards come back
players:
  Alice: {battlefield: [Plains], hand: [Pure Intentions, 2 Shock]}
  Bob: {battlefield: [3 Swamp], hand: [Mind Rot]}
script:
  - {go_to: {turn: 2, step: main1}}
  - {cast: Mind Rot, by: Bob, targets: [Alice]}
  - {cast: Pure Intentions}
  - resolve: all
  - expect: {Alice: {hand: {Shock: 2}}}
---
title: Life comes at once, and the card later
players:
  Alice: {hand: [Mangara's Blessing]}
  Bob: {battlefield: [3 Swamp], hand: [Mind Rot]}
script:
  - {go_to: {turn: 2, step: main1}}
  - {cast: Mind Rot, by: Bob, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {life: 22, hand: 0}}
  - go_to: end
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: A card is needed in each of four zones
players:
  Alice: {battlefield: [Hedron Alignment], hand: [Hedron Alignment], graveyard: [Hedron Alignment], exile: [Hedron Alignment]}
  Bob: {}
script:
  - {go_to: {turn: 3, step: upkeep}}
  - resolve: all
  - expect: {winner: Alice}
---
title: As many cards return as the creature had colors
players:
  Alice: {battlefield: [3 Swamp, 2 Forest, Watchwolf], hand: [Bound // Determined], graveyard: [3 Shock]}
  Bob: {}
script:
  - {cast: Bound}
  - resolve: all
  - expect: {Alice: {hand: 2, exile: 1}}
---
title: The source counts among the creatures sacrificed
players:
  Alice: {battlefield: [Emrakul's Evangel, 2 Gray Ogre]}
  Bob: {}
script:
  - {activate: Emrakul's Evangel}
  - choose: [Gray Ogre, Gray Ogre]
  - resolve: all
  - expect: {Alice: {battlefield: 3}}
---
title: What was sacrificed is measured and then exiled
players:
  Alice: {battlefield: [Sword of the Ages, 2 Gray Ogre]}
  Bob: {}
script:
  - {activate: Sword of the Ages, targets: [Bob]}
  - choose: [Gray Ogre, Gray Ogre]
  - resolve: all
  - expect: {Bob: {life: 16}}
  - expect: {Alice: {exile: 3}}
---
title: The greatest power is judged as the creature dies
players:
  Alice: {battlefield: [Kraven the Hunter, 2 Mountain], hand: [2 Shock]}
  Bob: {battlefield: [Llanowar Elves, Gray Ogre]}
script:
  - {cast: Shock, targets: [Llanowar Elves]}
  - resolve: all
  - expect: {Alice: {hand: 1}}
  - {cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: A lone attacker that dies is exiled
players:
  Alice: {battlefield: [Thijarian Witness, Gray Ogre]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {attack: [Gray Ogre]}
  - {block: {Craw Wurm: Gray Ogre}}
  - go_to: main2
  - expect: {Alice: {exile: 1, battlefield: {Clue: 1}}}
---
title: A card is cast, and its caster grows
players:
  Alice: {battlefield: ["Helmut Zemo, Mastermind", Mountain], graveyard: [Shock]}
  Bob: {}
script:
  - {attack: ["Helmut Zemo, Mastermind"]}
  - resolve: all
  - choose: Bob
  - expect: {"Helmut Zemo, Mastermind": {counters: {+1/+1: 1}}}
---
title: A cycled card reaches the graveyard
players:
  Alice: {battlefield: [Abandoned Sarcophagus, 2 Swamp], hand: [Barren Moor]}
  Bob: {}
script:
  - {activate: Barren Moor}
  - resolve: all
  - expect: {Alice: {graveyard: {Barren Moor: 1}, exile: 0}}
---
title: A card with cycling that is not cycled is exiled
players:
  Alice: {battlefield: [Abandoned Sarcophagus, 3 Swamp], hand: [Mind Rot, Barren Moor, Shock]}
  Bob: {}
script:
  - {cast: Mind Rot, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {graveyard: 2, exile: {Barren Moor: 1}}}
---
title: A discarded card enters with counters instead
players:
  Alice: {hand: [Dodecapod]}
  Bob: {battlefield: [3 Swamp], hand: [Mind Rot]}
script:
  - {go_to: {turn: 2, step: main1}}
  - {cast: Mind Rot, by: Bob, targets: [Alice]}
  - resolve: all
  - expect: {Dodecapod: {pt: 5/5}}
---
title: X targets share the type that is chosen first
players:
  Alice: {battlefield: [3 Island], hand: [Selective Snare]}
  Bob: {battlefield: [2 Grizzly Bears, Craw Wurm]}
script:
  - {cast: Selective Snare, x: 2, targets: [Grizzly Bears, Grizzly Bears]}
  - choose: Bear
  - resolve: all
  - expect: {Bob: {hand: {Grizzly Bears: 2}}}
