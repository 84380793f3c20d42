title: A merged permanent is the object that it was, and has not entered
players:
  Alice:
    battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}, Soul Warden, 4 Forest]
    hand: [Gemrazer, Giant Growth]
  Bob: {}
script:
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Gemrazer, with: mutate, targets: [Grizzly Bears]}
  - resolve: all
  - attack: [Gemrazer]
  - go_to: end
  - expect: {Alice: {life: 20}, Bob: {life: 12}}
---
title: A copy of a merged permanent has all its abilities, and has not mutated
players:
  Alice: {battlefield: [Serra Angel, 3 Mountain, 4 Island], hand: [Porcuparrot, Clone]}
  Bob: {battlefield: [Concordant Crossroads]}
script:
  - {cast: Porcuparrot, with: mutate, targets: [Serra Angel], pay: [Mountain, Mountain, Mountain]}
  - resolve: all
  - {activate: Porcuparrot, targets: [Bob]}
  - resolve: all
  - cast: Clone
  - resolve: all
  - choose: Porcuparrot
  - {activate: Clone, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 19}, Clone: {pt: 3/4, has: [flying, vigilance], tapped: true}}
---
title: Merging takes its turn among copy effects
players:
  Alice: {battlefield: [Grizzly Bears, 7 Island, 4 Forest], hand: [Dreamtail Heron, Gemrazer, Cytoshape]}
  Bob: {battlefield: [Vampire Nighthawk]}
