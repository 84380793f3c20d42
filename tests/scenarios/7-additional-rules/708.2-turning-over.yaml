title: Cyber Conversion lists what the creature is, and can't turn a double-faced one
players:
  Alice: {battlefield: [4 Island], hand: [2 Cyber Conversion]}
  Bob: {battlefield: [{card: Serra Angel, as: Angel}, Delver of Secrets]}
script:
  - {cast: Cyber Conversion, targets: [Angel]}
  - {cast: Cyber Conversion, targets: [Delver of Secrets]}
  - resolve: all
  - expect: {Angel: {pt: 2/2, is: [artifact, Cyberman, face down], lacks: [flying]}, Delver of Secrets: {is_not: [artifact]}}
---
title: Ixidron turns the others face down before it is there to be counted
players:
  Alice: {battlefield: [5 Island, Soul Warden], hand: [Ixidron]}
  Bob: {battlefield: [Serra Angel, {token: 1/1 red Goblin creature}]}
script:
  - cast: Ixidron
  - resolve: all
  - expect: {Ixidron: {pt: 2/2}, Alice: {life: 20}}
---
title: Vesuvan Shapeshifter is a copy until it is turned face down, and then may copy another
players:
  Alice: {battlefield: [5 Island], hand: [{card: Vesuvan Shapeshifter, as: Shifter}]}
  Bob: {battlefield: [Hill Giant, Craw Wurm]}
script:
  - cast: Shifter
  - resolve: all
  - choose: Hill Giant
  - expect: {Shifter: {pt: 3/3}}
  - go_to: {turn: 3, step: main1}
  - expect: {Shifter: {is: [face down]}}
  - special: Shifter
  - choose: Craw Wurm
  - expect: {Shifter: {pt: 6/4}}
---
title: Clone Shell turns its card up, and only a creature enters
players:
  Alice: {battlefield: [3 Swamp, {card: Clone Shell, entering: true}], hand: [Murder], library: [Craw Wurm]}
  Bob: {}
script:
  - resolve: all
  - choose: Craw Wurm
  - {cast: Murder, targets: [Clone Shell]}
  - resolve: all
  - expect: {Craw Wurm: {pt: 6/4}, Alice: {exile: 0}}
---
title: The Creation of Avacyn costs life for a creature card, and then brings it in
players:
  Alice: {battlefield: [3 Swamp], hand: [The Creation of Avacyn], library: [Craw Wurm]}
  Bob: {}
script:
  - cast: The Creation of Avacyn
  - resolve: all
  - choose: Craw Wurm
  - go_to: {turn: 5, step: end}
  - expect: {Alice: {life: 14, battlefield: {Craw Wurm: 1}}}
---
title: Pyxis of Pandemonium gives each player their own permanent cards
players:
  Alice: {battlefield: [7 Swamp, Pyxis of Pandemonium], library: [Murder]}
  Bob: {library: [Craw Wurm]}
script:
  - {activate: Pyxis of Pandemonium, ability: 1}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - {activate: Pyxis of Pandemonium, ability: 2}
  - resolve: all
  - expect: {Craw Wurm: {controller: Bob}, Alice: {exile: {Murder: 1}}}
---
title: Turning Crowd-Control Warden up gives it counters, and is seen twice with Panoptic Projektor
players:
  Alice:
    battlefield: [5 Plains, {card: Crowd-Control Warden, face_down: true, as: Warden}, Grizzly Bears, Growing Dread, Panoptic Projektor]
    graveyard: [{card: Deathmist Raptor, as: Raptor}]
  Bob: {}
script:
  - special: Warden
  - resolve: all
  - choose: {option: face down}
  - expect: {Warden: {counters: {+1/+1: 3}}, Raptor: {is: [face down]}}
---
title: Out of Time gets a counter for each creature that phases out
players:
  Alice: {battlefield: [3 Plains, Grizzly Bears, {card: Rancor, attached_to: Grizzly Bears}], hand: [Out of Time]}
  Bob: {battlefield: [Hill Giant]}
script:
  - cast: Out of Time
  - resolve: all
  - expect: {Out of Time: {counters: {time: 2}}, Bob: {battlefield: 0}}
---
title: Summoner's Grimoire has an enchantment creature enter attacking
players:
  Alice: {battlefield: [Grizzly Bears, {card: Summoner's Grimoire, attached_to: Grizzly Bears}], hand: [Nyxborn Shieldmate]}
  Bob: {}
script:
  - attack: [Grizzly Bears]
  - resolve: all
  - expect: {Nyxborn Shieldmate: {tapped: true, is: [attacking]}}
---
title: Dance of the Manse makes creatures only if X is 6 or more
players:
  Alice: {battlefield: [8 Plains, 3 Island], hand: [2 Dance of the Manse], graveyard: [Sol Ring, Mind Stone]}
  Bob: {}
script:
  - {cast: Dance of the Manse, x: 1, targets: [Sol Ring], pay: [Plains, Plains, Island]}
  - resolve: all
  - {cast: Dance of the Manse, x: 6, targets: [Mind Stone]}
  - resolve: all
  - expect: {Sol Ring: {is_not: [creature]}, Mind Stone: {pt: 4/4}}
---
title: Yarus brings a face-down permanent card back and turns it up
players:
  Alice: {battlefield: [3 Swamp, "Yarus, Roar of the Old Gods", {card: Deathmist Raptor, face_down: true, as: Raptor}], hand: [Murder]}
  Bob: {}
script:
  - {cast: Murder, targets: [Raptor]}
  - resolve: all
  - expect: {Deathmist Raptor: {pt: 3/3, is_not: [face down]}}
