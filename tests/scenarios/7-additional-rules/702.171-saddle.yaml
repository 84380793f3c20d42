title: Saddling lasts a turn, and only the first time triggers
players:
  Alice:
    battlefield: [Stubborn Burrowfiend, 2 Grizzly Bears]
    library: [2 Llanowar Elves, 2 Llanowar Elves]
  Bob: {}
script:
  - activate: Stubborn Burrowfiend
  - choose: [Grizzly Bears]
  - resolve: all
  - activate: Stubborn Burrowfiend
  - choose: [Grizzly Bears]
  - resolve: all
  - expect: {Stubborn Burrowfiend: {pt: 4/4, is: saddled}}
  - go_to: {turn: 2, step: main1}
  - expect: {Stubborn Burrowfiend: {is_not: saddled}}
---
title: A saddled attacker turns the loss on the opponents
players:
  Alice: {battlefield: [Caustic Bronco, Craw Wurm], library: [Hill Giant]}
  Bob: {}
script:
  - activate: Caustic Bronco
  - resolve: all
  - attack: [Caustic Bronco]
  - resolve: all
  - expect: {Alice: {life: 20}, Bob: {life: 16}}
---
title: The creature that saddled it this turn, as though with more power (702.171)
players:
  Alice: {battlefield: [Giant Beaver, Hill Giant, Cloudspire Captain]}
  Bob: {}
script:
  - activate: Giant Beaver
  - choose: [Cloudspire Captain]
  - resolve: all
  - attack: [Giant Beaver]
  - resolve: all
  - expect: {Cloudspire Captain: {pt: 3/4}, Hill Giant: {pt: 3/3}}
---
title: Being saddled is not copied, and ends with the permanent
cards:
  - {name: Pony, cost: "{0}", type: Creature — Horse Mount, pt: 1/1, text: "Saddle 1"}
  - {name: Quick Twin, cost: "{0}", type: Instant, text: "Create a token that's a copy of target permanent."}
  - {name: Quick Blink, cost: "{0}", type: Instant, text: "Exile target permanent, then return it to the battlefield under its owner's control."}
players:
  Alice: {battlefield: [{card: Pony, as: first}, Grizzly Bears], hand: [Quick Twin, Quick Blink]}
  Bob: {}
script:
  - activate: first
  - resolve: all
  - {cast: Quick Twin, targets: [first]}
  - resolve: all
  - expect: {first: {is: saddled}, Pony: {is: token, is_not: saddled}}
  - {cast: Quick Blink, targets: [first]}
  - resolve: all
  - expect: {first: {is_not: saddled}}
---
title: A creature saddles by being tapped for the cost
cards:
  - {name: Rider, cost: "{0}", type: Creature — Beast, pt: 2/2,
     text: "Whenever this creature saddles a Mount, you gain 1 life."}
  - {name: Pony, cost: "{0}", type: Creature — Horse Mount, pt: 1/1, text: "Saddle 1"}
players:
  Alice: {battlefield: [Pony, Rider]}
  Bob: {}
script:
  - activate: Pony
  - resolve: 1
  - expect: {Alice: {life: 21}, Pony: {is_not: saddled}}
