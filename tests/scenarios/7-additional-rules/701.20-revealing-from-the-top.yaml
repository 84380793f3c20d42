title: Where there is a rest, "those cards" are only the ones that were looked for
players:
  Alice:
    battlefield: [2 Llanowar Elves]
    hand: [Kindred Summons]
    mana: GGGGGGG
    library: [Hill Giant, Elvish Mystic, Forest, Fyndhorn Elves, Elvish Visionary]
  Bob: {}
script:
  - {cast: Kindred Summons}
  - resolve: all
  - choose: Elf
  - expect: {Alice: {battlefield: 4, library: {Hill Giant: 1, Forest: 1, Elvish Visionary: 1}}}
---
title: Each controller turns up a card for each permanent that they lost
players:
  Alice:
    battlefield: [Ornithopter]
    hand: [Indomitable Creativity]
    mana: RRRRRRR
    library: [Shock, Serra Angel, Hill Giant]
  Bob:
    battlefield: [Memnite, Sol Ring, Darksteel Relic]
    library: [Forest, Grizzly Bears, Shock, Juggernaut, Craw Wurm]
script:
  - {cast: Indomitable Creativity, x: 4, targets: [Ornithopter, Memnite, Sol Ring, Darksteel Relic]}
  - resolve: all
  - expect:
      Alice: {battlefield: {Serra Angel: 1, Hill Giant: 0}}
      Bob: {battlefield: {Grizzly Bears: 1, Juggernaut: 1, Craw Wurm: 0}, exile: 0}
---
title: Each of two players loses life for the other's card
start: upkeep
players:
  Alice: {battlefield: [Keen Duelist], library: [Shock]}
  Bob: {library: [Craw Wurm]}
script:
  - resolve: all
  - expect: {Alice: {life: 14, hand: {Shock: 1}}, Bob: {life: 19, hand: {Craw Wurm: 1}}}
---
title: Kinship needs a shared creature type
start: upkeep
players:
  Alice: {battlefield: [Wolf-Skull Shaman, Wandering Graybeard], library: [Llanowar Elves]}
  Bob: {}
script:
  - resolve: all
  - expect: {Alice: {life: 20, battlefield: {Wolf: 1}}}
---
title: A changeling stands for only one of several kinds
players:
  Alice:
    hand: ["Kaalia, Zenith Seeker"]
    mana: RWB
    library: [Serra Angel, Serra Angel, Changeling Outcast, Shivan Dragon, Shock]
  Bob: {}
script:
  - {cast: "Kaalia, Zenith Seeker"}
  - resolve: all
  - choose: [Serra Angel]
  - choose: [Changeling Outcast]
  - choose: [Shivan Dragon]
  - expect: {Alice: {hand: 3}}
