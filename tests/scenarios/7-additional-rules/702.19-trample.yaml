title: 702.19b (1) Trample counts what another attacker assigns to the same blocker
cards:
  - name: Wide Guard
    cost: "{1}"
    type: Creature — Soldier
    pt: 2/2
    text: |-
      Defender, reach
      This creature can block an additional creature each combat.
players:
  Alice: {battlefield: [War Mammoth, Eager Cadet]}
  Bob: {battlefield: [Wide Guard]}
script:
  - attack: [War Mammoth, Eager Cadet]
  - block: {Wide Guard: [War Mammoth, Eager Cadet]}
  - go_to: end_combat
  - choose: {divide: {Wide Guard: 1, Bob: 2}}
  - expect: {Bob: {life: 18, graveyard: 1}}
---
title: 702.19b (2) Trample must assign lethal damage even where it will be prevented
players:
  Alice: {battlefield: [Colossal Dreadmaw]}
  Bob: {battlefield: [Vodalian Zombie]}
script:
  - attack: [Colossal Dreadmaw]
  - block: {Vodalian Zombie: Colossal Dreadmaw}
  - go_to: end_combat
  - {choose: {divide: {Vodalian Zombie: 1, Bob: 5}}, refused: "702.19b"}
  - choose: {divide: {Vodalian Zombie: 2, Bob: 4}}
  - expect: {Bob: {life: 16}, Vodalian Zombie: {damage: 0}}
---
title: 702.19c (1) Trample over planeswalkers counts what another attacker assigns
cards:
  - name: Walker Crusher
    cost: "{7}"
    type: Creature — Dinosaur
    pt: 7/7
    text: Trample over planeswalkers
players:
  Alice: {battlefield: [Walker Crusher, Eager Cadet]}
  Bob: {battlefield: [Jace Beleren]}
script:
  - attack: {Walker Crusher: Jace Beleren, Eager Cadet: Jace Beleren}
  - go_to: end_combat
  - choose: {divide: {Jace Beleren: 1}}
  - {choose: {divide: {Jace Beleren: 1, Bob: 6}}, refused: "702.19"}
  - choose: {divide: {Jace Beleren: 2, Bob: 5}}
  - expect: {Bob: {life: 15, graveyard: 1}}
---
title: Trample with deathtouch assigns one to each blocker, and lifelink counts it all
players:
  Alice: {battlefield: [Colossal Dreadmaw, {card: Basilisk Collar, attached_to: Colossal Dreadmaw}]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - attack: [Colossal Dreadmaw]
  - block: {Craw Wurm: Colossal Dreadmaw}
  - go_to: main2
  - expect: {Alice: {life: 26}, Bob: {life: 15, graveyard: 1}}
---
title: Trample over planeswalkers sends the excess to their controller
players:
  Alice: {battlefield: [Thrasta, Tempest's Roar]}
  Bob: {battlefield: [Jace Beleren]}
script:
  - attack: {Thrasta, Tempest's Roar: Jace Beleren}
  - go_to: main2
  - expect: {Bob: {life: 16, graveyard: 1}}
---
title: 702.19e Trample over planeswalkers reaches the player once the planeswalker is gone
cards:
  - name: Walker Crusher
    cost: "{7}"
    type: Creature — Dinosaur
    pt: 7/7
    text: Trample over planeswalkers
  - name: Trapdoor
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Destroy target permanent.
      {0}: Exile target permanent.
      {0}: Return target permanent to its owner's hand.
players:
  Alice: {battlefield: [Walker Crusher, War Mammoth, Trapdoor]}
  Bob: {battlefield: [Jace Beleren]}
script:
  - attack: {Walker Crusher: Jace Beleren, War Mammoth: Jace Beleren}
  - {activate: Trapdoor, targets: [Jace Beleren]}
  - resolve: all
  - go_to: end_combat
  - expect: {Bob: {life: 13}}
---
title: Trample does nothing for a blocker, and twice is as once
cards:
  - {name: Stomper, cost: "{0}", type: Creature — Beast, pt: 5/5, text: "Trample, trample"}
players:
  Alice: {battlefield: [Grizzly Bears, Stomper]}
  Bob: {battlefield: [Colossal Dreadmaw, Runeclaw Bear]}
script:
  - attack: [Grizzly Bears, Stomper]
  - block: {Colossal Dreadmaw: Grizzly Bears, Runeclaw Bear: Stomper}
  - go_to: main2
  - expect: {Alice: {life: 20}, Bob: {life: 17}}
---
title: A trampler whose blocker has gone hits what it attacks, and never a planeswalker's controller
cards:
  - {name: Quick Ruin, cost: "{0}", type: Instant, text: "Destroy target permanent."}
players:
  Alice: {battlefield: [Colossal Dreadmaw, War Mammoth], hand: [Quick Ruin]}
  Bob: {battlefield: [Jace Beleren, Grizzly Bears, Runeclaw Bear]}
script:
  - attack: {Colossal Dreadmaw: Jace Beleren, War Mammoth: Bob}
  - block: {Grizzly Bears: Colossal Dreadmaw, Runeclaw Bear: War Mammoth}
  - {cast: Quick Ruin, targets: [Runeclaw Bear]}
  - resolve: all
  - go_to: main2
  - expect: {Bob: {life: 17, graveyard: {Jace Beleren: 1}}}
