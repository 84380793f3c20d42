title: Open the Way's X can be no more than the number of players
players:
  Alice:
    battlefield: [7 Forest]
    hand: [Open the Way]
    library: [Shock, Island, Opt, Swamp, Plains, Mountain]
  Bob: {}
  Carol: {}
script:
  - {cast: Open the Way, x: 4, refused: "107.3a"}
  - {cast: Open the Way, x: 3}
  - resolve: all
  - expect: {Alice: {tapped: {Island: 1, Swamp: 1, Plains: 1}, library: {Shock: 1, Opt: 1, Mountain: 1}}}
---
title: A player who has left the game doesn't count for Open the Way
players:
  Alice: {battlefield: [6 Forest, Mountain], hand: [Open the Way, Shock]}
  Bob: {}
  Carol: {life: 2}
script:
  - {cast: Shock, targets: [Carol]}
  - resolve: all
  - {cast: Open the Way, x: 3, refused: "107.3a"}
  - {cast: Open the Way, x: 2}
---
title: Thieving Skydiver is kicked for at least 1, and wears the Equipment that it takes
players:
  Alice: {battlefield: [3 Island], hand: [Thieving Skydiver]}
  Bob: {battlefield: [Bonesplitter, Mind Stone]}
script:
  - {cast: Thieving Skydiver, with: kicker, x: 0, refused: "107.3a"}
  - {cast: Thieving Skydiver, with: kicker, x: 1}
  - resolve: all
  - expect:
      Bonesplitter: {controller: Alice, attached_to: Thieving Skydiver}
      Mind Stone: {controller: Bob}
---
title: Thieving Skydiver can't be kicked with no mana to spare
players:
  Alice: {battlefield: [2 Island], hand: [Thieving Skydiver]}
  Bob: {battlefield: [Ornithopter]}
script:
  - {cast: Thieving Skydiver, with: kicker, refused: true}
  - cast: Thieving Skydiver
  - resolve: all
  - expect: {Ornithopter: {controller: Bob}}
---
title: If Thieving Skydiver is gone, the Equipment changes hands and stays where it is
players:
  Alice: {battlefield: [3 Island], hand: [Thieving Skydiver]}
  Bob: {battlefield: [Mountain, Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}], hand: [Shock]}
script:
  - {cast: Thieving Skydiver, with: kicker, x: 1}
  - resolve: 1
  - {cast: Shock, by: Bob, targets: [Thieving Skydiver]}
  - resolve: all
  - expect: {Bonesplitter: {controller: Alice, attached_to: Grizzly Bears}}
---
title: Ruthless Technomancer turns a creature into Treasures, and those into a creature
players:
  Alice:
    battlefield: [7 Swamp, Hill Giant]
    hand: [Ruthless Technomancer]
    graveyard: [Grizzly Bears]
  Bob: {}
script:
  - cast: Ruthless Technomancer
  - resolve: all
  - expect: {Alice: {battlefield: {Treasure: 3}}}
  - {activate: Ruthless Technomancer, x: 2, targets: [Hill Giant], refused: true}
  - {activate: Ruthless Technomancer, x: 2, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {battlefield: {Treasure: 1, Grizzly Bears: 1}}}
---
title: Ruthless Technomancer needs an artifact even for a creature with no power
players:
  Alice: {battlefield: [3 Swamp, Ruthless Technomancer], graveyard: [Ornithopter], hand: [Memnite]}
  Bob: {}
script:
  - {activate: Ruthless Technomancer, targets: [Ornithopter], refused: "118.3"}
  - cast: Memnite
  - resolve: all
  - {activate: Ruthless Technomancer, x: 0, targets: [Ornithopter], refused: "107.3a"}
  - {activate: Ruthless Technomancer, x: 1, targets: [Ornithopter]}
  - expect: {Alice: {graveyard: {Memnite: 1}}}
---
title: A spell whose X can't be 0 can't be cast without paying its mana cost
cards:
  - {name: Deep Draught, cost: "{X}{U}", type: Sorcery, text: "X can't be 0.\nDraw X cards."}
players:
  Alice: {battlefield: [Omniscience], hand: [Deep Draught]}
  Bob: {}
script:
  - {cast: Deep Draught, with: free, refused: "107.3b"}
---
title: The Treasures that pay Ruthless Technomancer's mana don't raise the X that can be chosen
players:
  Alice:
    battlefield: [Ruthless Technomancer, {token: Treasure, count: 5}]
    graveyard: [Hill Giant, Grizzly Bears]
  Bob: {}
script:
  - {activate: Ruthless Technomancer, x: 3, targets: [Hill Giant], refused: "107.3a"}
  - {activate: Ruthless Technomancer, x: 2, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {battlefield: {Treasure: 0, Grizzly Bears: 1}}}
