title: A creature that convoked a spell counts even if it has died
players:
  Alice: {battlefield: [6 Forest, Mountain, Grizzly Bears], hand: [Ancient Imperiosaur, Shock]}
  Bob: {}
script:
  - {cast: Ancient Imperiosaur, pay: [Forest, Forest, Forest, Forest, Forest, Forest, Grizzly Bears]}
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Ancient Imperiosaur: {counters: {+1/+1: 2}}}
---
title: 702.51b (1) Convoke pays the total cost that is left after a discount
players:
  Alice: {battlefield: [Heartless Summoning, 2 Runeclaw Bear, 4 Gray Ogre], hand: [Siege Wurm]}
  Bob: {}
script:
  - cast: Siege Wurm
    pay: [Runeclaw Bear, Gray Ogre, Gray Ogre, Gray Ogre, Gray Ogre]
    refused: true
  - cast: Siege Wurm
  - resolve: all
  - expect: {Alice: {tapped: {Runeclaw Bear: 2, Gray Ogre: 3}, battlefield: {Siege Wurm: 1}}}
---
title: Convoke pays colored symbols only with creatures of that color
players:
  Alice: {battlefield: [3 Grizzly Bears, Raging Goblin, Wastes], hand: [Stoke the Flames]}
  Bob: {}
script:
  - {cast: Stoke the Flames, targets: [Bob], refused: true}
  - expect: {stack: 0}
---
title: A creature can't both convoke and make mana
players:
  Alice: {battlefield: [Llanowar Elves, 2 Raging Goblin], hand: [Stoke the Flames]}
  Bob: {}
script:
  - {cast: Stoke the Flames, targets: [Bob], refused: true}
---
title: Convoke pays for X
players:
  Alice:
    battlefield: [5 Grizzly Bears]
    hand: [Chord of Calling]
    library: [Llanowar Elves, Hill Giant, Elvish Visionary]
  Bob: {}
script:
  - {cast: Chord of Calling, x: 2}
  - {choose: Hill Giant, refused: true}
  - choose: Llanowar Elves
  - resolve: all
  - expect: {Alice: {battlefield: {Llanowar Elves: 1}, tapped: 5}}
---
title: Convoke pays a hybrid symbol with either color
players:
  Alice:
    battlefield: [Dazzling Theater, Savannah Lions, Grizzly Bears, Ornithopter]
    hand: [Kitchen Finks]
  Bob: {}
script:
  - cast: Kitchen Finks
  - resolve: all
  - expect: {Alice: {life: 22, tapped: 3}}
---
title: Convoke pays for buyback too
players:
  Alice: {battlefield: [5 Grizzly Bears], hand: [Sprout Swarm]}
  Bob: {}
script:
  - {cast: Sprout Swarm, with: buyback}
  - resolve: all
  - expect: {Alice: {hand: 1, battlefield: {Saproling: 1}}}
---
title: Convoke taps creatures, new ones too, by their colors
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 3/3}
  - {name: Mite, cost: "{0}", type: Creature — Insect, pt: 1/1}
  - {name: Imp, cost: "{B}", type: Creature — Imp, text: Flying, pt: 1/1}
  - {name: Chorus, cost: "{2}{B}", type: Sorcery, text: "Convoke\nYou gain 5 life."}
players:
  Alice: {battlefield: [{card: Imp, new: true}, Cub, Ox, Mite], hand: [Chorus]}
  Bob: {}
script:
  - {cast: Chorus, pay: [Cub, Ox, Mite], refused: true}
  - {cast: Chorus, pay: [Imp, Cub, Ox]}
  - expect: {Alice: {untapped: {Mite: 1}, tapped: 3}}
---
title: One creature can't both convoke and make mana
cards:
  - {name: Chorus, cost: "{1}{G}", type: Sorcery, text: "Convoke\nYou gain 5 life."}
players:
  Alice: {battlefield: [Mossback Tender], hand: [Chorus]}
  Bob: {}
script:
  - {cast: Chorus, refused: true}
---
title: Convoke, delve and improvise twice still take one object for one mana
cards:
  - {name: Group Work, cost: "{4}", type: Instant,
     text: "Convoke, convoke, delve, delve, improvise, improvise\nYou gain 1 life."}
  - {name: Quick Sip, cost: "{0}", type: Instant, text: "You gain 1 life."}
players:
  Alice: {battlefield: [Grizzly Bears, Bonesplitter], graveyard: [Forest], hand: [Island, Group Work, Quick Sip]}
  Bob: {}
script:
  - {cast: Group Work, refused: true}
  - cast: Quick Sip
  - resolve: all
  - cast: Group Work
  - resolve: all
  - expect: {Alice: {life: 22, exile: 2, tapped: 2}}
---
title: A creature that is sacrificed for mana is not there to convoke
players:
  Alice: {battlefield: [Blood Pet, 2 Mountain], hand: [Stoke the Flames]}
  Bob: {}
script:
  - {cast: Stoke the Flames, targets: [Bob], refused: true}
---
title: Nor is one that another permanent's mana ability takes
players:
  Alice: {battlefield: [Phyrexian Altar, Memnite, 2 Mountain], hand: [Stoke the Flames]}
  Bob: {}
script:
  - {cast: Stoke the Flames, targets: [Bob], refused: true}
---
title: One creature convokes and another is sacrificed for two mana
players:
  Alice: {battlefield: [Ashnod's Altar, Raging Goblin, Memnite, Mountain], hand: [Stoke the Flames]}
  Bob: {}
script:
  - {cast: Stoke the Flames, targets: [Bob]}
  - expect: {Raging Goblin: {tapped: true}, Alice: {graveyard: {Memnite: 1}}}
---
title: 702.51a The creatures are tapped together
players:
  Alice: {battlefield: [Deeproot Pilgrimage, 2 Coral Merfolk], hand: [Stoke the Flames], mana: RR}
  Bob: {}
script:
  - {cast: Stoke the Flames, targets: [Bob]}
  - expect: {stack: 2, Alice: {tapped: 2}}
---
title: A spell loses convoke if what gives it is sacrificed for the mana
players:
  Alice:
    battlefield: [{card: Chief Engineer, tapped: true}, Ashnod's Altar, Ornithopter]
    hand: [Palladium Myr, Mind Stone]
  Bob: {}
script:
  - {cast: Mind Stone, dry_run: true}
  - {cast: Palladium Myr, pay: [Ashnod's Altar, Ornithopter], refused: true}
---
title: Automatic payment keeps what gives the spell convoke
players:
  Alice:
    battlefield: [Chief Engineer, Ashnod's Altar, Ornithopter]
    hand: [Palladium Myr]
  Bob: {}
script:
  - cast: Palladium Myr
  - expect: {Alice: {tapped: {Chief Engineer: 1}, graveyard: {Ornithopter: 1}}}
