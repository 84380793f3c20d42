title: No token is made for a player who has left
cards:
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target permanent."}
  - {name: Oust Player, cost: "{0}", type: Instant, text: "Target player loses the game."}
players:
  Alice: {hand: [Oust Player]}
  Bob: {battlefield: [Doomed Traveler], hand: [Slay]}
  Carol: {battlefield: [Grizzly Bears]}
script:
  - {cast: Slay, targets: [Doomed Traveler], by: Bob}
  - resolve: 1
  - {cast: Oust Player, targets: [Bob]}
  - resolve: all
  - expect: {anyone: {battlefield: 1}}
---
title: A card that would return to a player who has left stays where it is
cards:
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target permanent."}
  - {name: Oust Player, cost: "{0}", type: Instant, text: "Target player loses the game."}
players:
  Alice: {battlefield: [2 Plains], hand: [Oust Player, Slay]}
  Bob: {battlefield: [{card: Grizzly Bears, owner: Carol}, {card: False Demise, attached_to: Grizzly Bears}]}
  Carol: {}
script:
  - {cast: Slay, targets: [Grizzly Bears]}
  - resolve: 1
  - {cast: Oust Player, targets: [Bob]}
  - resolve: all
  - expect: {Carol: {graveyard: {Grizzly Bears: 1}}}
---
title: A player who has left does not pay
cards:
  - {name: Oust Player, cost: "{0}", type: Instant, text: "Target player loses the game."}
  - {name: Sip, cost: "{0}", type: Instant, text: "You gain 1 life."}
players:
  Alice: {battlefield: [Rhystic Study], hand: [Oust Player]}
  Bob: {battlefield: [Island], hand: [Sip]}
  Carol: {}
script:
  - {cast: Sip, by: Bob}
  - {cast: Oust Player, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: Another opponent makes the choice of one who has left
cards:
  - {name: Oust Player, cost: "{0}", type: Instant, text: "Target player loses the game."}
  - {name: Sip, cost: "{0}", type: Instant, text: "You gain 1 life."}
  - {name: Grim Ledger, cost: "{0}", type: Artifact, text: "Whenever an opponent casts a spell, that player chooses a creature you control. Sacrifice it."}
players:
  Alice: {battlefield: [Grim Ledger, Grizzly Bears, Hill Giant], hand: [Oust Player]}
  Bob: {hand: [Sip]}
  Carol: {}
script:
  - {cast: Sip, by: Bob}
  - {cast: Oust Player, targets: [Bob]}
  - resolve: all
  - {choose: Hill Giant, by: Carol}
  - expect: {Alice: {graveyard: {Hill Giant: 1}}}
---
title: The hand of a player who has left is counted as it last was
cards:
  - {name: Oust Player, cost: "{0}", type: Instant, text: "Target player loses the game."}
  - {name: Sip, cost: "{0}", type: Instant, text: "You gain 1 life."}
  - {name: Hand Gauge, cost: "{0}", type: Artifact, text: "Whenever an opponent casts a spell, you gain life equal to the number of cards in that player's hand."}
players:
  Alice: {battlefield: [Hand Gauge], hand: [Oust Player]}
  Bob: {hand: [Sip, 3 Island]}
  Carol: {}
script:
  - {cast: Sip, by: Bob}
  - {cast: Oust Player, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {life: 23}}
---
title: The spells of a player who has left still count for storm
cards:
  - {name: Oust Player, cost: "{0}", type: Instant, text: "Target player loses the game."}
  - {name: Sip, cost: "{0}", type: Instant, text: "You gain 1 life."}
players:
  Alice: {hand: [Oust Player, Grapeshot], mana: RR}
  Bob: {hand: [Sip]}
  Carol: {}
script:
  - {cast: Sip, by: Bob}
  - resolve: all
  - {cast: Oust Player, targets: [Bob]}
  - resolve: all
  - {cast: Grapeshot, targets: [Carol]}
  - resolve: all
  - expect: {Carol: {life: 17}}
---
title: The next player has priority for the rest of a departed player's turn, and no more begin
cards:
  - {name: Oust Player, cost: "{0}", type: Instant, text: "Target player loses the game."}
players:
  Alice: {}
  Bob: {hand: [Oust Player]}
  Carol: {}
script:
  - {cast: Oust Player, targets: [Alice], by: Bob}
  - resolve: all
  - expect: {turn: 1, step: main1, priority: Bob}
  - go_to: end
  - expect: {turn: 1, priority: Bob}
  - go_to: {turn: 4, step: upkeep}
  - expect: {active: Bob}
---
title: An effect until a departed player's next end step does not last for good
cards:
  - {name: Oust Player, cost: "{0}", type: Instant, text: "Target player loses the game."}
  - {name: Day Might, cost: "{0}", type: Instant, text: "Target creature gets +2/+2 until your next end step."}
players:
  Alice: {}
  Bob: {hand: [Day Might]}
  Carol: {battlefield: [Grizzly Bears], hand: [Oust Player]}
script:
  - {cast: Day Might, targets: [Grizzly Bears], by: Bob}
  - resolve: all
  - {cast: Oust Player, targets: [Bob], by: Carol}
  - go_to: end
  - expect: {Grizzly Bears: {pt: 4/4}}
  - go_to: {turn: 2, step: upkeep}
  - expect: {Grizzly Bears: {pt: 2/2}}
---
title: With three players the first draws in turn 1
start: upkeep
players:
  Alice: {}
  Bob: {}
  Carol: {}
script:
  - go_to: main1
  - expect: {Alice: {hand: 1}}
---
title: A limit on attacks on one player ignores the rest, and one on all attacks does not
players:
  Alice: {battlefield: [Mogg Flunkies, Grizzly Bears, Hill Giant, Memnite]}
  Bob: {battlefield: [Crawlspace]}
  Carol: {}
script:
  - {attack: {Mogg Flunkies: Carol, Grizzly Bears: Bob, Hill Giant: Bob, Memnite: Bob}, refused: "508.1c"}
  - attack: {Mogg Flunkies: Carol, Grizzly Bears: Bob, Hill Giant: Bob}
---
title: Another player's blocker is no company for one that can't block alone
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant]}
  Bob: {battlefield: [Wall of Stone]}
  Carol: {battlefield: [Mogg Flunkies]}
script:
  - attack: {Grizzly Bears: Bob, Hill Giant: Carol}
  - {block: {Wall of Stone: Grizzly Bears, Mogg Flunkies: Hill Giant}, refused: "509.1b"}
---
title: Creatures that attack different players form no band
players:
  Alice: {battlefield: [Benalish Hero, Grizzly Bears]}
  Bob: {battlefield: [Wall of Stone]}
  Carol: {}
script:
  - attack: {Benalish Hero: Bob, Grizzly Bears: Carol}
  - block: {Wall of Stone: Benalish Hero}
  - go_to: main2
  - expect: {Carol: {life: 18}, Wall of Stone: {damage: 1}}
