title: Two Signets chain from one land
players:
  Alice: {battlefield: [Forest, Izzet Signet, Azorius Signet], hand: [Divination]}
  Bob: {}
script:
  - cast: Divination
  - expect: {Alice: {mana: "", untapped: 0}}
---
title: Two Signets can't start each other
players:
  Alice: {battlefield: [Izzet Signet, Azorius Signet], hand: [Opt]}
  Bob: {}
script:
  - {cast: Opt, refused: true}
---
title: A filter land turns blue into two white
players:
  Alice: {battlefield: [Island, Mystic Gate], hand: [White Knight]}
  Bob: {}
script:
  - cast: White Knight
  - expect: {Alice: {mana: "", untapped: 0}}
---
title: A filter land needs one of its own colors
players:
  Alice: {battlefield: [Forest, Mystic Gate], hand: [White Knight]}
  Bob: {}
script:
  - {cast: White Knight, refused: true}
---
title: Lands are preferred to Treasures, Petals and pain
players:
  Alice: {battlefield: [{token: Treasure}, Lotus Petal, Mana Confluence, Mountain], hand: [Shock]}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - expect: {Alice: {life: 20, battlefield: 4, tapped: {Mountain: 1}}}
---
title: The payment that leaves least over is taken
players:
  Alice: {battlefield: [Sol Ring, Forest], hand: [Bonesplitter]}
  Bob: {}
script:
  - cast: Bonesplitter
  - expect: {Alice: {mana: ""}, Sol Ring: {tapped: false}}
---
title: With pay, exactly those sources are tapped and the rest floats
players:
  Alice: {battlefield: [Sol Ring, 2 Forest], hand: [Grizzly Bears]}
  Bob: {}
script:
  - {cast: Grizzly Bears, pay: [Sol Ring], refused: true}
  - {cast: Grizzly Bears, pay: [Sol Ring, Forest]}
  - expect: {Alice: {mana: C, untapped: {Forest: 1}}}
---
title: Ancient Ziggurat pays for creature spells only
players:
  Alice: {battlefield: [Ancient Ziggurat, Shivan Dragon], hand: [Shock, Llanowar Elves]}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob], refused: true}
  - {activate: Shivan Dragon, refused: true}
  - cast: Llanowar Elves
  - expect: {stack: 1}
---
title: Eldrazi Temple pays two for an Eldrazi
players:
  Alice: {battlefield: [2 Eldrazi Temple], hand: [Thought-Knot Seer, Juggernaut]}
  Bob: {}
script:
  - {cast: Juggernaut, refused: true}
  - cast: Thought-Knot Seer
  - expect: {stack: 1}
---
title: Cabal Coffers is fed by the Swamps it counts
players:
  Alice: {battlefield: [4 Swamp, Cabal Coffers], hand: [Endless One]}
  Bob: {}
script:
  - {cast: Endless One, x: 7, refused: true}
  - {cast: Endless One, x: 6}
  - resolve: all
  - expect: {Endless One: {pt: 6/6}}
---
title: Pili-Pala filters mana while untapping
players:
  Alice: {battlefield: [{card: Pili-Pala, tapped: true}, 2 Forest], hand: [Shock]}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - expect: {Pili-Pala: {tapped: false}}
---
title: Contamination makes a green spell uncastable from lands
players:
  Alice: {battlefield: [Contamination, Forest], hand: [Llanowar Elves, Sol Ring]}
  Bob: {}
script:
  - {cast: Llanowar Elves, refused: true}
  - {cast: Sol Ring, dry_run: true}
---
title: An Aura's mana escapes Contamination
players:
  Alice: {battlefield: [Contamination, Forest, {card: Wild Growth, attached_to: Forest}], hand: [Grizzly Bears]}
  Bob: {}
script:
  - cast: Grizzly Bears
  - expect: {Alice: {mana: ""}}
---
title: Simian Spirit Guide pays from the hand
players:
  Alice: {hand: [Simian Spirit Guide, Shock]}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - expect: {Alice: {exile: 1}}
---
title: Wall of Roots pays once a turn, even when new
players:
  Alice: {battlefield: [{card: Wall of Roots, new: true}], hand: [Grizzly Bears, Llanowar Elves]}
  Bob: {}
