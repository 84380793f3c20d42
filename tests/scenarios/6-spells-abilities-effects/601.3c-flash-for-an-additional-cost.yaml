title: The cost of casting Rout at instant speed is added to an alternative cost
start: upkeep
players:
  Alice: {battlefield: [Omniscience, 3 Plains], hand: [Rout]}
  Bob: {}
script:
  - {cast: Rout, with: free, refused: "117.1a"}
  - {cast: Rout, with: [free, flash]}
  - {expect: {stack: [Rout], Alice: {tapped: 2}}}
---
title: Molten Exhale is flashed back in combat by beholding a Dragon
players:
  Alice: {battlefield: [2 Mountain, Shivan Dragon, {card: Snapcaster Mage, entering: true}], graveyard: [Molten Exhale]}
  Bob: {battlefield: [Hill Giant]}
script:
  - resolve: all
  - {go_to: begin_combat}
  - {cast: Molten Exhale, with: flashback, targets: [Hill Giant]}
  - {choose: yes}
  - resolve: all
  - {expect: {Bob: {graveyard: 1}, Alice: {exile: {Molten Exhale: 1}}}}
---
title: A spell that is cast as though it had flash doesn't have flash
start: upkeep
players:
  Alice: {battlefield: [Slitherwisp, 7 Plains], hand: [Rout]}
  Bob: {}
script:
  - {cast: Rout, with: flash}
  - {expect: {stack: [Rout]}}
---
title: Nothing more is paid where another effect lets Rout be cast
start: upkeep
players:
  Alice: {battlefield: [Vedalken Orrery, 7 Plains], hand: [Rout]}
  Bob: {}
script:
  - {cast: Rout}
  - {expect: {stack: [Rout], Alice: {tapped: 5}}}
---
title: An offering goes with an alternative cost
start: upkeep
players:
  Alice: {battlefield: [Omniscience, Sakura-Tribe Elder], hand: [Patron of the Orochi]}
  Bob: {}
script:
  - {cast: Patron of the Orochi, with: [free, offering]}
  - resolve: all
  - {expect: {Alice: {battlefield: {Patron of the Orochi: 1}, graveyard: {Sakura-Tribe Elder: 1}}}}
