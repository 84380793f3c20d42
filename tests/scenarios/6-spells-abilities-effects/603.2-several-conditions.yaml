title: Syr Konrad sees a milled creature card, and one that leaves only your own graveyard
players:
  Alice:
    battlefield: ["Syr Konrad, the Grim", 2 Swamp, "2 Tormod's Crypt"]
    library: [Grizzly Bears]
  Bob: {library: [Hill Giant]}
script:
  - activate: "Syr Konrad, the Grim"
  - resolve: all
  - expect: {Bob: {life: 18}}
  - {activate: "Tormod's Crypt", targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 18}}
  - {activate: "Tormod's Crypt", targets: [Alice]}
  - resolve: all
  - expect: {Bob: {life: 17}}
---
title: Syr Konrad triggers once for each creature that dies with him, and not for himself
players:
  Alice: {battlefield: ["Syr Konrad, the Grim", Grizzly Bears, 4 Plains], hand: [Wrath of God]}
  Bob: {battlefield: [Hill Giant]}
script:
  - cast: Wrath of God
  - resolve: all
  - expect: {Bob: {life: 18}}
---
title: Trouble in Pairs draws for a second spell, a second card and an attack with two
players:
  Alice:
    battlefield: [Grizzly Bears, Hill Giant, 3 Island]
    hand: [3 Reach Through Mists]
  Bob: {battlefield: [Trouble in Pairs]}
script:
  - cast: Reach Through Mists
  - resolve: all
  - expect: {Bob: {hand: 0}}
  - cast: Reach Through Mists
  - {cast: Reach Through Mists, wait: true}
  - resolve: all
  - expect: {Bob: {hand: 2}}
  - attack: [Grizzly Bears, Hill Giant]
  - resolve: all
  - expect: {Bob: {hand: 3}}
---
title: Trouble in Pairs counts a spell that was countered, and only the attackers that attack you
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant, 2 Mountain], hand: [2 Shock]}
  Bob: {battlefield: [Trouble in Pairs, 2 Island], hand: [Counterspell]}
  Carol: {}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: Counterspell, by: Bob, targets: [Shock]}
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - attack: {Grizzly Bears: Bob, Hill Giant: Carol}
  - expect: {stack: 0, Bob: {hand: 1}}
---
title: Tergrid takes what an opponent sacrifices or discards to her Lantern
players:
  Alice: {battlefield: ["Tergrid, God of Fright", "Tergrid's Lantern", 4 Swamp]}
  Bob: {battlefield: [Sol Ring], hand: [Forest]}
script:
  - {activate: "Tergrid's Lantern", ability: 1, targets: [Bob]}
  - resolve: all
  - {choose: yes, by: Bob}
  - {choose: {option: discard}, by: Bob}
  - {activate: "Tergrid's Lantern", ability: 2}
  - {activate: "Tergrid's Lantern", ability: 1, targets: [Bob], wait: true}
  - resolve: all
  - {choose: yes, by: Bob}
  - expect: {Alice: {battlefield: {Forest: 1, Sol Ring: 1}}, Bob: {life: 20}}
---
title: Tergrid does not get a card that has left the graveyard, or that never reached it
players:
  Alice: {battlefield: ["Tergrid, God of Fright"]}
  Bob: {battlefield: [Mogg Fanatic, Rest in Peace]}
script:
  - {activate: Mogg Fanatic, by: Bob, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {battlefield: 1}, Bob: {exile: {Mogg Fanatic: 1}}}
---
title: Kaya's Ghostform returns a permanent that is exiled at the same time as the Aura
players:
  Alice:
    battlefield: [Grizzly Bears, {card: "Kaya's Ghostform", attached_to: Grizzly Bears}, 6 Plains]
    hand: [Farewell]
  Bob: {}
script:
  - {cast: Farewell, modes: [2]}
  - resolve: all
  - expect: {Alice: {battlefield: {Grizzly Bears: 1}, exile: 0}}
---
title: Kaya's Ghostform does not return a card that has moved on from the graveyard
players:
  Alice: {battlefield: [Grizzly Bears, {card: "Kaya's Ghostform", attached_to: Grizzly Bears}]}
  Bob: {battlefield: [Mountain, "Tormod's Crypt"], hand: [Shock]}
