title: Protection from an opponent who took counters
players:
  Alice: {battlefield: [Noble Heritage, {card: "Isamaru, Hound of Konda", commander: true}]}
  Bob: {battlefield: [Gray Ogre, Mountain], hand: [Shock]}
script:
  - {go_to: {turn: 3, step: upkeep}}
  - resolve: all
  - {cast: Shock, by: Bob, targets: [Alice], refused: true}
---
title: A loyalty ability is activated again after a six
players:
  Alice: {battlefield: ["Comet, Stellar Pup"]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {activate: "Comet, Stellar Pup"}
  - resolve: all
  - choose: {roll: 6}
  - {activate: "Comet, Stellar Pup"}
  - resolve: all
  - choose: {roll: 4}
  - choose: Bob
  - {activate: "Comet, Stellar Pup"}
  - resolve: all
  - choose: {roll: 1}
  - {activate: "Comet, Stellar Pup", refused: true}
  - expect: {Bob: {life: 14}}
  - expect: {"Comet, Stellar Pup": {counters: {loyalty: 6}}}
---
title: A mana ability's resolving is seen
players:
  Alice: {battlefield: [Tyvar the Bellicose, Fyndhorn Elder], hand: [Grizzly Bears]}
  Bob: {}
script:
  - {cast: Grizzly Bears}
  - resolve: all
  - expect: {Fyndhorn Elder: {counters: {+1/+1: 2}}}
---
title: Only the attacked player may activate it
players:
  Alice: {battlefield: [{card: Capricopian, counters: {+1/+1: 1}}, 2 Forest]}
  Bob: {battlefield: [2 Forest]}
  Carol: {}
script:
  - {attack: {Capricopian: Bob}}
  - {activate: Capricopian, refused: true}
  - {activate: Capricopian, by: Bob}
  - resolve: all
  - {choose: Carol, by: Bob}
  - go_to: main2
  - expect: {Carol: {life: 18}}
---
title: The returned creature is measured
players:
  Alice: {battlefield: [Mountain, Forest, {card: Craw Wurm, tapped: true}], hand: ["Scarlet Spider, Ben Reilly"]}
  Bob: {}
script:
  - {cast: "Scarlet Spider, Ben Reilly", with: web-slinging}
  - resolve: all
  - expect: {"Scarlet Spider, Ben Reilly": {counters: {+1/+1: 6}}}
---
title: A second trigger condition has the same it
players:
  Alice: {battlefield: [Hoarder's Overflow, 4 Mountain], hand: [Hill Giant]}
  Bob: {}
script:
  - {cast: Hill Giant}
  - resolve: all
  - expect: {Hoarder's Overflow: {counters: {stash: 1}}}
---
title: Three lands are a prime number
players:
  Alice: {battlefield: ["Zimone, All-Questioning", 2 Forest], hand: [Forest]}
  Bob: {}
script:
  - {play: Forest}
  - go_to: end
  - resolve: all
  - expect: {"Primo, the Indivisible": {pt: 3/3}}
---
title: Four lands are not
players:
  Alice: {battlefield: ["Zimone, All-Questioning", 3 Forest], hand: [Forest]}
  Bob: {}
script:
  - {play: Forest}
  - go_to: end
  - expect: {stack: 0}
---
title: A low roll is the number of counters
players:
  Alice: {battlefield: [Atomwheel Acrobats, 6 Forest]}
  Bob: {}
script:
  - {activate: Atomwheel Acrobats}
  - resolve: all
  - choose: {roll: 2}
  - {activate: Atomwheel Acrobats}
  - resolve: all
  - choose: {roll: 3}
  - expect: {Atomwheel Acrobats: {counters: {+1/+1: 2}}}
---
title: Tapping for teamwork is seen
players:
  Alice: {battlefield: [Agent Maria Hill, Craw Wurm, 5 Forest, 3 Plains], hand: [Beast Mode]}
  Bob: {}
script:
  - {cast: Beast Mode, with: teamwork, targets: [Craw Wurm]}
  - choose: [Agent Maria Hill, Craw Wurm]
  - resolve: all
  - expect: {Agent Maria Hill: {counters: {+1/+1: 1}}}
---
title: A shield counter gives a player hexproof
players:
  Alice: {battlefield: ["Captain America, Super-Soldier"]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Shock, by: Bob, targets: [Alice], refused: true}
---
title: A name for two is them
players:
  Alice: {battlefield: [{card: "Tui and La, Moon and Ocean", tapped: true}]}
  Bob: {}
script:
  - {go_to: {turn: 3, step: main1}}
  - expect: {"Tui and La, Moon and Ocean": {counters: {+1/+1: 1}}}
---
title: All of them are those of the condition
players:
  Alice: {battlefield: [{card: "Sarulf, Realm Eater", counters: {+1/+1: 2}}]}
  Bob: {battlefield: [Grizzly Bears, Gray Ogre]}
script:
  - {go_to: {turn: 3, step: main1}}
  - expect: {Bob: {exile: {Grizzly Bears: 1}, battlefield: 1}}
---
title: The counters removed become tokens
players:
  Alice: {battlefield: [{card: Lightning Coils, counters: {charge: 6}}]}
  Bob: {}
script:
  - {go_to: {turn: 3, step: main1}}
  - expect: {Alice: {battlefield: {Elemental: 6}}}
---
title: The targets that fit are counted
players:
  Alice: {battlefield: ["Arcee, Acrobatic Coupe", Gray Ogre, 4 Forest], hand: [Symbiosis]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {cast: Symbiosis, targets: [Gray Ogre, Craw Wurm]}
  - resolve: all
  - expect: {"Arcee, Sharpshooter": {counters: {+1/+1: 1}}}
---
title: The damage is the spell's mana value
players:
  Alice: {battlefield: [Imminent Doom, 2 Mountain], hand: [2 Shock]}
  Bob: {}
script:
  - {cast: Shock, targets: [Alice]}
  - choose: Bob
  - {cast: Shock, targets: [Alice]}
  - choose: Bob
  - resolve: all
  - expect: {Bob: {life: 18}}
---
title: An opponent's counters are copied
players:
  Alice: {battlefield: [Gray Ogre, Forest], hand: [Battlegrowth]}
  Bob: {battlefield: [Bold Plagiarist]}
script:
  - {cast: Battlegrowth, targets: [Gray Ogre]}
  - resolve: all
  - expect: {Bold Plagiarist: {counters: {+1/+1: 1}}}
---
title: Removing a counter brings a choice of modes
players:
  Alice: {battlefield: [{card: "Immard, the Stormcleaver", counters: {charge: 1}}]}
  Bob: {}
script:
  - {attack: ["Immard, the Stormcleaver"]}
  - resolve: all
  - choose: {option: remove}
  - choose: {modes: [1]}
  - choose: Bob
  - expect: {Bob: {life: 16}}
---
title: A counter that was removed is remembered
players:
  Alice: {battlefield: [Churning Reservoir, 2 Mountain]}
  Bob: {}
script:
  - {activate: Churning Reservoir, refused: true}
---
title: Counters of a destroyed artifact are replaced
players:
  Alice: {battlefield: [3 Mountain, Ornithopter], hand: [Dismantle]}
  Bob: {battlefield: [Triskelion]}
script:
  - {cast: Dismantle, targets: [Triskelion]}
  - resolve: all
  - choose: {option: charge}
  - expect: {Ornithopter: {counters: {charge: 3}}}
---
title: Regenerating brings a counter
players:
  Alice: {battlefield: [Skeleton Scavengers, Swamp, Mountain], hand: [Shock]}
  Bob: {}
script:
  - {activate: Skeleton Scavengers, pay: [Swamp]}
  - resolve: all
  - {cast: Shock, targets: [Skeleton Scavengers]}
  - resolve: all
  - expect: {Skeleton Scavengers: {pt: 2/2}}
---
title: Regenerations are counted
players:
  Alice: {battlefield: [Spiny Starfish, Island, Mountain], hand: [Shock]}
  Bob: {}
script:
  - {activate: Spiny Starfish}
  - resolve: all
  - {cast: Shock, targets: [Spiny Starfish]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {Alice: {battlefield: 4}}
---
title: A counter or a keyword
players:
  Alice: {battlefield: [Flowstone Sculpture, 2 Forest], hand: [Shock]}
  Bob: {}
script:
  - {activate: Flowstone Sculpture}
  - resolve: all
  - choose: {option: trample}
  - expect: {Flowstone Sculpture: {has: trample, pt: 4/4}}
---
title: Paying for each counter deals damage
players:
  Alice: {battlefield: [Cyclone, Forest]}
  Bob: {}
script:
  - {go_to: {turn: 3, step: upkeep}}
  - resolve: all
  - choose: yes
  - expect: {Bob: {life: 19}}
---
title: Each X is the number of counters
players:
  Alice: {battlefield: [{card: Voodoo Doll, counters: {pin: 2}}, 4 Forest]}
  Bob: {}
script:
  - {activate: Voodoo Doll, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {tapped: 5}}
  - expect: {Bob: {life: 18}}
---
title: Counters that are moved are counted
players:
  Alice: {battlefield: ["Black Panther, Wakandan King", {card: Forest, counters: {+1/+1: 2}}, 2 Plains]}
  Bob: {}
script:
  - {activate: "Black Panther, Wakandan King", targets: [Forest, "Black Panther, Wakandan King"]}
  - resolve: all
  - expect: {Alice: {life: 22, hand: 1}}
---
title: Only the first damage of the turn counts
players:
  Alice: {battlefield: [{card: "Hercules, Olympian Hero", counters: {+1/+1: 3}}, 2 Mountain], hand: [2 Shock]}
  Bob: {}
script:
  - {cast: Shock, targets: ["Hercules, Olympian Hero"]}
  - resolve: all
  - {cast: Shock, targets: ["Hercules, Olympian Hero"]}
  - resolve: all
  - expect: {"Hercules, Olympian Hero": {counters: {+1/+1: 5}}}
---
title: Counters are paid for a mana value
players:
  Alice: {battlefield: [Magnanimous Magistrate, Gray Ogre, Mountain], hand: [Shock]}
  Bob: {}
script:
  - {cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - expect: {Magnanimous Magistrate: {counters: {reprieve: 2}}}
  - expect: {Alice: {battlefield: {Gray Ogre: 1}}}
---
title: Each land is animated while it has its counter
players:
  Alice: {battlefield: [Liege of the Tangle, 2 Forest]}
  Bob: {}
script:
  - {attack: [Liege of the Tangle]}
  - choose: [Forest, Forest]
  - go_to: main2
  - expect: {Forest: {pt: 8/8, is: land}}
---
title: Toxic values add up
players:
  Alice: {battlefield: [Goliath Hatchery, Tyrranax Rex]}
  Bob: {counters: {poison: 3}}
script:
  - {go_to: {turn: 3, step: upkeep}}
  - resolve: all
  - expect: {Alice: {hand: 4}}
---
title: A type is noted only once
players:
  Alice: {battlefield: [{card: "Volo, Itinerant Scholar", entering: true}, 6 Forest], hand: [2 Grizzly Bears]}
  Bob: {}
script:
  - resolve: all
  - {cast: Grizzly Bears}
  - resolve: all
  - {cast: Grizzly Bears}
  - resolve: all
  - {activate: "Volo, Itinerant Scholar", targets: [Volo's Journal]}
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: A spell of the noted type gets a counter
players:
  Alice: {battlefield: [3 Forest], hand: [Long List of the Ents, Grizzly Bears]}
  Bob: {}
script:
  - {cast: Long List of the Ents}
  - resolve: all
  - choose: Bear
  - {cast: Grizzly Bears}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 3/3}}
---
title: Another creature enters with one counter of each kind
players:
  Alice: {battlefield: [{card: "Blue, Loyal Raptor", counters: {+1/+1: 2, flying: 1}}, 6 Forest], hand: [Colossal Dreadmaw]}
  Bob: {}
script:
  - {cast: Colossal Dreadmaw}
  - resolve: all
  - expect: {Colossal Dreadmaw: {pt: 7/7, has: flying}}
---
title: Chance falls only on a marked permanent that can be destroyed
players:
  Alice: {battlefield: [Haphazard Bombardment]}
  Bob: {battlefield: [{card: Darksteel Citadel, count: 3, counters: {aim: 1}}, {card: Forest, counters: {aim: 1}}, 3 Island]}
script:
  - go_to: end
  - resolve: all
  - expect: {Bob: {graveyard: {Forest: 1}}}
---
title: One marked permanent is not enough
players:
  Alice: {battlefield: [Haphazard Bombardment]}
  Bob: {battlefield: [{card: Forest, counters: {aim: 1}}]}
script:
  - go_to: end
  - expect: {stack: 0}
