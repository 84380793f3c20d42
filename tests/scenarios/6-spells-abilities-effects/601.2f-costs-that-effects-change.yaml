title: Goblin Anarchomancer takes only {1} off a spell that is both red and green
players:
  Alice:
    battlefield: [Goblin Anarchomancer, 2 Mountain, Forest]
    hand: [Bloodbraid Elf, Rumbling Slum, Hill Giant, Juggernaut, Rubblebelt Boar, Streetbreaker Wurm]
  Bob: {}
script:
  - {cast: Hill Giant, dry_run: true}
  - {cast: Bloodbraid Elf, dry_run: true}
  - {cast: Juggernaut, refused: true}
  - {cast: Streetbreaker Wurm, refused: true}
---
title: Cloud Key lessens only generic mana, for spells of the chosen type
players:
  Alice:
    battlefield: [3 Wastes, Island]
    hand: [Cloud Key, Think Twice, Counterspell, Merfolk Looter]
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Cloud Key, pay: [Wastes, Wastes, Wastes]}
  - resolve: all
  - choose: instant
  - {cast: Merfolk Looter, refused: true}
  - {cast: Shock, by: Bob, targets: [Alice]}
  - {cast: Counterspell, targets: [Shock], refused: true}
  - cast: Think Twice
  - expect: {stack: [Think Twice, Shock]}
---
title: Defense Grid taxes a spell outside its controller's turn, and a reduction lessens the tax
players:
  Alice: {battlefield: [Defense Grid, Island], hand: [Opt]}
  Bob: {battlefield: [3 Island, Sapphire Medallion], hand: [Brainstorm]}
script:
  - {cast: Opt, dry_run: true}
  - {cast: Brainstorm, by: Bob}
  - expect: {Bob: {tapped: 3}}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - {cast: Opt, by: Alice, refused: "118.3"}
---
title: Targeting Terror of the Peaks costs an opponent 3 life, however often it is the target
players:
  Alice: {battlefield: [Terror of the Peaks, Mountain, Forest], hand: [Giant Growth]}
  Bob: {battlefield: [2 Mountain, Forest, Plains], hand: [2 Shock, Seeds of Strength]}
script:
  - {cast: Giant Growth, targets: [Terror of the Peaks]}
  - {cast: Shock, by: Bob, targets: [Alice]}
  - expect: {Alice: {life: 20}, Bob: {life: 20}}
  - {cast: Seeds of Strength, by: Bob, targets: [Terror of the Peaks, Terror of the Peaks, Terror of the Peaks]}
  - expect: {Bob: {life: 17}}
---
title: A player with 2 life can't aim a spell at Terror of the Peaks
players:
  Alice: {battlefield: [Terror of the Peaks]}
  Bob: {life: 2, battlefield: [3 Swamp, Mountain], hand: [Murder, Shock]}
script:
  - {cast: Murder, by: Bob, refused: "601.2h"}
  - {cast: Shock, by: Bob, targets: [Terror of the Peaks], refused: true}
  - {cast: Shock, by: Bob, targets: [Alice]}
---
title: Terror of the Peaks deals the power that the entering creature last had
players:
  Alice: {battlefield: [Terror of the Peaks, 3 Forest], hand: [Grizzly Bears, Giant Growth]}
  Bob: {battlefield: [3 Swamp], hand: [Murder]}
script:
  - cast: Grizzly Bears
  - resolve: 1
  - choose: Bob
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - resolve: 1
  - {cast: Murder, by: Bob, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Bob: {life: 15}}
---
title: Defiler of Vigor takes 2 life for one {G}, once a spell, and only for permanent spells
players:
  Alice: {battlefield: [Defiler of Vigor], hand: [Llanowar Elves, Kalonian Tusker, Giant Growth, Grizzly Bears]}
  Bob: {}
script:
  - {cast: Kalonian Tusker, refused: true}
  - {cast: Grizzly Bears, refused: true}
  - {cast: Giant Growth, targets: [Defiler of Vigor], refused: true}
  - cast: Llanowar Elves
  - resolve: all
  - expect: {Alice: {life: 18}, Defiler of Vigor: {pt: 7/7}, Llanowar Elves: {pt: 1/1}}
---
title: Each of two Defilers of Vigor offers its own cost, which may be declined
players:
  Alice: {battlefield: [2 Defiler of Vigor], hand: [Kalonian Tusker, Llanowar Elves, Forest]}
  Bob: {}
script:
  - cast: Kalonian Tusker
  - resolve: all
  - expect: {Alice: {life: 16}}
  - play: Forest
  - cast: Llanowar Elves
  - expect: {Alice: {life: 16}, Forest: {tapped: true}}
---
title: Defiler of Vigor's life takes off no generic mana
players:
  Alice: {battlefield: [2 Defiler of Vigor, Forest], hand: [Grizzly Bears]}
  Bob: {}
script:
  - cast: Grizzly Bears
  - choose: yes
  - choose: yes
  - expect: {Alice: {life: 16}, Forest: {tapped: true}}
---
title: Terror of the Peaks does not stop a spell that only Defiler of Vigor makes affordable
players:
  Alice: {battlefield: [Defiler of Vigor], hand: [Rancor]}
  Bob: {battlefield: [Terror of the Peaks]}
script:
  - {cast: Rancor, targets: [Terror of the Peaks]}
  - expect: {Alice: {life: 15}}
---
title: Professor Hojo's discount stays used after the first target has left
cards:
  - {name: Kill, cost: "{0}", type: Instant, text: "Destroy target permanent."}
players:
  Alice: {battlefield: [Professor Hojo, Grizzly Bears, Bonesplitter], hand: [Kill]}
  Bob: {}
script:
  - {activate: Bonesplitter, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {hand: 2}}
  - {activate: Bonesplitter, targets: [Professor Hojo], refused: true}
  - {cast: Kill, targets: [Grizzly Bears]}
  - resolve: all
  - {activate: Bonesplitter, targets: [Professor Hojo], refused: true}
