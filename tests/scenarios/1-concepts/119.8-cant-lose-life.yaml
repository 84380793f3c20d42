title: Teferi's Protection keeps life as it is, phases everything out, and ends at the next turn
players:
  Alice: {battlefield: [3 Plains, Grizzly Bears], hand: [Teferi's Protection]}
  Bob: {battlefield: [5 Mountain, 3 Swamp], hand: [2 Lightning Bolt, Gray Merchant of Asphodel]}
script:
  - cast: Teferi's Protection
  - resolve: all
  - expect: {Alice: {battlefield: 0, exile: {Teferi's Protection: 1}}}
  - {cast: Lightning Bolt, by: Bob, targets: [Alice], refused: "702.16b"}
  - go_to: {turn: 2, step: main1}
  - {cast: Gray Merchant of Asphodel, by: Bob}
  - resolve: all
  - expect: {Alice: {life: 20}, Bob: {life: 20}, cites: ["119.8", "101.2"]}
  - go_to: {turn: 3, step: main1}
  - {cast: Lightning Bolt, by: Bob, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {life: 17, battlefield: {Grizzly Bears: 1, Plains: 3}}}
---
title: Under Teferi's Protection, unpreventable damage takes no life but is still dealt
players:
  Alice: {battlefield: [Flensermite, Hill Giant, Leyline of Punishment]}
  Bob: {battlefield: [3 Plains], hand: [Teferi's Protection]}
script:
  - attack: [Flensermite, Hill Giant]
  - {cast: Teferi's Protection, by: Bob}
  - go_to: main2
  - expect: {Bob: {life: 20, counters: {poison: 1}}, cites: ["615.12", "119.8"]}
---
title: After Flare of Fortitude no life can be paid, not even for a Phyrexian symbol
players:
  Alice:
    battlefield: [Savannah Lions, Grizzly Bears, Flooded Strand]
    hand: [Flare of Fortitude, Gut Shot]
  Bob: {battlefield: [2 Mountain], hand: [2 Lightning Bolt]}
script:
  - cast: Flare of Fortitude
  - choose: yes
  - resolve: all
  - expect: {Alice: {graveyard: {Savannah Lions: 1}}, Grizzly Bears: {has: [hexproof, indestructible]}}
  - {activate: Flooded Strand, refused: "119.8"}
  - {cast: Gut Shot, targets: [Bob], refused: "119.8"}
  - {cast: Lightning Bolt, by: Bob, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {life: 20}}
---
title: A life total that can't change is not exchanged, and nor is the other
players:
  Alice: {battlefield: [Soul Conduit, 6 Swamp], life: 3}
  Bob: {battlefield: [Platinum Emperion]}
script:
  - {activate: Soul Conduit, targets: [Alice, Bob]}
  - resolve: all
  - expect: {Alice: {life: 3}, Bob: {life: 20}, cites: ["119.8"]}
---
title: A player who can't gain life can't take an option to
cards:
  - {name: Quiet Hope, cost: "{0}", type: Sorcery, text: "You may gain 2 life. If you do, draw a card."}
players:
  Alice: {battlefield: [Platinum Emperion], hand: [Quiet Hope]}
  Bob: {}
script:
  - cast: Quiet Hope
  - resolve: all
  - expect: {Alice: {life: 20, hand: 0}}
---
title: With Everybody Lives! nobody loses life or the game
players:
  Alice: {battlefield: [2 Plains, Grizzly Bears], hand: [Everybody Lives!], life: 2}
  Bob: {battlefield: [3 Mountain, Hill Giant], hand: [Lightning Bolt, Volcanic Fallout]}
script:
  - cast: Everybody Lives!
  - resolve: all
  - {cast: Lightning Bolt, by: Bob, targets: [Alice], refused: "702.11c"}
  - {cast: Volcanic Fallout, by: Bob}
  - resolve: all
  - expect: {Alice: {life: 2, battlefield: {Grizzly Bears: 1}}, Bob: {life: 20}, winner: none}
---
title: Everybody Lives! stops a win by Thassa's Oracle and a loss by an empty library
players:
  Alice: {battlefield: [5 Island], hand: [Thassa's Oracle, Divination], filler: none}
  Bob: {battlefield: [2 Plains], hand: [Everybody Lives!]}
script:
  - cast: Thassa's Oracle
  - {cast: Everybody Lives!, by: Bob}
  - resolve: all
  - cast: Divination
  - resolve: all
  - expect: {winner: none, Alice: {lost: false}, cites: ["104.2b"]}
---
title: Ob Nixilis can't have a player lose life who can't, and so doesn't grow
players:
  Alice: {battlefield: ["Ob Nixilis, the Fallen"], hand: [Forest]}
  Bob: {battlefield: [Platinum Emperion]}
script:
  - play: Forest
  - choose: Bob
  - resolve: all
  - expect: {"Ob Nixilis, the Fallen": {pt: 3/3}}
