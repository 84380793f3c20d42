title: Palantír of Orthanc's opponent may allow a card
players:
  Alice: {battlefield: [Palantír of Orthanc]}
  Bob: {}
script:
  - go_to: end
  - resolve: all
  - {choose: yes, by: Bob}
  - expect: {Alice: {hand: 1, graveyard: 0}, Bob: {hand: 0, life: 20}}
---
title: An opponent who refuses Palantír of Orthanc loses life for what is milled after the scry
players:
  Alice:
    battlefield: [{card: Palantír of Orthanc, counters: {influence: 1}}]
    library: [Opt, Hill Giant, Grizzly Bears, Gray Ogre]
  Bob: {}
script:
  - go_to: end
  - resolve: all
  - choose: [Opt]
  - {choose: no, by: Bob}
  - expect: {Alice: {hand: 0, graveyard: 2, life: 20}, Bob: {life: 14}}
---
title: Sylvan Library's cards are paid for or put back, one by one
start: upkeep
players:
  Alice: {battlefield: [Sylvan Library], hand: [Shock], library: [Opt, Forest, Hill Giant]}
  Bob: {}
  Carol: {}
script:
  - go_to: draw
  - resolve: all
  - {choose: [Shock, Opt], refused: true}
  - choose: [Opt, Hill Giant]
  - choose: {option: put}
  - choose: {option: pay}
  - expect: {Alice: {life: 16, hand: {Shock: 1, Forest: 1, Hill Giant: 1, Opt: 0}, library: 41}}
---
title: If Sylvan Library's draws are replaced, the one card that was drawn must still be chosen
start: upkeep
players:
  Alice: {battlefield: [Sylvan Library], library: [Opt], graveyard: [2 Life from the Loam]}
  Bob: {}
  Carol: {}
script:
  - go_to: draw
  - choose: no
  - choose: no
  - resolve: all
  - choose: {option: put}
  - expect: {Alice: {life: 20, hand: {Life from the Loam: 2, Opt: 0}}}
---
title: A player with less than 4 life can only put Sylvan Library's cards back
start: upkeep
players:
  Alice: {life: 3, battlefield: [Sylvan Library]}
  Bob: {}
  Carol: {}
script:
  - go_to: draw
  - resolve: all
  - expect: {Alice: {life: 3, hand: 1}}
---
title: Akiri unattaches one Equipment, and protects the creature that had it
players:
  Alice:
    battlefield:
      - Akiri, Fearless Voyager
      - Plains
      - Grizzly Bears
      - {card: Hill Giant, tapped: true}
      - {card: Short Sword, attached_to: Grizzly Bears}
      - {card: Bonesplitter, attached_to: Hill Giant}
      - {card: Leather Armor, attached_to: Hill Giant}
  Bob: {}
script:
  - activate: Akiri, Fearless Voyager
  - resolve: all
  - choose: Bonesplitter
  - expect:
      Hill Giant: {pt: 3/4, has: [indestructible]}
      Grizzly Bears: {tapped: false, lacks: [indestructible]}
      Alice: {battlefield: {Bonesplitter: 1}}
---
title: Akiri draws one card for each player attacked with equipped creatures, and none for a planeswalker
players:
  Alice:
    battlefield:
      - Akiri, Fearless Voyager
      - Grizzly Bears
      - Hill Giant
      - Memnite
      - Gray Ogre
      - {card: Short Sword, attached_to: Grizzly Bears}
      - {card: Bonesplitter, attached_to: Hill Giant}
      - {card: Leather Armor, attached_to: Memnite}
  Bob: {}
  Carol: {battlefield: [Jace Beleren]}
script:
  - attack: {Grizzly Bears: Bob, Hill Giant: Bob, Memnite: Jace Beleren, Gray Ogre: Carol}
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: What a player may do for each opponent can be done for only some of them
players:
  Alice: {hand: [Sepulchral Primordial], mana: BBBBBBB}
  Bob: {graveyard: [Grizzly Bears]}
  Carol: {graveyard: [Hill Giant]}
script:
  - cast: Sepulchral Primordial
  - resolve: 1
  - resolve: all
  - choose: [Hill Giant]
  - expect: {Hill Giant: {controller: Alice}, Bob: {graveyard: {Grizzly Bears: 1}}}
---
title: A creature card that can't enter goes to the hand by Believe
players:
  Alice: {graveyard: [Reason // Believe], library: [Grizzly Bears], hand: ["Grafdigger's Cage"], battlefield: [Vedalken Orrery], mana: GGGGGG}
  Bob: {}
script:
  - {cast: Believe}
  - {cast: "Grafdigger's Cage"}
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: A card that can't enter is not the one that Back for Seconds puts onto the battlefield
players:
  Alice: {battlefield: [Sol Ring], hand: [Back for Seconds], graveyard: [Grizzly Bears, Serra Angel], mana: BBB}
  Bob: {battlefield: ["Grafdigger's Cage"]}
script:
  - {cast: Back for Seconds, with: bargain, targets: [Grizzly Bears, Serra Angel]}
  - resolve: all
  - expect: {Alice: {hand: 2}}
---
title: A player who can't discard their hand can't take Snort's offer
players:
  Alice: {hand: [Snort], mana: RRRR}
  Bob: {hand: [Forest], battlefield: ["Tamiyo, Collector of Tales"]}
script:
  - {cast: Snort}
  - resolve: all
  - expect: {Alice: {hand: 5}, Bob: {life: 20, hand: 1}}
