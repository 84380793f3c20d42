title: Each kind of counter is put or removed as its player likes
players:
  Alice:
    battlefield: [4 Forest, {card: Grizzly Bears, counters: {+1/+1: 2, stun: 1}}]
    hand: [Quarry Hauler]
  Bob: {}
script:
  - cast: Quarry Hauler
  - resolve: all
  - choose: Grizzly Bears
  - choose: {option: put a +1/+1}
  - choose: {option: remove a stun}
  - expect: {Grizzly Bears: {counters: {+1/+1: 3, stun: 0}}}
---
title: A counter of each kind is put on at once, as one event
players:
  Alice:
    battlefield:
      [Powerful Broker, Stalwart Successor, {card: Grizzly Bears, counters: {flying: 1, oil: 1}}]
  Bob: {}
script:
  - {activate: Powerful Broker, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {counters: {flying: 2, oil: 2, +1/+1: 1}}}
---
title: Only the chosen kind is added to a player's
players:
  Alice: {battlefield: [Animation Module, 3 Wastes]}
  Bob: {counters: {poison: 1, energy: 2}}
script:
  - {activate: Animation Module, targets: [Bob]}
  - resolve: all
  - choose: {option: poison}
  - expect: {Bob: {counters: {poison: 2, energy: 2}}}
---
title: Only the kinds that are lacking are moved
players:
  Alice:
    battlefield:
      - {card: "Goldberry, River-Daughter", counters: {+1/+1: 1}}
      - {card: Grizzly Bears, counters: {+1/+1: 2, oil: 2, flying: 1}}
  Bob: {}
script:
  - {activate: "Goldberry, River-Daughter", ability: 1, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      Grizzly Bears: {counters: {+1/+1: 2, oil: 1, flying: 0}}
      Goldberry, River-Daughter: {counters: {+1/+1: 1, oil: 1, flying: 1}}
---
title: Moving one or more counters moves one at least
players:
  Alice: {battlefield: [Island, {card: "Goldberry, River-Daughter", counters: {oil: 2}}, Grizzly Bears]}
  Bob: {}
script:
  - {activate: "Goldberry, River-Daughter", ability: 2, targets: [Grizzly Bears]}
  - resolve: all
  - {choose: 0, refused: true}
  - choose: 1
  - expect: {Grizzly Bears: {counters: {oil: 1}}, Alice: {hand: 1}}
---
title: One Dragon of five colors is not five Dragons
start: upkeep
players:
  Alice: {battlefield: [Call the Spirit Dragons, The Ur-Dragon, Hardened Scales]}
  Bob: {}
script:
  - resolve: all
  - expect: {The Ur-Dragon: {counters: {+1/+1: 6}}, winner: none}
---
title: Each creature shrinks by its own slime counters
players:
  Alice: {battlefield: ["Toxrill, the Corrosive"]}
  Bob: {battlefield: [{card: Serra Angel, counters: {slime: 2}}, Hill Giant]}
script:
  - go_to: end
  - resolve: all
  - expect: {Serra Angel: {pt: 1/1}, Hill Giant: {pt: 2/2}}
---
title: What could get no counter did not have one put on it this way
players:
  Alice: {battlefield: [2 Forest, Solemnity, {card: Grizzly Bears, counters: {+1/+1: 1}}, 2 Mountain], hand: [Spectacular Showdown]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: Spectacular Showdown, targets: [Grizzly Bears]}
  - resolve: all
  - go_to: end
  - expect: {Bob: {life: 20}}
---
title: Counters are doubled on each creature that got one
players:
  Alice:
    battlefield: [6 Forest, {card: Grizzly Bears, counters: {+1/+1: 1}}, Hill Giant]
    hand: [Fangs of Kalonia]
  Bob: {}
script:
  - {cast: Fangs of Kalonia, with: overload}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 6/6}, Hill Giant: {pt: 5/5}}
---
title: Each creature gets counters by how far its power is above its base power
players:
  Alice: {battlefield: [Sovereign Okinec Ahau, {card: Grizzly Bears, counters: {+1/+1: 2}}]}
  Bob: {}
script:
  - attack: [Sovereign Okinec Ahau]
  - resolve: all
  - expect: {Grizzly Bears: {pt: 6/6}, Sovereign Okinec Ahau: {pt: 3/4}}
---
title: With two players, there is no third to choose
start: end
players:
  Alice: {battlefield: ["Gluntch, the Bestower"]}
  Bob: {}
script:
  - resolve: all
  - choose: Alice
  - expect: {"Gluntch, the Bestower": {pt: 2/7}, Bob: {hand: 1}, anyone: {battlefield: 1}}
---
title: Fewer counters may be distributed than the life that was gained
players:
  Alice: {battlefield: ["Lathiel, the Bounteous Dawn", Grizzly Bears, Plains], hand: [Healing Salve]}
  Bob: {}
script:
  - {cast: Healing Salve, modes: [1], targets: [Alice]}
  - resolve: all
  - go_to: end
  - choose: [Grizzly Bears]
  - choose: 2
  - resolve: all
  - expect: {Grizzly Bears: {pt: 4/4}}
