title: A permanent goes beneath the top X cards
players:
  Alice: {hand: [Unexpectedly Absent, Tome Scour], mana: WWWWWWU}
  Bob: {battlefield: [Craw Wurm], library: [4 Shock, Forest]}
script:
  - {cast: Unexpectedly Absent, x: 4, targets: [Craw Wurm]}
  - resolve: all
  - {cast: Tome Scour, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {graveyard: {Shock: 4, Craw Wurm: 1, Forest: 0}}}
---
title: Only the last five cards that were paid for stay on top
players:
  Alice: {hand: [Lim-Dûl's Vault, Tome Scour], mana: UUB, library: [5 Shock, 5 Forest]}
  Bob: {}
script:
  - {cast: Lim-Dûl's Vault}
  - resolve: all
  - choose: yes
  - choose: no
  - {cast: Tome Scour, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {life: 19, graveyard: {Forest: 5}}}
---
title: One card goes to the hand, one to the top and one to the bottom
players:
  Alice: {hand: [Telling Time, Reach Through Mists], mana: UUU, library: [Shock, Forest, Island]}
  Bob: {}
script:
  - {cast: Telling Time}
  - resolve: all
  - choose: [Forest]
  - choose: [Island]
  - {cast: Reach Through Mists}
  - resolve: all
  - expect: {Alice: {hand: {Forest: 1, Island: 1, Shock: 0}}}
---
title: Cards are drawn from the bottom
players:
  Alice: {battlefield: [River Song], hand: [Reach Through Mists], mana: U, library: [Shock, Forest], filler: none}
  Bob: {}
script:
  - {cast: Reach Through Mists}
  - resolve: all
  - expect: {Alice: {hand: {Forest: 1}}}
---
title: Borrowed abilities come and go with the top card
players:
  Alice:
    battlefield: [Conspicuous Snoop]
    hand: [Serum Visions, Reach Through Mists]
    mana: UU
    library: [Shock, Shock, Mogg Fanatic, Goblin Sharpshooter]
  Bob: {}
script:
  - {activate: Conspicuous Snoop, targets: [Bob], refused: true}
  - {cast: Serum Visions}
  - resolve: all
  - choose: [Shock]
  - {activate: Conspicuous Snoop, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 19}, Alice: {graveyard: {Conspicuous Snoop: 1}}}
---
title: Another player's top card may be seen and cast with any mana
start: upkeep
players:
  Alice: {battlefield: ["Xanathar, Guild Kingpin", 2 Island]}
  Bob: {library: [Shock, Grizzly Bears, Craw Wurm], hand: [Giant Growth], battlefield: [Forest]}
script:
  - resolve: all
  - expect: {Shock: {zone: library, seen_by: [Alice]}, Grizzly Bears: {zone: library, seen_by: []}}
  - {cast: Giant Growth, by: Bob, targets: ["Xanathar, Guild Kingpin"], refused: true}
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 18}, Grizzly Bears: {zone: library, seen_by: [Alice]}}
---
title: Permanent spells from the bottom of a library are cast with any mana
start: main2
players:
  Alice: {battlefield: ["Arvinox, the Mind Flail", 3 Swamp]}
  Bob: {library: [Forest, Forest, Ashcoat Bear], filler: none}
  Carol: {library: [Forest, Forest, Shock], filler: none}
script:
  - go_to: end
  - resolve: all
  - {cast: Shock, targets: [Bob], refused: true}
  - {cast: Ashcoat Bear}
  - resolve: all
  - expect: {Alice: {battlefield: {Ashcoat Bear: 1}}, Shock: {zone: exile, seen_by: [Alice]}}
---
title: An opponent's face-down creature may be looked at
players:
  Alice: {battlefield: [Keeper of the Lens]}
  Bob: {battlefield: [{card: Willbender, face_down: true, as: hidden}]}
  Carol: {}
script:
  - expect: {hidden: {seen_by: [Alice, Bob]}}
---
title: Hands are shuffled away at once, which is one event, and each draws their own number
players:
  Alice: {battlefield: [Dutiful Knowledge Seeker], hand: [Winds of Change, 2 Shock], mana: R}
  Bob: {hand: [5 Shock]}
script:
  - {cast: Winds of Change}
  - resolve: all
  - expect: {Alice: {hand: 2}, Bob: {hand: 5}, Dutiful Knowledge Seeker: {counters: {+1/+1: 1}}}
---
title: A repeated mill needs two nonland cards of one color
players:
  Alice: {battlefield: [Sphinx's Tutelage], hand: [Reach Through Mists], mana: U}
  Bob: {library: [Shock, Hill Giant, Dryad Arbor, Craw Wurm, Shock]}
script:
  - {cast: Reach Through Mists}
  - resolve: all
  - expect: {Bob: {graveyard: 4}}
---
title: An artifact creature and a creature don't share all their card types
start: main2
players:
  Alice: {battlefield: [Demonic Covenant], library: [Memnite, Craw Wurm, Shock, Shock, Shock]}
  Bob: {}
script:
  - go_to: end
  - resolve: all
  - expect: {Alice: {battlefield: {Demonic Covenant: 1}}}
  - go_to: {turn: 3, step: end}
  - resolve: all
  - expect: {Alice: {battlefield: {Demonic Covenant: 0}}}
---
title: Cards that several players mill at once are counted by one trigger
cards:
  - {name: Gale, cost: "{0}", type: Sorcery, text: Each player mills two cards.}
players:
  Alice: {battlefield: [The Wise Mothman, 3 Memnite], hand: [Gale], library: [Shock, Forest]}
  Bob: {library: [Shock, Forest]}
script:
  - {cast: Gale}
  - resolve: 1
  - expect: {stack: 1}
  - resolve: all
  - expect: {The Wise Mothman: {pt: 4/4}, Memnite: {pt: 2/2}, "Memnite (2)": {pt: 1/1}}
---
title: Two creatures must attack the same player
players:
  Alice: {battlefield: [Horn of the Mark, 3 Memnite]}
  Bob: {}
  Carol: {}
script:
  - attack: {Memnite: Bob, "Memnite (2)": Bob, "Memnite (3)": Carol}
  - expect: {stack: 1}
