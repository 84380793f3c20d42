title: A gift is given only if the spell resolves
players:
  Alice: {battlefield: [4 Wastes, 2 Swamp], hand: [2 Nocturnal Hunger]}
  Bob: {battlefield: [2 Grizzly Bears, Mountain], hand: [Shock]}
script:
  - {cast: Nocturnal Hunger, targets: [Grizzly Bears], with: gift}
  - resolve: all
  - {cast: Nocturnal Hunger, targets: [Grizzly Bears], with: gift}
  - {cast: Shock, targets: [Grizzly Bears], by: Bob}
  - resolve: all
  - expect: {Bob: {battlefield: {Food: 1}}, Alice: {life: 20}}
---
title: The gift comes before the spell's other effects
players:
  Alice: {battlefield: [Wastes, Mountain], hand: [Blooming Blast]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Blooming Blast, targets: [Grizzly Bears], with: gift}
  - resolve: all
  - expect: {Bob: {life: 17, battlefield: {Treasure: 1}}}
---
title: A copy of a spell gives its gift again
players:
  Alice: {battlefield: [2 Wastes, 2 Island, Swamp], hand: [Nocturnal Hunger, Twincast]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {cast: Nocturnal Hunger, targets: [Grizzly Bears], with: gift}
  - {cast: Twincast, targets: [Nocturnal Hunger]}
  - choose: yes
  - choose: Hill Giant
  - resolve: all
  - expect: {Bob: {battlefield: {Food: 2}}}
---
title: With the gift, the creature stays away
players:
  Alice: {battlefield: [4 Plains], hand: [2 Parting Gust]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {cast: Parting Gust, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Parting Gust, targets: [Hill Giant], with: gift}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {Grizzly Bears: {counters: {+1/+1: 1}}, Bob: {exile: {Hill Giant: 1}}, Fish: {tapped: true, controller: Bob}}
---
title: The gift widens the target
players:
  Alice: {battlefield: [Island], hand: [Into the Flood Maw]}
  Bob: {battlefield: [Sol Ring]}
script:
  - {cast: Into the Flood Maw, targets: [Sol Ring], with: gift}
  - resolve: all
  - expect: {Bob: {hand: 1, battlefield: {Fish: 1}}}
---
title: With the gift, the taken card is cast with any mana
players:
  Alice: {battlefield: [2 Wastes, 2 Swamp], hand: [Cruelclaw's Heist]}
  Bob: {hand: [Grizzly Bears]}
script:
  - {cast: Cruelclaw's Heist, targets: [Bob], with: gift}
  - resolve: all
  - cast: Grizzly Bears
  - resolve: all
  - expect: {Grizzly Bears: {controller: Alice}, Bob: {hand: 1}}
---
title: A permanent's gift is a trigger, and the chosen opponent gets what is named
cards:
  - {name: Card Giver, cost: "{0}", type: Creature — Beast, pt: 1/1, text: "Gift a card"}
  - {name: Turn Giver, cost: "{0}", type: Creature — Beast, pt: 1/1, text: "Gift an extra turn"}
  - {name: Pet Giver, cost: "{0}", type: Creature — Beast, pt: 1/1, text: "Gift an Octopus"}
players:
  Alice: {hand: [Card Giver, Turn Giver, Pet Giver]}
  Bob: {}
  Carol: {}
script:
  - {cast: Card Giver, with: gift}
  - choose: Carol
  - resolve: 1
  - expect: {stack: 1}
  - resolve: all
  - {cast: Turn Giver, with: gift}
  - choose: Carol
  - resolve: all
  - {cast: Pet Giver, with: gift}
  - choose: Bob
  - resolve: all
  - expect: {Carol: {hand: 1}, Octopus: {controller: Bob, pt: 8/8, colors: U}}
  - go_to: {turn: 2, step: upkeep}
  - expect: {active: Carol}
---
title: A gift is given as the spell or the permanent's ability resolves
cards:
  - {name: Card Giver, cost: "{0}", type: Creature — Beast, pt: 1/1, text: "Gift a card"}
  - {name: Kind Sip, cost: "{0}", type: Instant, text: "Gift a card\nYou gain 1 life."}
  - {name: Quick Denial, cost: "{0}", type: Instant, text: "Counter target spell."}
players:
  Alice: {battlefield: [Jolly Gerbils], hand: [Card Giver, 3 Kind Sip]}
  Bob: {hand: [Quick Denial]}
script:
  - {cast: Card Giver, with: gift}
  - resolve: all
  - {cast: Kind Sip, with: gift}
  - resolve: all
  - expect: {Alice: {hand: 4}}
  - cast: Kind Sip
  - resolve: all
  - {cast: Kind Sip, with: gift}
  - {cast: Quick Denial, targets: [Kind Sip], by: Bob}
  - resolve: all
  - expect: {Alice: {hand: 2}}
