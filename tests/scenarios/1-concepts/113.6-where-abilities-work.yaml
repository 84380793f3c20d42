title: An ability that may be activated only in the graveyard works there
players:
  Alice: {battlefield: [3 Plains, Grizzly Bears], graveyard: [Glory]}
  Bob: {}
script:
  - activate: Glory
  - resolve: all
  - expect: {Grizzly Bears: {has: [protection]}}
---
title: 113.6k (1) One ability of Absolver Thrull triggers from the battlefield and from exile
cards:
  - name: Trapdoor
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Destroy target permanent.
      {0}: Exile target permanent.
      {0}: Return target permanent to its owner's hand.
players:
  Alice: {battlefield: [Trapdoor], hand: [Absolver Thrull], mana: WWWW}
  Bob: {battlefield: [Runeclaw Bear, 2 Glorious Anthem]}
script:
  - cast: Absolver Thrull
  - resolve: all
  - expect: {Bob: {battlefield: {Glorious Anthem: 1}}}
  - {activate: Trapdoor, targets: [Absolver Thrull]}
  - resolve: all
  - expect: {Alice: {exile: {Absolver Thrull: 1}}, Bob: {battlefield: {Glorious Anthem: 1}}}
  - {activate: Trapdoor, targets: [Runeclaw Bear]}
  - resolve: all
  - expect: {Bob: {battlefield: 0}}
---
title: 113.6m (1) An ability that moves its card out of the graveyard works only there
players:
  Alice:
    battlefield: [{card: Reassembling Skeleton, as: standing}]
    hand: [{card: Reassembling Skeleton, as: held}]
    graveyard: [{card: Reassembling Skeleton, as: buried}]
    mana: BB
  Bob: {}
script:
  - {activate: standing, refused: "113.6"}
  - {activate: held, refused: "113.6"}
  - activate: buried
  - resolve: all
  - expect: {buried: {tapped: true}}
---
title: Eminence works from the command zone, and not for itself
format: commander
players:
  Alice: {battlefield: [3 Wastes, 2 Mountain], hand: [Shivan Dragon], command: [The Ur-Dragon]}
  Bob: {}
script:
  - cast: Shivan Dragon
  - resolve: all
  - expect: {Alice: {battlefield: {Shivan Dragon: 1}}}
---
title: A card in the graveyard watches for creatures that come from there
players:
  Alice: {battlefield: [4 Swamp], hand: [Zombify, Ornithopter], graveyard: [Prized Amalgam, Grizzly Bears]}
  Bob: {}
script:
  - cast: Ornithopter
  - resolve: 1
  - expect: {stack: 0}
  - {cast: Zombify, targets: [Grizzly Bears]}
  - go_to: end
  - resolve: all
  - expect: {Prized Amalgam: {tapped: true}}
---
title: Its mana ability works from the graveyard
players:
  Alice: {battlefield: [Wastes], hand: [Lightning Bolt], graveyard: [Jack-o'-Lantern]}
  Bob: {}
script:
  - {cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 17}, Alice: {exile: 1}}
---
title: Sacrificed for a flashback, it sees the spell and returns
players:
  Alice: {battlefield: [Poxwalkers], graveyard: [Cabal Therapy]}
  Bob: {}
script:
  - {cast: Cabal Therapy, targets: [Bob], with: flashback}
  - resolve: all
  - expect: {Poxwalkers: {tapped: true}}
---
title: A static ability works from a graveyard (113.6b)
players:
  Alice: {battlefield: [Mountain, {card: Grizzly Bears, new: true}], graveyard: [Anger]}
  Bob: {battlefield: [Hill Giant]}
script:
  - expect: {Grizzly Bears: {has: [haste]}, Hill Giant: {lacks: [haste]}}
---
title: An ability triggers from the command zone (113.6b)
format: commander
start: upkeep
players:
  Alice: {command: ["Oloro, Ageless Ascetic"]}
  Bob: {}
script:
  - resolve: all
  - expect: {Alice: {life: 42}}
---
title: An Aura that returns from the graveyard when its creature dies triggers on the battlefield (113.6m)
players:
  Alice: {battlefield: [{card: Screams from Within, attached_to: Grizzly Bears}], hand: [Shock], mana: R}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Hill Giant: {pt: 2/2}, Alice: {graveyard: 1}}
---
title: A sorcery's permission to be cast from a graveyard is no instruction (113.6f)
players:
  Alice: {graveyard: [Their Number Is Legion], mana: BBBBB}
  Bob: {}
script:
  - {cast: Their Number Is Legion, x: 1}
  - resolve: all
  - expect: {Alice: {life: 21, exile: 1}}
