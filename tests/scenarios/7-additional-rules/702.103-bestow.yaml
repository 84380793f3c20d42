title: 702.103d (1) A ban on creature spells does not stop a bestowed one
players:
  Alice: {battlefield: [Aether Storm, Runeclaw Bear], hand: [Nyxborn Rollicker], mana: RR}
  Bob: {}
script:
  - {cast: Nyxborn Rollicker, targets: [], refused: "601.3"}
  - {cast: Nyxborn Rollicker, targets: [Runeclaw Bear], with: bestow}
  - resolve: all
  - expect: {Runeclaw Bear: {pt: 3/3}}
---
title: 702.103d (2) Leave to cast creature spells does not cover a bestowed one
players:
  Alice: {battlefield: [Garruk's Horde], library: [Nyxborn Rollicker], mana: RR}
  Bob: {}
script:
  - {cast: Nyxborn Rollicker, targets: [Garruk's Horde], with: bestow, refused: "601.3"}
  - cast: Nyxborn Rollicker
  - resolve: all
  - expect: {Nyxborn Rollicker: {pt: 1/1}}
---
title: A bestowed spell is no creature, and becomes one when its host goes
players:
  Alice: {battlefield: [Grizzly Bears, 4 Wastes, Forest], hand: [Nyxborn Wolf]}
  Bob: {battlefield: [2 Wastes, Island, 2 Swamp], hand: [Essence Scatter, Murder]}
script:
  - {cast: Nyxborn Wolf, targets: [Grizzly Bears], with: bestow}
  - {cast: Essence Scatter, targets: [Nyxborn Wolf], by: Bob, refused: true}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 5/3}, Nyxborn Wolf: {is: Aura, is_not: [creature, Wolf]}}
  - {cast: Murder, targets: [Grizzly Bears], by: Bob}
  - resolve: all
  - expect: {Nyxborn Wolf: {pt: 3/1, is_not: Aura}}
---
title: A bestowed spell whose target goes resolves as a creature
players:
  Alice: {battlefield: [Grizzly Bears, 4 Wastes, Forest], hand: [Nyxborn Wolf]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Nyxborn Wolf, targets: [Grizzly Bears], with: bestow}
  - {cast: Shock, targets: [Grizzly Bears], by: Bob}
  - resolve: all
  - expect: {Nyxborn Wolf: {pt: 3/1}}
---
title: A copy of a bestowed spell is an Aura token, and later a creature
players:
  Alice:
    battlefield: [Grizzly Bears, 7 Wastes, 2 Island, 2 Swamp, Forest]
    hand: [Nyxborn Wolf, See Double, Murder]
  Bob: {}
script:
  - {cast: Nyxborn Wolf, targets: [Grizzly Bears], with: bestow}
  - {cast: See Double, targets: [Nyxborn Wolf], modes: 1}
  - choose: no
  - resolve: all
  - expect: {Grizzly Bears: {pt: 8/4}}
  - {cast: Murder, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Nyxborn Wolf: {is: token, pt: 3/1}}
---
title: A copy of a bestowed Aura is a creature
players:
  Alice:
    battlefield: [Grizzly Bears, 6 Wastes, Island, Forest]
    hand: [Nyxborn Wolf, {card: Copy Enchantment, as: twin}]
  Bob: {}
script:
  - {cast: Nyxborn Wolf, targets: [Grizzly Bears], with: bestow}
  - resolve: all
  - cast: Copy Enchantment
  - resolve: all
  - expect: {twin: {pt: 3/1}}
---
title: A bestowed spell pays for being a noncreature
players:
  Alice: {battlefield: [Grizzly Bears, 4 Wastes, Forest], hand: [Nyxborn Wolf]}
  Bob: {battlefield: [Thalia, Guardian of Thraben]}
script:
  - {cast: Nyxborn Wolf, targets: [Grizzly Bears], with: bestow, refused: true}
---
title: Bestowed, its counters count for the host
players:
  Alice: {battlefield: [Grizzly Bears, 3 Wastes, 2 Swamp, 2 Forest], hand: [Nyxborn Hydra, Murder]}
  Bob: {}
script:
  - {cast: Nyxborn Hydra, targets: [Grizzly Bears], with: bestow, x: 2}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 4/4, has: trample}}
  - {cast: Murder, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Nyxborn Hydra: {pt: 2/3}}
---
title: A bestowed Aura is a creature as soon as its host is gone
cards:
  - {name: Last Count, cost: "{0}", type: Sorcery,
     text: Destroy target creature. You gain 1 life for each creature you control.}
players:
  Alice: {battlefield: [3 Plains, Grizzly Bears], hand: [Nyxborn Shieldmate, Last Count]}
  Bob: {}
script:
  - {cast: Nyxborn Shieldmate, with: bestow, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Last Count, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {life: 21}, cites: ["702.103f"]}
---
title: A bestowed Aura that phases in with nothing to enchant is a creature
cards:
  - {name: Quick Fade, cost: "{0}", type: Instant, text: "Target permanent phases out."}
  - {name: Quick Ruin, cost: "{0}", type: Instant, text: "Destroy target permanent."}
players:
  Alice: {battlefield: [Grizzly Bears], mana: RR, hand: [Nyxborn Rollicker, Quick Fade, Quick Ruin]}
  Bob: {}
script:
  - {cast: Nyxborn Rollicker, targets: [Grizzly Bears], with: bestow}
  - resolve: all
  - {cast: Quick Fade, targets: [Nyxborn Rollicker]}
  - resolve: all
  - {cast: Quick Ruin, targets: [Grizzly Bears]}
  - resolve: all
  - go_to: {turn: 3, step: upkeep}
  - expect: {Nyxborn Rollicker: {pt: 1/1, is_not: Aura}}
