title: Being blocked by one or more creatures triggers once, and one of them is chosen
players:
  Alice: {battlefield: [Grizzly Bears, {card: Godsend, attached_to: Grizzly Bears}]}
  Bob: {battlefield: [Wall of Wood, Wall of Stone]}
script:
  - attack: [Grizzly Bears]
  - block: {Wall of Wood: Grizzly Bears, Wall of Stone: Grizzly Bears}
  - expect: {stack: 1}
  - choose: Wall of Stone
  - resolve: all
  - expect: {Bob: {exile: {Wall of Stone: 1}, battlefield: {Wall of Wood: 1}}}
---
title: Blocking one or more creatures triggers too, for the attacker
players:
  Alice: {battlefield: [Hill Giant]}
  Bob: {battlefield: [Grizzly Bears, {card: Godsend, attached_to: Grizzly Bears}]}
script:
  - attack: [Hill Giant]
  - block: {Grizzly Bears: Hill Giant}
  - resolve: all
  - expect: {Alice: {exile: {Hill Giant: 1}}}
---
title: A second blocker that enters blocking makes two or more
players:
  Alice: {battlefield: ["Seifer, Balamb Rival"]}
  Bob: {battlefield: [Wall of Wood, 3 Forest], hand: [Flash Foliage]}
script:
  - attack: ["Seifer, Balamb Rival"]
  - resolve: all
  - block: {Wall of Wood: "Seifer, Balamb Rival"}
  - expect: {stack: 0}
  - {cast: Flash Foliage, by: Bob, targets: ["Seifer, Balamb Rival"]}
  - resolve: all
  - expect: {"Seifer, Balamb Rival": {has: [deathtouch]}}
---
title: Two creatures that fight each other are one event
players:
  Alice: {battlefield: [Neyith of the Dire Hunt, Wall of Stone, 2 Mountain, 2 Forest], hand: [Pit Fight]}
  Bob: {}
script:
  - {cast: Pit Fight, targets: [Neyith of the Dire Hunt, Wall of Stone]}
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: What a creature was blocked by is judged as it then was, though it has died
players:
  Alice: {battlefield: [Hill Giant, Craw Wurm]}
  Bob: {battlefield: [Walking Corpse, Wall of Stone, Plains], hand: [Time to Reflect]}
script:
  - attack: [Hill Giant, Craw Wurm]
  - block: {Walking Corpse: Hill Giant, Wall of Stone: Craw Wurm}
  - go_to: main2
  - {cast: Time to Reflect, by: Bob, targets: [Craw Wurm], refused: true}
  - {cast: Time to Reflect, by: Bob, targets: [Hill Giant]}
---
title: A blocker that dies still knows what it blocked this combat
players:
  Alice: {battlefield: [Craw Wurm, Hill Giant]}
  Bob: {battlefield: [Cathedral Membrane]}
script:
  - attack: [Craw Wurm, Hill Giant]
  - block: {Cathedral Membrane: Craw Wurm}
  - go_to: main2
  - expect: {Alice: {graveyard: {Craw Wurm: 1}, battlefield: {Hill Giant: 1}}}
---
title: A sacrificed attacker deals damage to what was blocking it
players:
  Alice: {battlefield: ["Ib Halfheart, Goblin Tactician", Raging Goblin]}
  Bob: {battlefield: [Hill Giant, Grizzly Bears]}
script:
  - attack: [Raging Goblin]
  - block: {Hill Giant: Raging Goblin}
  - resolve: all
  - expect: {Bob: {graveyard: {Hill Giant: 1}, battlefield: {Grizzly Bears: 1}}}
---
title: The other creature is destroyed at end of combat
players:
  Alice: {battlefield: [Hill Giant, {card: Venom, attached_to: Hill Giant}]}
  Bob: {battlefield: [Giant Spider]}
script:
  - attack: [Hill Giant]
  - block: {Giant Spider: Hill Giant}
  - go_to: main2
  - expect: {Bob: {graveyard: {Giant Spider: 1}}, Alice: {graveyard: 0}}
---
title: An unblocked attack on a planeswalker is no attack on a player
players:
  Alice: {battlefield: [Master of Cruelties]}
  Bob: {battlefield: [Jace Beleren]}
script:
  - attack: {Master of Cruelties: Jace Beleren}
  - go_to: {turn: 3, step: main1}
  - expect: {Bob: {life: 20}}
  - attack: {Master of Cruelties: Bob}
  - go_to: main2
  - expect: {Bob: {life: 1}}
---
title: Only players themselves are being attacked, not those whose planeswalkers are
players:
  Alice: {battlefield: [Apothecary White, 2 Grizzly Bears]}
  Bob: {}
  Carol: {battlefield: [Jace Beleren]}
script:
  - attack: {Apothecary White: Bob, Grizzly Bears: Jace Beleren}
  - resolve: all
  - expect: {Alice: {battlefield: {Food: 1}}}
---
title: A card that is put onto the battlefield blocking blocks the attacker
players:
  Alice: {battlefield: [Hill Giant]}
  Bob: {battlefield: [Aetherplasm], hand: [Craw Wurm]}
script:
  - attack: [Hill Giant]
  - block: {Aetherplasm: Hill Giant}
  - {choose: Craw Wurm, by: Bob}
  - go_to: main2
  - expect: {Alice: {graveyard: {Hill Giant: 1}}, Bob: {life: 20, hand: {Aetherplasm: 1}}}
---
title: A token that enters blocking is blocking as its entering is noticed
cards:
  - {name: Rampart Bell, cost: "{2}", type: Artifact,
     text: "Whenever a blocking creature enters, you gain 3 life."}
players:
  Alice: {battlefield: [Hill Giant]}
  Bob: {battlefield: [Rampart Bell, 3 Forest], hand: [Flash Foliage]}
script:
  - attack: [Hill Giant]
  - block: {}
  - {cast: Flash Foliage, by: Bob, targets: [Hill Giant]}
  - resolve: all
  - expect: {Bob: {life: 23}}