---
title: Both chosen cards go to the same place
players:
  Alice: {hand: [Green Sun's Twilight], mana: GGGGGG, library: [Forest, Craw Wurm, Shock], filler: Shock}
  Bob: {}
script:
  - {cast: Green Sun's Twilight, x: 5}
  - resolve: all
  - choose: {option: battlefield}
  - expect: {Alice: {battlefield: {Forest: 1, Craw Wurm: 1}, hand: 0}}
---
title: The first opponent who agrees ends the offer
start: upkeep
players:
  Alice: {battlefield: [Sin Prodder], library: [Craw Wurm]}
  Bob: {}
  Carol: {}
  Dave: {}
script:
  - resolve: all
  - {choose: no, by: Bob}
  - expect:
      Alice: {graveyard: {Craw Wurm: 1}, hand: 0}
      Bob: {life: 20}
      Carol: {life: 14}
      Dave: {life: 20}
---
title: A process is followed for each opponent, with a new card each time
start: upkeep
players:
  Alice: {battlefield: [Protection Racket], library: [Craw Wurm, Shock]}
  Bob: {}
  Carol: {}
script:
  - resolve: all
  - {choose: no, by: Bob}
  - {choose: yes, by: Carol}
  - expect: {Alice: {hand: {Craw Wurm: 1}, exile: {Shock: 1}}, Carol: {life: 19}}
---
title: Every card of a repeated process counts as put into the hand this way
players:
  Alice: {hand: [Demonlord Belzenlok], mana: BBBBBB, library: [Craw Wurm, Swamp, Hill Giant, Shock, Craw Wurm]}
  Bob: {}
script:
  - {cast: Demonlord Belzenlok}
  - resolve: all
  - expect: {Alice: {life: 17, hand: 3, exile: {Swamp: 1}}}
---
title: Only those who sacrificed a permanent turn up a card
players:
  Alice: {battlefield: ["Vaevictis Asmadi, the Dire", Forest], library: [Craw Wurm]}
  Bob: {battlefield: [Island], library: [Shock]}
  Carol: {battlefield: [Mogg Fanatic], library: [Hill Giant]}
script:
  - attack: {"Vaevictis Asmadi, the Dire": Bob}
  - choose: [Forest]
  - {activate: Mogg Fanatic, by: Carol, targets: [Bob]}
  - resolve: all
  - expect:
      Alice: {battlefield: {Craw Wurm: 1, Forest: 0}}
      Bob: {battlefield: 0, library: {Shock: 1}}
      Carol: {battlefield: 0}
---
title: The first card of its controller's turn is revealed, and no other
players:
  Alice: {battlefield: ["Keranos, God of Storms"], hand: [2 Reach Through Mists], mana: UU, library: [Forest, Shock, Shock]}
  Bob: {}
script:
  - {cast: Reach Through Mists}
  - resolve: all
  - expect: {Alice: {hand: {Forest: 1, Shock: 1}}, Bob: {life: 20}}
---
title: A card drawn on another player's turn is not the first of one of yours
players:
  Alice: {}
  Bob: {battlefield: ["Keranos, God of Storms"], hand: [Reach Through Mists], mana: U, library: [Forest]}
script:
  - {cast: Reach Through Mists, by: Bob}
  - resolve: all
  - expect: {Bob: {hand: 1}}
---
title: Tokens count toward how many are revealed, and Auras enter after creatures
players:
  Alice: {battlefield: [{token: Treasure, count: 2}], hand: [Warp World], mana: RRRRRRRR, library: [Rancor, Grizzly Bears], filler: none}
  Bob: {}
script:
  - {cast: Warp World}
  - resolve: all
  - expect: {Rancor: {attached_to: Grizzly Bears}}
---
title: A creature from the top of the library is put onto the battlefield
players:
  Alice: {battlefield: ["Eladamri, Korvecdal", 2 Memnite], mana: G, hand: [Shock], library: [Craw Wurm]}
  Bob: {}
script:
  - {activate: "Eladamri, Korvecdal"}
  - resolve: all
  - choose: [Craw Wurm]
  - expect: {Alice: {battlefield: {Craw Wurm: 1}}}
---
title: One of the Equipment that has just entered is attached
players:
  Alice: {hand: ["Gilgamesh, Master-at-Arms"], mana: RRRRRR, library: [Bonesplitter, Short Sword], battlefield: [Sword of Vengeance]}
  Bob: {}
script:
  - {cast: "Gilgamesh, Master-at-Arms"}
  - resolve: 2
  - resolve: all
  - {choose: [Sword of Vengeance], refused: true}
  - choose: [Short Sword]
  - expect: {Short Sword: {attached_to: "Gilgamesh, Master-at-Arms"}}
---
title: A permanent card that is declined may still go to the bottom
players:
  Alice: {hand: [Reason // Believe], graveyard: [Reason // Believe], mana: GGGGG, library: [Craw Wurm]}
  Bob: {}
script:
  - {cast: Believe, from: graveyard}
  - resolve: all
  - choose: no
  - expect: {Alice: {hand: {Craw Wurm: 1}}}
---
title: A land enters untapped for a revealed card or a controlled one
players:
  Alice: {hand: [Temple of the Dragon Queen, Shivan Dragon]}
  Bob: {hand: [Temple of the Dragon Queen]}
script:
  - play: Temple of the Dragon Queen
  - go_to: {turn: 2, step: main1}
  - {play: Temple of the Dragon Queen, by: Bob}
  - expect: {Alice: {tapped: 0}, Bob: {tapped: 1}}
---
title: The owner turns up cards until the one that was shuffled in
players:
  Alice: {battlefield: [{card: Mirror-Mad Phantasm, owner: Bob}], mana: UU}
  Bob: {}
script:
  - {activate: Mirror-Mad Phantasm}
  - resolve: all
  - expect: {Alice: {graveyard: 0, battlefield: 0}, Bob: {battlefield: {Mirror-Mad Phantasm: 1}}}
---
title: An Aura returns from the graveyard together with a creature that it milled
players:
  Alice:
    battlefield: [Grizzly Bears, {card: Avatar Destiny, attached_to: Grizzly Bears}]
    hand: [Shock]
    mana: R
    library: [Forest, Craw Wurm, Hill Giant]
  Bob: {}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {hand: {Avatar Destiny: 1}, battlefield: {Craw Wurm: 1}, library: {Hill Giant: 1}}}
