title: Pox rounds each third up
players:
  Alice: {battlefield: [4 Swamp], hand: [Pox]}
  Bob: {battlefield: [Grizzly Bears, 3 Forest], hand: [4 Forest], life: 9}
script:
  - cast: Pox
  - resolve: all
  - expect: {Alice: {life: 13, battlefield: 2}, Bob: {life: 6, hand: 2, battlefield: 2}}
---
title: Half of a life total is fixed before the mana for the same cost is made (601.2f)
players:
  Alice: {battlefield: [Murderous Betrayal, 2 Mana Confluence]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {activate: Murderous Betrayal, targets: [Grizzly Bears]}
  - expect: {Alice: {life: 8}}
---
title: Font of Agonies counts life that is paid, and not life that is lost
players:
  Alice: {battlefield: [Font of Agonies, Mountain], hand: [Gitaxian Probe, Shock]}
  Bob: {}
script:
  - {cast: Gitaxian Probe, targets: [Bob], pay: [life]}
  - resolve: all
  - {cast: Shock, targets: [Alice]}
  - resolve: all
  - expect: {Font of Agonies: {counters: {blood: 2}}, Alice: {life: 16}}
---
title: Liesa's commander tax is paid with life
format: commander
players:
  Alice: {battlefield: [3 Plains, 2 Swamp], command: ["Liesa, Shroud of Dusk"], commander_casts: 2}
  Bob: {}
script:
  - cast: Liesa, Shroud of Dusk
  - expect: {Alice: {life: 36}}
---
title: A red and white spell that deals damage and gains life triggers Firesong and Sunspeaker twice
players:
  Alice: {battlefield: [Firesong and Sunspeaker, Mountain, Plains], hand: [Lightning Helix]}
  Bob: {}
script:
  - {cast: Lightning Helix, targets: [Bob]}
  - resolve: 1
  - expect: {Alice: {life: 26}, stack: 2}
---
title: Kwain gives life only to those who drew
players:
  Alice: {battlefield: ["Kwain, Itinerant Meddler"]}
  Bob: {}
  Carol: {}
script:
  - activate: Kwain, Itinerant Meddler
  - resolve: all
  - {choose: no, by: Bob}
  - expect: {Alice: {life: 21}, Bob: {life: 20}, Carol: {life: 21}}
---
title: Archfiend of Despair doubles each opponent's own loss
players:
  Alice: {battlefield: [Archfiend of Despair, Mountain], hand: [Shock]}
  Bob: {}
  Carol: {}
script:
  - {cast: Shock, targets: [Carol]}
  - go_to: end
  - resolve: all
  - expect: {Bob: {life: 20}, Carol: {life: 16}}
---
title: Sigarda's Splendor compares with the life that it last noted
players:
  Alice: {battlefield: [4 Plains, Mountain], hand: [Sigarda's Splendor, Shock]}
  Bob: {}
script:
  - {cast: Sigarda's Splendor, pay: [Plains, Plains, Plains, Plains]}
  - resolve: all
  - {cast: Shock, targets: [Alice]}
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {hand: 1}}
  - go_to: {turn: 5, step: main1}
  - expect: {Alice: {hand: 3}}
---
title: Sengir gains the life that the loser had as the turn began
players:
  Alice: {battlefield: ["Sengir, the Dark Baron", Mountain], hand: [Lightning Bolt]}
  Bob: {life: 2}
  Carol: {}
script:
  - {cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {life: 22}}
---
title: Jaws of Defeat takes the smaller of power and toughness from the greater
players:
  Alice: {battlefield: [Jaws of Defeat], hand: [Ornithopter]}
  Bob: {}
script:
  - cast: Ornithopter
  - resolve: all
  - expect: {Bob: {life: 18}}
---
title: Plague of Vermin goes round until nobody pays, and a player who has passed may pay later
players:
  Alice: {battlefield: [7 Swamp], hand: [Plague of Vermin]}
  Bob: {}
script:
  - cast: Plague of Vermin
  - resolve: all
  - choose: 2
  - {choose: 0, by: Bob}
  - choose: 1
  - {choose: 4, by: Bob}
  - choose: 0
  - {choose: 0, by: Bob}
  - expect: {Alice: {life: 17, battlefield: 10}, Bob: {life: 16, battlefield: 4}}
---
title: Each opponent may take Vexing Devil's damage, though another has
players:
  Alice: {battlefield: [Mountain], hand: [Vexing Devil]}
  Bob: {}
  Carol: {}
script:
  - cast: Vexing Devil
  - resolve: all
  - {choose: yes, by: Bob}
  - {choose: no, by: Carol}
  - expect: {Alice: {graveyard: 1}, Bob: {life: 16}, Carol: {life: 20}}
---
title: Blazing Salvo spares the creature whose controller takes the damage
players:
  Alice: {battlefield: [Mountain], hand: [Blazing Salvo]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Blazing Salvo, targets: [Grizzly Bears]}
  - resolve: all
  - {choose: yes, by: Bob}
  - expect: {Bob: {life: 15, battlefield: 1}}
---
title: A player with no mana may still pay Erosion's life
start: end
players:
  Alice: {battlefield: [{card: Erosion, attached_to: Maze of Ith}]}
  Bob: {battlefield: [Maze of Ith]}
script:
  - go_to: {turn: 2, step: main1}
  - {choose: yes, by: Bob}
  - expect: {Bob: {life: 19, battlefield: 1}}
---
title: Leyline Tyrant deals as much as the red mana paid
players:
  Alice: {battlefield: [Leyline Tyrant, 3 Swamp, 2 Mountain], hand: [Murder]}
  Bob: {}
script:
  - {cast: Murder, targets: [Leyline Tyrant], pay: [Swamp, Swamp, Swamp]}
  - resolve: all
  - choose: yes
  - choose: 2
  - choose: Bob
  - expect: {Bob: {life: 18}}
---
title: Stinging Study goes by the commander that is chosen
format: commander
players:
  Alice: {battlefield: [5 Swamp], hand: [Stinging Study], command: [Tymna the Weaver, "Thrasios, Triton Hero"]}
  Bob: {}
script:
  - cast: Stinging Study
  - resolve: all
  - choose: Thrasios, Triton Hero
  - expect: {Alice: {life: 38, hand: 2}}
---
title: The Chain Veil allows one more loyalty ability, and then takes no life
players:
  Alice: {battlefield: [The Chain Veil, Jace Beleren, 4 Island]}
  Bob: {}
script:
  - {activate: Jace Beleren, ability: 1}
  - resolve: all
  - activate: The Chain Veil
  - resolve: all
  - {activate: Jace Beleren, ability: 1}
  - resolve: all
  - {activate: Jace Beleren, ability: 1, refused: true}
  - go_to: {turn: 2, step: upkeep}
  - expect: {Alice: {life: 20}}
---
title: Golgari Brownscale gains life as it is dredged
players:
  Alice: {battlefield: [Island], hand: [Reach Through Mists], graveyard: [Golgari Brownscale]}
  Bob: {}
script:
  - cast: Reach Through Mists
  - resolve: all
  - choose: yes
  - expect: {Alice: {life: 22, hand: {Golgari Brownscale: 1}}}
---
title: Truce gives each player life for the cards that they did not draw
players:
  Alice: {battlefield: [3 Plains], hand: [Truce]}
  Bob: {}
script:
  - cast: Truce
  - resolve: all
  - choose: yes
  - choose: 1
  - {choose: no, by: Bob}
  - expect: {Alice: {life: 22, hand: 1}, Bob: {life: 24}}
---
title: Seeds of Innocence pays each artifact's own controller
players:
  Alice: {battlefield: [3 Forest, Millstone], hand: [Seeds of Innocence]}
  Bob: {battlefield: [Juggernaut, Darksteel Ingot]}
script:
  - cast: Seeds of Innocence
  - resolve: all
  - expect: {Alice: {life: 22}, Bob: {life: 27}}
---
title: The Darkness Crystal gains life for the creature that it exiles, and can bring that card back
players:
  Alice: {battlefield: [The Darkness Crystal, 8 Swamp], hand: [Murder]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Murder, targets: [Grizzly Bears]}
  - resolve: all
  - {activate: The Darkness Crystal, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {life: 22}, Grizzly Bears: {controller: Alice, pt: 4/4, tapped: true}}
