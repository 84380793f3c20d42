title: An exerted creature misses one untap step
players:
  Alice: {battlefield: [Watchful Naga]}
  Bob: {}
script:
  - attack: [Watchful Naga]
  - choose: yes
  - resolve: all
  - expect: {Alice: {hand: 1}}
  - go_to: {turn: 3, step: main1}
  - expect: {Watchful Naga: {tapped: true}}
  - go_to: {turn: 5, step: main1}
  - expect: {Watchful Naga: {tapped: false}}
---
title: A borrowed creature that is exerted untaps for its owner
players:
  Alice: {battlefield: [2 Wastes, Mountain], hand: [Act of Treason]}
  Bob: {battlefield: [Watchful Naga]}
script:
  - {cast: Act of Treason, targets: [Watchful Naga]}
  - resolve: all
  - attack: [Watchful Naga]
  - choose: yes
  - go_to: {turn: 2, step: main1}
  - expect: {Watchful Naga: {tapped: false}}
---
title: Combat Celebrant can be exerted only once in a turn, even if it is untapped
players:
  Alice: {battlefield: [Combat Celebrant, Grizzly Bears, Island], hand: [Twiddle]}
  Bob: {}
script:
  - attack: [Combat Celebrant, Grizzly Bears]
  - {choose: yes}
  - resolve: all
  - expect: {Grizzly Bears: {tapped: false, is: attacking}, Combat Celebrant: {tapped: true}}
  - go_to: end_combat
  - {cast: Twiddle, targets: [Combat Celebrant]}
  - {choose: {option: untap}}
  - resolve: all
  - go_to: begin_combat
  - attack: [Combat Celebrant, Grizzly Bears]
  - expect: {stack: 0}
  - go_to: main2
  - expect: {Bob: {life: 8}, Grizzly Bears: {tapped: true}}
  - go_to: {turn: 3, step: main1}
  - expect: {Combat Celebrant: {tapped: true}}
---
title: The added combat comes even if Combat Celebrant dies in the first
players:
  Alice: {battlefield: [Combat Celebrant, Grizzly Bears]}
  Bob: {battlefield: [Gray Ogre]}
script:
  - attack: [Combat Celebrant, Grizzly Bears]
  - {choose: yes}
  - block: {Gray Ogre: Combat Celebrant}
  - go_to: end_combat
  - go_to: begin_combat
  - attack: [Grizzly Bears]
  - go_to: main2
  - expect: {Bob: {life: 16}, Alice: {graveyard: {Combat Celebrant: 1}}}
---
title: Exerting as a cost is seen by an ability that watches for exerting
players:
  Alice: {battlefield: [Resolute Survivors, Steward of Solidarity]}
  Bob: {}
script:
  - activate: Steward of Solidarity
  - resolve: all
  - expect: {Alice: {life: 21, battlefield: {Warrior: 1}}, Bob: {life: 19}}
---
title: A permanent that is exerted twice misses only one untap step
cards:
  - name: Old Ox
    cost: "{1}"
    type: Creature — Ox
    pt: 2/2
    text: |-
      Exert this creature: You gain 1 life.
      {T}: You gain 1 life.
players:
  Alice: {battlefield: [Old Ox]}
  Bob: {}
script:
  - {activate: Old Ox, ability: 1}
  - resolve: all
  - {activate: Old Ox, ability: 1}
  - resolve: all
  - {activate: Old Ox, ability: 2}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {Old Ox: {tapped: true}, Alice: {life: 23}}
  - go_to: {turn: 5, step: main1}
  - expect: {Old Ox: {tapped: false}}
---
title: A card in a graveyard can't be exerted
cards:
  - name: Old Ox
    cost: "{1}"
    type: Creature — Ox
    pt: 2/2
    text: |-
      Exert this creature: Return this card from your graveyard to your hand.
players:
  Alice: {graveyard: [Old Ox]}
  Bob: {}
script:
  - {activate: Old Ox, refused: true}
---
title: The ability after exerting triggers only if the attacker was exerted
players:
  Alice: {battlefield: [{card: Glory-Bound Initiate, as: first}, {card: Glory-Bound Initiate, as: second}]}
  Bob: {}
script:
  - attack: [first, second]
  - choose: yes
  - choose: no
  - resolve: all
  - expect: {first: {pt: 4/4}, second: {pt: 3/1}}