script:
  - {cast: Grizzly Bears, refused: true}
  - cast: Llanowar Elves
  - expect: {Wall of Roots: {pt: 0/4}}
---
title: Black Lotus makes three of one color
players:
  Alice: {battlefield: [Black Lotus], hand: [Riku of Many Paths, Divination]}
  Bob: {}
script:
  - {cast: Riku of Many Paths, refused: true}
  - cast: Divination
  - expect: {Alice: {graveyard: 1}}
---
title: A land can't pay for its own tap ability
players:
  Alice: {battlefield: [Horizon of Progress], hand: [Forest]}
  Bob: {}
script:
  - {activate: Horizon of Progress, ability: 3, refused: true}
---
title: Damping Sphere taxes each later spell of the same player
players:
  Alice: {battlefield: [Damping Sphere, 3 Mountain], hand: [3 Shock]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: Shock, targets: [Bob]}
  - expect: {Alice: {untapped: {Mountain: 0}}}
  - {cast: Shock, targets: [Alice], by: Bob}
  - expect: {stack: 3}
---
title: Increases and reductions apply to an overload cost
players:
  Alice: {battlefield: [Goblin Electromancer, 5 Mountain], hand: [Vandalblast]}
  Bob: {battlefield: ["Thalia, Guardian of Thraben", Sol Ring]}
script:
  - {cast: Vandalblast, with: overload}
  - resolve: all
  - expect: {Alice: {untapped: {Mountain: 0}}, Bob: {graveyard: 1}}
---
title: A tax applies to a spell paid with life
players:
  Alice: {battlefield: [Wastes], hand: [2 Gut Shot]}
  Bob: {battlefield: [Sphere of Resistance]}
script:
  - {cast: Gut Shot, targets: [Bob]}
  - expect: {Alice: {life: 18}}
  - {cast: Gut Shot, targets: [Bob], refused: true}
---
title: Multikicker counts for Everflowing Chalice
players:
  Alice: {battlefield: [4 Wastes], hand: [Everflowing Chalice]}
  Bob: {}
script:
  - {cast: Everflowing Chalice, with: [kicker, kicker]}
  - resolve: all
  - activate: Everflowing Chalice
  - expect: {Alice: {mana: CC}}
---
title: One creature can't be sacrificed both for mana and for the spell
players:
  Alice: {battlefield: [Wild Cantor], hand: [Village Rites]}
  Bob: {}
script:
  - {cast: Village Rites, refused: true}
---
title: One card can't be both exiled for mana and discarded
players:
  Alice: {battlefield: [Mountain], hand: [Thrill of Possibility, Simian Spirit Guide]}
  Bob: {}
script:
  - {cast: Thrill of Possibility, refused: true}
---
title: Life paid for mana counts against life paid for the spell
players:
  Alice: {battlefield: [Mana Confluence, Swamp], hand: [Dismember], life: 4}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Dismember, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Bob: {graveyard: 1}}
---
title: 601.2g Many sources that each tap another permanent pay as much as they can, and no more
cards:
  - name: Drone
    cost: "{0}"
    type: Artifact
    text: "{T}, Tap an untapped permanent you control: Add one mana of any color."
  - {name: Stone, cost: "{0}", type: Artifact}
  - {name: Giant, cost: "{13}{R}{R}", type: Creature — Giant, pt: 9/9}
  - {name: Titan, cost: "{14}{R}{R}", type: Creature — Giant, pt: 9/9}
players:
  Alice: {battlefield: [7 Drone, 5 Forest, 5 Island, 3 Stone], hand: [Giant, Titan]}
  Bob: {}
script:
  - {cast: Titan, refused: 601.2h}
  - cast: Giant
---
title: A mana ability that is gained while paying can help to pay
players:
  Alice: {battlefield: [Trazyn the Infinite, Lotus Petal], hand: [Grizzly Bears]}
  Bob: {}
script:
  - cast: Grizzly Bears
  - resolve: all
  - expect: {Alice: {graveyard: {Lotus Petal: 1, Trazyn the Infinite: 1}, battlefield: {Grizzly Bears: 1}}}
