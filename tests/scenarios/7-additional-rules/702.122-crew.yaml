title: New creatures can crew, but a new Vehicle can't attack
players:
  Alice:
    battlefield: [{card: Sleek Schooner, as: old}, {card: Sleek Schooner, as: fresh, new: true}, {card: Grizzly Bears, new: true, count: 2}, Ornithopter]
  Bob: {}
script:
  - activate: old
  - {choose: [Ornithopter], refused: true}
  - choose: [Grizzly Bears]
  - resolve: all
  - activate: fresh
  - choose: [Grizzly Bears]
  - resolve: all
  - {attack: [fresh], refused: "302.6"}
  - attack: [old]
  - go_to: end
  - expect: {Bob: {life: 16}}
  - go_to: {turn: 2, step: main1}
  - expect: {old: {is_not: creature}}
---
title: Its Pilot can crew it alone
players:
  Alice: {battlefield: [{card: Reckoner Bankbuster, counters: {charge: 1}}, 2 Wastes]}
  Bob: {}
script:
  - {activate: Reckoner Bankbuster, ability: 1}
  - resolve: all
  - {activate: Reckoner Bankbuster, ability: 2}
  - resolve: all
  - expect: {Reckoner Bankbuster: {pt: 4/4}, Pilot: {tapped: true}}
---
title: The creature that crewed it this turn (702.122c)
players:
  Alice: {battlefield: [Subterranean Schooner, Hill Giant, Grizzly Bears], library: [Shock]}
  Bob: {}
script:
  - activate: Subterranean Schooner
  - choose: [Grizzly Bears]
  - resolve: all
  - attack: [Subterranean Schooner]
  - resolve: all
  - expect: {Grizzly Bears: {pt: 3/3}, Hill Giant: {pt: 3/3}}
---
title: A creature crews by being tapped for the cost, though the ability never resolves
cards:
  - {name: Driver, cost: "{0}", type: Creature — Beast, pt: 2/2,
     text: "Whenever this creature crews a Vehicle, you gain 1 life."}
players:
  Alice: {battlefield: [Driver, Sleek Schooner], mana: U, hand: [Stifle]}
  Bob: {}
script:
  - activate: Sleek Schooner
  - resolve: 1
  - {cast: Stifle, targets: [Sleek Schooner]}
  - resolve: all
  - expect: {Alice: {life: 21}, Sleek Schooner: {is_not: creature}}
---
title: A creature that can't crew Vehicles is not tapped to crew one
cards:
  - {name: Quick Ruin, cost: "{0}", type: Instant, text: "Destroy target permanent."}
players:
  Alice: {battlefield: [Sleek Schooner, Hill Giant, {card: Revoke Privileges, attached_to: Hill Giant}], hand: [Quick Ruin]}
  Bob: {}
script:
  - {activate: Sleek Schooner, refused: true}
  - {cast: Quick Ruin, targets: [Revoke Privileges]}
  - resolve: all
  - activate: Sleek Schooner
  - expect: {Hill Giant: {tapped: true}}
---
title: A Vehicle becomes crewed as a crew ability resolves
cards:
  - {name: Cart, cost: "{0}", type: Artifact — Vehicle, pt: 3/3,
     text: "Whenever this Vehicle becomes crewed, you gain 1 life.\nCrew 1"}
players:
  Alice: {battlefield: [Cart, 2 Grizzly Bears], mana: U, hand: [Stifle]}
  Bob: {}
script:
  - activate: Cart
  - choose: [Grizzly Bears]
  - {cast: Stifle, targets: [Cart]}
  - resolve: all
  - expect: {Alice: {life: 20}}
  - activate: Cart
  - resolve: all
  - expect: {Alice: {life: 21}}