script:
  - {cast: Gemrazer, with: mutate, targets: [Grizzly Bears], pay: [Forest, Forest, Island]}
  - resolve: all
  - {cast: Cytoshape, targets: [Gemrazer], pay: [Forest, Forest, Island]}
  - resolve: all
  - choose: Vampire Nighthawk
  - expect: {Alice's Vampire Nighthawk: {pt: 2/3, lacks: [trample]}}
  - {cast: Dreamtail Heron, with: mutate, targets: [Alice's Vampire Nighthawk]}
  - resolve: all
  - expect: {Dreamtail Heron: {pt: 3/4, has: [deathtouch], lacks: [trample]}}
  - go_to: {turn: 2, step: main1}
  - expect: {Dreamtail Heron: {pt: 3/4, has: [trample], lacks: [deathtouch]}}
---
title: Abilities that define characteristics work from underneath, but a land type's does not
players:
  Alice:
    battlefield: [Nightmare, Dryad Arbor, 6 Swamp]
    hand: [2 Insatiable Hemophage]
  Bob: {}
script:
  - {cast: Insatiable Hemophage, with: mutate, targets: [Nightmare], pay: [Swamp, Swamp, Swamp]}
  - resolve: all
  - expect: {Insatiable Hemophage: {pt: 6/6}}
  - {cast: Insatiable Hemophage, with: mutate, targets: [Dryad Arbor], pay: [Swamp, Swamp, Swamp]}
  - resolve: all
  - expect: {Insatiable Hemophage: {pt: 3/3, could_produce: "", is_not: [land]}}
---
title: Devoid underneath makes a merged permanent colorless
players:
  Alice: {battlefield: [Culling Drone, 3 Forest], hand: [Gemrazer]}
  Bob: {}
script:
  - {cast: Gemrazer, with: mutate, targets: [Culling Drone]}
  - resolve: all
  - expect: {Gemrazer: {colors: ""}}
---
title: A merged permanent is a token only if its top is
players:
  Alice:
    battlefield: [{token: 1/1 green Saproling creature}, {token: 1/1 white Bird creature}, 7 Island, 2 Forest]
    hand: [Gemrazer, Dreamtail Heron]
  Bob: {}
script:
  - {cast: Gemrazer, with: mutate, targets: [Saproling]}
  - resolve: all
  - {cast: Dreamtail Heron, with: mutate, targets: [Bird]}
  - resolve: all
  - choose: {option: under}
  - expect: {Gemrazer: {is_not: [token]}, Bird: {is: [token], has: [flying]}}
---
title: A card on top of a face-down creature makes it face up, without turning it up
players:
  Alice:
    battlefield: [{card: Exalted Angel, face_down: true}, Secret Plans, 3 Forest, 4 Plains]
    hand: [Gemrazer]
  Bob: {}
script:
  - {cast: Gemrazer, with: mutate, targets: [Exalted Angel], pay: [Forest, Forest, Forest]}
  - resolve: all
  - expect: {Gemrazer: {pt: 4/4, is_not: [face down], lacks: [flying]}, Alice: {hand: 0}}
  - {special: Gemrazer, refused: true}
---
title: A card under a face-down creature shows its abilities once that is turned up
players:
  Alice: {battlefield: [{card: Exalted Angel, face_down: true}, 3 Forest, 4 Plains], hand: [Gemrazer]}
  Bob: {battlefield: [Sol Ring]}
script:
  - {cast: Gemrazer, with: mutate, targets: [Exalted Angel], pay: [Forest, Forest, Forest]}
  - resolve: all
  - choose: {option: under}
  - expect: {Exalted Angel: {pt: 2/2, is: [face down], lacks: [reach], seen_by: [Alice]}, Bob: {graveyard: 0}}
  - special: Exalted Angel
  - expect: {Exalted Angel: {pt: 4/5, has: [flying, reach]}}
---
title: All the components turn face down, and all turn face up
cards:
  - {name: Hide, cost: "{0}", type: Instant, text: "Turn target creature face down."}
  - {name: Expose, cost: "{0}", type: Instant, text: "Turn target face-down creature face up."}
players:
  Alice: {battlefield: [{card: Exalted Angel, face_down: true}, 3 Forest], hand: [Gemrazer, Hide, Expose]}
  Bob: {}
script:
  - {cast: Gemrazer, with: mutate, targets: [Exalted Angel]}
  - resolve: all
  - {cast: Hide, targets: [Gemrazer]}
  - resolve: all
  - expect: {Gemrazer: {pt: 2/2, is: [face down], lacks: [reach]}}
  - {cast: Expose, targets: [Gemrazer]}
  - resolve: all
  - expect: {Gemrazer: {pt: 4/4, has: [flying, reach]}}
---
title: A face-down merged permanent with an instant in it stays face down
cards:
  - {name: Hide, cost: "{0}", type: Instant, text: "Turn target creature face down."}
  - {name: Expose, cost: "{0}", type: Instant, text: "Turn target face-down creature face up."}
players:
  Alice: {battlefield: [3 Forest, 2 Plains, Secret Plans], hand: [Soul Summons, Gemrazer, Hide, Expose], library: [{card: Shock, as: hidden}]}
  Bob: {}
script:
  - {cast: Soul Summons, pay: [Plains, Plains]}
  - resolve: all
  - {cast: Gemrazer, with: mutate, targets: [hidden]}
  - resolve: all
  - {cast: Hide, targets: [Gemrazer]}
  - resolve: all
  - {cast: Expose, targets: [Gemrazer]}
  - resolve: all
  - expect: {Gemrazer: {is: [face down]}, Alice: {hand: 0}, cites: ["730.2g"]}
---
title: A flip card in a flipped merged permanent has its other half's abilities
players:
  Alice: {battlefield: [{card: Akki Lavarunner, marked: {flipped: true}}, 3 Forest], hand: [Gemrazer]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Gemrazer, with: mutate, targets: [Akki Lavarunner]}
  - resolve: all
  - expect: {Gemrazer: {pt: 4/4, lacks: [haste]}}
  - {cast: Shock, by: Bob, targets: [Gemrazer], refused: "702.16b"}
---
title: A double-faced component transforms, and keeps the permanent from turning face down
cards:
  - {name: Hide, cost: "{0}", type: Instant, text: "Turn target creature face down."}
players:
  Alice: {battlefield: [Ulvenwald Captive, 10 Forest], hand: [Gemrazer, Hide]}
  Bob: {}
script:
  - {cast: Gemrazer, with: mutate, targets: [Ulvenwald Captive], pay: [Forest, Forest, Forest]}
  - resolve: all
  - {cast: Hide, targets: [Gemrazer]}
  - resolve: all
  - expect: {Gemrazer: {pt: 4/4, has: [defender], is_not: [face down]}}
  - {activate: Gemrazer, ability: "{5}"}
  - resolve: all
  - expect: {Gemrazer: {pt: 4/4, lacks: [defender], could_produce: C}}
---
title: A merged permanent dies as one creature and several cards
cards:
  - {name: Sexton, cost: "{0}", type: Enchantment,
     text: "Whenever a creature card is put into your graveyard from anywhere, you gain 10 life."}
players:
  Alice: {battlefield: [Doomed Dissenter, Grizzly Bears, Sexton, 3 Forest], hand: [Gemrazer]}
  Bob: {battlefield: [Blood Artist, 2 Swamp], hand: [Doom Blade]}
script:
  - {cast: Gemrazer, with: mutate, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Doom Blade, by: Bob, targets: [Gemrazer]}
  - resolve: all
  - expect: {Alice: {graveyard: {Gemrazer: 1, Grizzly Bears: 1}, life: 39}, Bob: {life: 21}}
---
title: The owner orders a merged permanent's cards in the library
players:
  Alice: {battlefield: [Grizzly Bears, 3 Forest, Island], hand: [Gemrazer, Reach Through Mists]}
  Bob: {battlefield: [5 Island], hand: [Griptide]}
script:
  - {cast: Gemrazer, with: mutate, targets: [Grizzly Bears], pay: [Forest, Forest, Forest]}
  - resolve: all
  - {cast: Griptide, by: Bob, targets: [Gemrazer]}
  - resolve: all
  - choose: {order: [Grizzly Bears, Gemrazer]}
  - cast: Reach Through Mists
  - resolve: all
  - expect: {Alice: {hand: {Gemrazer: 1}}, Grizzly Bears: {zone: library, seen_by: [Alice]}}
---
title: Whoever exiles a merged permanent says which card was last
players:
  Alice: {battlefield: [Hill Giant, 9 Forest], hand: [Gemrazer, Duplicant]}
  Bob: {}
script:
  - {cast: Gemrazer, with: mutate, targets: [Hill Giant]}
  - resolve: all
  - cast: Duplicant
  - resolve: all
  - choose: Gemrazer
  - choose: {order: [Hill Giant, Gemrazer]}
  - expect: {Duplicant: {pt: 4/4}, Alice: {exile: 2}}
---
title: What returns a merged permanent returns each card, and does the same to each
players:
  Alice:
    battlefield: [{token: 1/1 green Saproling creature}, 6 Forest, 2 Plains]
    hand: [2 Gemrazer, Otherworldly Journey]
  Bob: {}
script:
  - {cast: Gemrazer, with: mutate, targets: [Saproling], pay: [Forest, Forest, Forest]}
  - resolve: all
  - choose: {option: under}
  - {cast: Gemrazer, with: mutate, targets: [Saproling], pay: [Forest, Forest, Forest]}
  - resolve: all
  - choose: {option: under}
  - {cast: Otherworldly Journey, targets: [Saproling]}
  - go_to: end
  - resolve: all
  - expect: {Alice: {battlefield: {Gemrazer: 2, Saproling: 0}}, Gemrazer: {pt: 5/5}}
---
title: Undying on a merged permanent returns all its cards
players:
  Alice: {battlefield: [Young Wolf, 3 Forest], hand: [Gemrazer]}
  Bob: {battlefield: [2 Swamp], hand: [Doom Blade]}
script:
  - {cast: Gemrazer, with: mutate, targets: [Young Wolf]}
  - resolve: all
  - {cast: Doom Blade, by: Bob, targets: [Gemrazer]}
  - resolve: all
  - expect: {Gemrazer: {pt: 5/5, lacks: [undying]}, Young Wolf: {pt: 2/2}}
---
title: A replacement effect on a merged permanent moves all its cards
players:
  Alice: {battlefield: [Darksteel Colossus, 3 Forest], hand: [Gemrazer]}
  Bob: {battlefield: [2 Swamp], hand: [Diabolic Edict]}
script:
  - {cast: Gemrazer, with: mutate, targets: [Darksteel Colossus]}
  - resolve: all
  - {cast: Diabolic Edict, by: Bob, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {graveyard: 0, library: {Gemrazer: 1, Darksteel Colossus: 1}}}
---
title: An effect that exiles cards instead takes those under a token, which still dies
players:
  Alice: {battlefield: [{token: 1/1 green Saproling creature}, 4 Island], hand: [Dreamtail Heron]}
  Bob: {battlefield: [Leyline of the Void, Blood Artist, Mountain], hand: [Shock]}
script:
  - {cast: Dreamtail Heron, with: mutate, targets: [Saproling]}
  - resolve: all
  - choose: {option: under}
  - {cast: Shock, by: Bob, targets: [Saproling]}
  - resolve: all
  - expect: {Alice: {exile: {Dreamtail Heron: 1}, graveyard: 0}, Bob: {life: 21}}
---
title: A merged permanent is one creature exiled, and as many cards as it has
cards:
  - {name: Census, cost: "{0}", type: Sorcery,
     text: "Exile all creatures. You gain 1 life for each card exiled this way. Target opponent loses 1 life for each creature exiled this way."}
players:
  Alice: {battlefield: [Grizzly Bears, 6 Forest], hand: [2 Gemrazer, Census]}
  Bob: {battlefield: [{token: 1/1 green Saproling creature}]}
script:
  - {cast: Gemrazer, with: mutate, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Gemrazer, with: mutate, targets: [Gemrazer]}
  - resolve: all
  - {cast: Census, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {life: 23}, Bob: {life: 18}}
---
title: A melded permanent can mutate, and comes apart into all three cards
players:
  Alice: {battlefield: [Graf Rats, Midnight Scavengers, 3 Forest], hand: [Gemrazer]}
  Bob: {battlefield: [Island], hand: [Unsummon]}
script:
  - go_to: begin_combat
  - resolve: all
  - go_to: main2
  - {cast: Gemrazer, with: mutate, targets: [Chittering Host]}
  - resolve: all
  - choose: {option: under}
  - expect: {Chittering Host: {mana_value: 7, has: [reach]}}
  - {cast: Unsummon, by: Bob, targets: [Chittering Host]}
  - resolve: all
  - expect: {Alice: {hand: {Graf Rats: 1, Midnight Scavengers: 1, Gemrazer: 1}}}
---
title: A merged permanent with a commander in it is that commander, which alone goes back
format: commander
players:
  Alice: {battlefield: [Grizzly Bears, 5 Swamp, 2 Forest], command: ["Nethroi, Apex of Death"]}
  Bob: {battlefield: [Island], hand: [Unsummon], commander_damage: {"Nethroi, Apex of Death": 19}}
  Carol: {battlefield: [Island], hand: [Unsummon]}
script:
  - {cast: "Nethroi, Apex of Death", with: mutate, targets: [Grizzly Bears]}
  - resolve: all
  - choose: {option: under}
  - attack: {Grizzly Bears: Bob}
  - go_to: main2
  - {cast: Unsummon, by: Carol, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Bob: {lost: true}, Alice: {hand: {Grizzly Bears: 1}, command: {"Nethroi, Apex of Death": 1}}}
