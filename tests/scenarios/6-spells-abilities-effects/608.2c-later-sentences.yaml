title: The creature that is chosen has lesser power than the one that connived
players:
  Alice: {battlefield: ["Kamiz, Obscura Oculus", Hill Giant, Craw Wurm]}
  Bob: {}
script:
  - attack: ["Kamiz, Obscura Oculus", Hill Giant, Craw Wurm]
  - choose: Hill Giant
  - resolve: all
  - expect: {"Kamiz, Obscura Oculus": {has: [double strike]}, Hill Giant: {lacks: [double strike]}}
---
title: The player whose upkeep it is chooses the target, and can't choose their hexproof creature
start: upkeep
players:
  Alice: {battlefield: [Gladecover Scout, Grizzly Bears, Hill Giant]}
  Bob: {battlefield: [Magus of the Abyss]}
script:
  - {choose: Gladecover Scout, refused: true}
  - choose: Hill Giant
  - resolve: all
  - expect: {Alice: {graveyard: {Hill Giant: 1}}}
---
title: X can be no more than the life gained
players:
  Alice: {battlefield: ["Shanna, Purifying Blade", 6 Plains]}
  Bob: {}
script:
  - attack: ["Shanna, Purifying Blade"]
  - go_to: end
  - choose: yes
  - {choose: 4, refused: true}
  - choose: 3
  - resolve: all
  - expect: {Alice: {hand: 3}}
---
title: A creature that was taken is destroyed when its taker untaps
players:
  Alice: {battlefield: [Merieke Ri Berit, Island], hand: [Twiddle]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {activate: Merieke Ri Berit, targets: [Hill Giant]}
  - resolve: all
  - {cast: Twiddle, targets: [Merieke Ri Berit]}
  - choose: {option: untap}
  - resolve: all
  - expect: {Bob: {graveyard: {Hill Giant: 1}}}
---
title: Creature spells cast later in the turn can't be countered
players:
  Alice: {battlefield: ["Domri, Anarch of Bolas", 2 Forest], hand: [Grizzly Bears]}
  Bob: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - {activate: "Domri, Anarch of Bolas", ability: "+1"}
  - resolve: all
  - cast: Grizzly Bears
  - {cast: Counterspell, by: Bob, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {battlefield: {Grizzly Bears: 1}}}
---
title: An Aura does one thing or the other, by who controls the creature
players:
  Alice: {battlefield: [Grizzly Bears, {card: Mishra's Domination, attached_to: Grizzly Bears},
                        {card: Mishra's Domination, attached_to: Hill Giant}]}
  Bob: {battlefield: [Hill Giant]}
script:
  - expect: {Grizzly Bears: {pt: 4/4}, Hill Giant: {pt: 3/3}}
  - attack: [Grizzly Bears]
  - {block: {Hill Giant: Grizzly Bears}, refused: "509.1b"}
---
title: Only abilities with {T} in their costs are stopped
players:
  Alice: {battlefield: [Birds of Paradise, Shivan Dragon, Mountain]}
  Bob: {battlefield: [Katabatic Winds]}
script:
  - {activate: Birds of Paradise, refused: "602.5"}
  - activate: Shivan Dragon
---
title: The discount is fixed as the ability resolves, and lasts after combat
players:
  Alice: {battlefield: [Commander Liara Portyr, Grizzly Bears], library: [Mind Stone, Forest]}
  Bob: {}
  Carol: {}
script:
  - attack: {Commander Liara Portyr: Bob, Grizzly Bears: Carol}
  - go_to: main2
  - expect: {Alice: {exile: 2}}
  - cast: Mind Stone
---
title: A delayed ability for this turn's next end of combat is lost if none comes
start: main2
players:
  Alice: {battlefield: [Hill Giant, 4 Forest], hand: [Venomous Breath]}
  Bob: {battlefield: [Giant Spider]}
script:
  - {cast: Venomous Breath, targets: [Hill Giant]}
  - go_to: {turn: 2, step: main1}
  - attack: [Giant Spider]
  - block: {Hill Giant: Giant Spider}
  - go_to: main2
  - expect: {Bob: {graveyard: 0}}
---
title: X is no more than the greatest toughness
players:
  Alice: {battlefield: [Hill Giant, 5 Mountain], hand: [Soul Immolation]}
  Bob: {}
script:
  - {cast: Soul Immolation, x: 4, refused: true}
  - {cast: Soul Immolation, x: 3}
  - resolve: all
  - expect: {Bob: {life: 17}}
---
title: An ability that still resolves with an illegal target has its source sacrificed
players:
  Alice: {battlefield: [2 Island], hand: [Gilded Drake]}
  Bob: {battlefield: [Hill Giant, Forest], hand: [Ranger's Guile]}
script:
  - cast: Gilded Drake
  - resolve: 1
  - {cast: Ranger's Guile, by: Bob, targets: [Hill Giant]}
  - resolve: all
  - expect: {Alice: {graveyard: {Gilded Drake: 1}}, Hill Giant: {controller: Bob}}
---
title: A source that has been exchanged is not sacrificed
players:
  Alice: {battlefield: [2 Island], hand: [Gilded Drake]}
  Bob: {battlefield: [Hill Giant]}
script:
  - cast: Gilded Drake
  - resolve: all
  - expect: {Gilded Drake: {controller: Bob}, Hill Giant: {controller: Alice}}
---
title: The player who was defending gets counters for spells until their next turn has ended
players:
  Alice: {battlefield: [Grizzly Bears, {card: Nuka-Nuke Launcher, attached_to: Grizzly Bears}],
          hand: [Ornithopter]}
  Bob: {hand: [2 Memnite]}
script:
  - attack: [Grizzly Bears]
  - go_to: {turn: 2, step: main1}
  - resolve: all
  - {cast: Memnite, by: Bob}
  - resolve: all
  - expect: {Bob: {counters: {rad: 2}}}
  - go_to: {turn: 4, step: upkeep}
  - go_to: main2
  - {cast: Memnite, by: Bob}
  - expect: {stack: 1}
---
title: Two creatures are destroyed only if their colors are just the same
players:
  Alice: {battlefield: [10 Swamp], hand: [2 Dead Ringers]}
  Bob: {battlefield: [Grizzly Bears, Craw Wurm, Watchwolf]}
script:
  - {cast: Dead Ringers, targets: [Grizzly Bears, Watchwolf]}
  - resolve: all
  - expect: {Bob: {graveyard: 0}}
  - {cast: Dead Ringers, targets: [Grizzly Bears, Craw Wurm]}
  - resolve: all
  - expect: {Bob: {graveyard: 2}}
---
title: The fastest opponent is slowed, though their creature has left
players:
  Alice: {battlefield: [5 Island], hand: [Spikeshell Harrier], speed: 1}
  Bob: {battlefield: [Hill Giant], speed: 3}
script:
  - cast: Spikeshell Harrier
  - resolve: all
  - expect: {Bob: {speed: 2, hand: 1}}
---
title: A blocker and what it blocks are shuffled away together
players:
  Alice: {battlefield: [Hill Giant]}
  Bob: {battlefield: [Gomazoa]}
script:
  - attack: [Hill Giant]
  - block: {Gomazoa: Hill Giant}
  - {activate: Gomazoa, by: Bob}
  - resolve: all
  - expect: {Alice: {library: 41}, Bob: {library: 41}, cites: ["701.24a"]}
