title: Birgi lets a creature that has attacked boast twice and no more, even with a copy of her
cards:
  - {name: Echo of Tales, cost: "{1}", type: Enchantment,
     text: "Creatures you control can boast twice during each of your turns rather than once."}
players:
  Alice: {battlefield: ["Birgi, God of Storytelling", Echo of Tales, Fearless Pup, 9 Mountain]}
  Bob: {}
script:
  - {activate: Fearless Pup, refused: "602.5"}
  - attack: [Fearless Pup]
  - activate: Fearless Pup
  - activate: Fearless Pup
  - {activate: Fearless Pup, refused: "602.5b"}
  - go_to: main2
  - expect: {Bob: {life: 15}}
---
title: Birgi's mana comes by the stack, and stays until the turn ends
players:
  Alice: {battlefield: ["Birgi, God of Storytelling"], hand: [Memnite]}
  Bob: {}
script:
  - cast: Memnite
  - expect: {stack: 2, Alice: {mana: ""}}
  - go_to: end
  - expect: {Alice: {mana: R}}
---
title: Teferi, Master of Time is activated in another player's turn, still only once in each
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: ["Teferi, Master of Time", Jace Beleren]}
script:
  - attack: {Grizzly Bears: Bob}
  - {activate: Jace Beleren, by: Bob, refused: "606.3"}
  - {activate: "Teferi, Master of Time", by: Bob, ability: "+1"}
  - resolve: all
  - {activate: "Teferi, Master of Time", by: Bob, ability: 2, targets: [Grizzly Bears], refused: "606.3"}
  - go_to: {turn: 2, step: upkeep}
  - {activate: "Teferi, Master of Time", by: Bob, ability: 2, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {battlefield: 0}}
---
title: Teferi, Master of Time gives two extra turns
players:
  Alice: {battlefield: [{card: "Teferi, Master of Time", counters: {loyalty: 10}}]}
  Bob: {}
script:
  - {activate: "Teferi, Master of Time", ability: 3}
  - go_to: {turn: 4, step: main1}
  - expect: {Alice: {hand: 2}, Bob: {hand: 1}}
---
title: Oath of Teferi allows a second loyalty ability, and not a third
players:
  Alice: {battlefield: [Oath of Teferi, Jace Beleren]}
  Bob: {}
script:
  - {activate: Jace Beleren, ability: "+2"}
  - {activate: Jace Beleren, ability: "+2", wait: true}
  - resolve: all
  - {activate: Jace Beleren, ability: "+2", refused: "606.3"}
---
title: With Forge Anew the turn's first equip is free, and any can be in combat, in your turn only
players:
  Alice: {battlefield: [Forge Anew, Colossus Hammer, Bonesplitter, Grizzly Bears, Hill Giant, 2 Plains]}
  Bob: {}
script:
  - attack: [Grizzly Bears]
  - {activate: Colossus Hammer, targets: [Grizzly Bears]}
  - resolve: all
  - {activate: Colossus Hammer, targets: [Hill Giant], refused: "118.3"}
  - {activate: Bonesplitter, targets: [Grizzly Bears]}
  - go_to: main2
  - expect: {Bob: {life: 6}, Alice: {tapped: {Plains: 1}}, cites: ["118.9"]}
  - go_to: {turn: 2, step: main1}
  - {activate: Bonesplitter, targets: [Hill Giant], refused: "602.5d"}
---
title: An equip ability activated before Forge Anew entered was the turn's first
players:
  Alice:
    battlefield: [Bonesplitter, Grizzly Bears, 4 Plains]
    hand: [Forge Anew]
    graveyard: [Colossus Hammer]
  Bob: {}
script:
  - {activate: Bonesplitter, targets: [Grizzly Bears]}
  - {cast: Forge Anew, wait: true}
  - resolve: all
  - expect: {Alice: {battlefield: {Colossus Hammer: 1}}}
  - {activate: Colossus Hammer, targets: [Grizzly Bears], refused: "118.3"}
---
title: New Perspectives takes the mana from a cycling cost, and the card is still discarded
players:
  Alice: {battlefield: [New Perspectives], hand: [Krosan Tusker, 6 Forest]}
  Bob: {}
script:
  - activate: Krosan Tusker
  - expect: {Alice: {graveyard: {Krosan Tusker: 1}}}
