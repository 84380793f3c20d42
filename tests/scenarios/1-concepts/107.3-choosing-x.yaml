title: One X is announced for the mana cost, an additional cost and the text
cards:
  - {name: Pact, cost: "{X}{X}", type: Instant, text: "As an additional cost to cast this spell, pay X life.\nDraw X cards."}
players:
  Alice: {battlefield: [5 Wastes], hand: [Pact]}
  Bob: {}
script:
  - {cast: Pact, x: 3, refused: true}
  - {cast: Pact, x: 2}
  - expect: {Pact: {zone: stack, mana_value: 4}, Alice: {life: 18}}
  - resolve: all
  - expect: {Alice: {hand: 2}}
---
title: X is 0 for a spell that is cast for nothing, but not for one that is only cheaper
cards:
  - {name: Surge, cost: "{X}", type: Instant, text: "You gain X life."}
  - {name: Subsidy, cost: "{0}", type: Enchantment, text: "Spells you cast cost {3} less to cast."}
players:
  Alice: {battlefield: [Omniscience, Subsidy], hand: [2 Surge]}
  Bob: {}
script:
  - {cast: Surge, x: 3, with: free, refused: true}
  - {cast: Surge, x: 3}
  - resolve: all
  - expect: {Alice: {life: 23}}
---
title: An X that the text defines is not chosen, and may change on the stack
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target permanent."}
  - {name: Muster, cost: "{0}", type: Instant, text: "You gain X life, where X is the number of creatures you control."}
players:
  Alice: {battlefield: [2 Cub], hand: [Muster, Slay]}
  Bob: {}
script:
  - {cast: Muster, x: 5, refused: true}
  - cast: Muster
  - {cast: Slay, targets: [Cub]}
  - resolve: all
  - expect: {Alice: {life: 21}}
---
title: X in a morph cost is chosen as it is paid
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
players:
  Alice: {battlefield: [{card: Bane of the Living, face_down: true, as: bane}, 5 Swamp]}
  Bob: {battlefield: [Ox]}
script:
  - {special: bane, x: 2}
  - resolve: all
  - expect: {Ox: {pt: 2/2}, Alice: {tapped: 4}}
---
title: X in a suspend cost is chosen as it is paid, within its limit
cards:
  - {name: Captain, cost: "{9}", type: Creature — Soldier, pt: 1/1, text: "Suspend X—{X}{W}{W}. X can't be 0."}
players:
  Alice: {battlefield: [5 Plains], hand: [Captain]}
  Bob: {}
script:
  - {special: Captain, x: 0, refused: true}
  - {special: Captain, x: 2}
  - expect: {Captain: {zone: exile, counters: {time: 2}}, Alice: {tapped: 4}}
---
title: An X that is in no cost is chosen as the ability resolves
cards:
  - {name: Well, cost: "{0}", type: Artifact, text: "When this artifact enters, you may pay {X}. If you do, draw X cards."}
players:
  Alice: {battlefield: [3 Wastes], hand: [Well]}
  Bob: {}
script:
  - cast: Well
  - choose: yes
  - choose: 2
  - resolve: all
  - expect: {Alice: {hand: 2, tapped: 2}}
---
title: X is 0 in a graveyard, whatever it was on the stack
cards:
  - {name: Surge, cost: "{X}{G}", type: Instant, text: "You gain X life."}
players:
  Alice: {battlefield: [4 Forest], hand: [Surge]}
  Bob: {}
script:
  - {cast: Surge, x: 3}
  - resolve: all
  - expect: {Surge: {zone: graveyard, mana_value: 1}}
---
title: X is 0 when a permanent's mana cost is to be paid
cards:
  - {name: Hydra, cost: "{X}{G}", type: Creature — Hydra, pt: 1/1, text: "At the beginning of your end step, sacrifice this creature unless you pay its mana cost."}
players:
  Alice: {battlefield: [4 Forest], hand: [Hydra]}
  Bob: {}
script:
  - {cast: Hydra, x: 2}
  - resolve: all
  - go_to: end
  - choose: yes
  - resolve: all
  - expect: {Alice: {battlefield: {Hydra: 1}, tapped: 4}}
---
title: X is what was announced when a spell's mana cost is to be paid
cards:
  - {name: Toll, cost: "{0}", type: Instant, text: "Counter target spell unless its controller pays that spell's mana cost."}
  - {name: Surge, cost: "{X}{G}", type: Instant, text: "You gain X life."}
players:
  Alice: {battlefield: [8 Forest], hand: [Surge]}
  Bob: {hand: [Toll]}
script:
  - {cast: Surge, x: 2}
  - {cast: Toll, by: Bob, targets: [Surge]}
  - choose: yes
  - resolve: all
  - expect: {Alice: {life: 22, tapped: 6}}
---
title: A gained ability has its own X
cards:
  - {name: Hydra, cost: "{X}", type: Creature — Hydra, pt: 1/1, text: "This creature enters with X +1/+1 counters on it."}
  - {name: Teach, cost: "{X}", type: Instant, text: "Target creature gains \"{0}: You gain X life, where X is the number of cards in your hand\" until end of turn."}
players:
  Alice: {battlefield: [5 Wastes], hand: [Hydra, Teach, Forest]}
  Bob: {}
script:
  - {cast: Hydra, x: 2}
  - resolve: all
  - {cast: Teach, targets: [Hydra], x: 3}
  - resolve: all
  - activate: Hydra
  - resolve: all
  - expect: {Alice: {life: 21}}
---
title: Each activation has its own X
cards:
  - {name: Font, cost: "{X}", type: Artifact, text: "{X}: You gain X life."}
players:
  Alice: {battlefield: [7 Wastes], hand: [Font]}
  Bob: {}
script:
  - {cast: Font, x: 4}
  - resolve: all
  - {activate: Font, x: 1}
  - {activate: Font, x: 2}
  - resolve: 1
  - expect: {Alice: {life: 22}}
  - resolve: all
  - expect: {Alice: {life: 23}}
---
title: A delayed trigger has the X of the spell that made it
cards:
  - {name: Promise, cost: "{X}", type: Instant, text: "At the beginning of the next end step, you gain X life."}
players:
  Alice: {battlefield: [3 Wastes], hand: [Promise]}
  Bob: {}
script:
  - {cast: Promise, x: 3}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {Alice: {life: 23}}
---
title: Y is defined apart from X
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
players:
  Alice: {battlefield: [Cub, {card: Aspect of Wolf, attached_to: Cub}, 3 Forest]}
  Bob: {}
script:
  - expect: {Cub: {pt: 3/4}}