script:
  - {cast: Shock, by: Bob, targets: [Grizzly Bears]}
  - resolve: 1
  - {activate: "Tormod's Crypt", by: Bob, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {battlefield: 0, exile: {Grizzly Bears: 1}}}
---
title: Call of the Ring triggers when the same Ring-bearer is chosen again
start: upkeep
players:
  Alice: {battlefield: [Call of the Ring, Grizzly Bears]}
  Bob: {}
script:
  - resolve: all
  - choose: yes
  - expect: {Alice: {life: 18, hand: 1}}
  - go_to: {turn: 3, step: upkeep}
  - resolve: all
  - choose: yes
  - expect: {Alice: {life: 16, hand: 2}}
---
title: Call of the Ring does not trigger with no creature to choose
start: upkeep
players:
  Alice: {battlefield: [Call of the Ring]}
  Bob: {}
script:
  - resolve: 1
  - expect: {stack: 0}
---
title: All Will Be One sees the counters that a permanent enters with, and hits only opponents' things
players:
  Alice: {battlefield: [All Will Be One, 3 Island], hand: [Jace Beleren]}
  Bob: {battlefield: [Hill Giant]}
script:
  - cast: Jace Beleren
  - resolve: all
  - {choose: Jace Beleren, refused: true}
  - choose: Hill Giant
  - expect: {Bob: {graveyard: {Hill Giant: 1}}}
---
title: All Will Be One triggers once for the poison of several toxic creatures
players:
  Alice: {battlefield: [All Will Be One, 2 Crawling Chorus]}
  Bob: {}
script:
  - attack: [Crawling Chorus, Crawling Chorus]
  - go_to: combat_damage
  - expect: {stack: 1, Bob: {counters: {poison: 2}}}
  - resolve: all
  - expect: {Bob: {life: 16}}
---
title: Vengeful Ancestor has a goaded attacker damage its own controller, and no other attacker
players:
  Alice: {battlefield: [4 Mountain], hand: [Vengeful Ancestor]}
  Bob: {battlefield: [Child of Night, Hill Giant]}
  Carol: {}
script:
  - cast: Vengeful Ancestor
  - resolve: all
  - choose: Child of Night
  - go_to: {turn: 2, step: main1}
  - attack: {Child of Night: Carol, Hill Giant: Carol}
  - expect: {stack: 1}
  - resolve: all
  - expect: {Bob: {life: 20}, cites: ["702.15b"]}
---
title: Kediss repeats a commander's damage to each other opponent, and that is not combat damage
format: commander
players:
  Alice:
    battlefield: ["Kediss, Emberclaw Familiar", {card: "Isamaru, Hound of Konda", commander: true}]
  Bob: {}
  Carol: {commander_damage: {"Isamaru, Hound of Konda": 20}}
script:
  - attack: {"Isamaru, Hound of Konda": Bob, "Kediss, Emberclaw Familiar": Bob}
  - go_to: main2
  - expect: {Alice: {life: 40}, Bob: {life: 37}, Carol: {life: 38, lost: false}}
---
title: Wrathful Red Dragon returns a Dragon's lethal damage to anything but a Dragon
players:
  Alice: {battlefield: [Wrathful Red Dragon, Dragon Whelp, Mountain], hand: [Lightning Bolt]}
  Bob: {battlefield: [Shivan Dragon]}
script:
  - {cast: Lightning Bolt, targets: [Dragon Whelp]}
  - resolve: all
  - {choose: Shivan Dragon, refused: true}
  - choose: Bob
  - expect: {Bob: {life: 17}, Alice: {graveyard: {Dragon Whelp: 1}}}
---
title: Adeline makes an attacker for each opponent, attacked or not, that may attack a planeswalker
players:
  Alice: {battlefield: ["Adeline, Resplendent Cathar", Grizzly Bears]}
  Bob: {}
  Carol: {battlefield: [Jace Beleren]}
script:
  - attack: {Grizzly Bears: Bob}
  - resolve: all
  - choose: Jace Beleren
  - go_to: main2
  - expect:
      Bob: {life: 17}
      Carol: {life: 20}
      Jace Beleren: {counters: {loyalty: 2}}
      "Adeline, Resplendent Cathar": {pt: 4/4}
