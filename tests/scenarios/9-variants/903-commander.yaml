title: A commander really dies
format: commander
players:
  Alice: {battlefield: [{card: Goblin Sharpshooter, tapped: true}, Mountain], hand: [Lightning Bolt]}
  Bob: {battlefield: [{card: "Isamaru, Hound of Konda", commander: true}]}
script:
  - cast: Lightning Bolt
    targets: ["Isamaru, Hound of Konda"]
  - resolve: all
  - choose: yes
    by: Bob
  - expect: {Goblin Sharpshooter: {tapped: false}, Bob: {command: 1, graveyard: 0}}
---
title: 903.3 (1) A commander is one while face down or a copy, and a copy of it is not
format: commander
cards:
  - name: Crown Light
    cost: "{1}"
    type: Enchantment
    text: Commanders you control get +10/+10.
  - name: Trapdoor
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Destroy target permanent.
      {0}: Exile target permanent.
      {0}: Return target permanent to its owner's hand.
players:
  Alice:
    battlefield:
      - Crown Light
      - {card: "Isamaru, Hound of Konda", as: hidden, commander: true, face_down: true}
      - {card: Jedit Ojanen, as: changed, commander: true}
      - Gray Ogre
      - Trapdoor
    hand: [Cytoshape, {card: Body Double, as: double}]
    mana: GGUUUUUU
  Bob: {}
script:
  - expect: {hidden: {pt: 12/12}}
  - {cast: Cytoshape, targets: [changed]}
  - resolve: all
  - choose: Gray Ogre
  - expect: {changed: {pt: 12/12, is: [Ogre]}}
  - {activate: Trapdoor, targets: [changed]}
  - resolve: all
  - choose: no
  - cast: double
  - resolve: all
  - expect: {double: {pt: 5/5, is: [Cat]}}
---
title: 903.4 (1) A symbol in the rules text gives a colorless commander its identity
format: commander
players:
  Alice: {battlefield: [Command Tower], command: ["Bosh, Iron Golem"]}
  Bob: {}
script:
  - expect: {Command Tower: {could_produce: R}}
---
title: 903.4d (1) A back face's color is part of the identity
format: commander
players:
  Alice: {battlefield: [Command Tower], command: [Civilized Scholar]}
  Bob: {}
script:
  - expect: {Command Tower: {could_produce: UR}}
---
title: Only one's own commander makes a lieutenant
format: commander
players:
  Alice:
    battlefield: [Thunderfoot Baloth, 3 Wastes, Plains, Mountain]
    hand: [Act of Treason]
    command: [Thalia, Guardian of Thraben]
  Bob: {battlefield: [{card: Isamaru, Hound of Konda, commander: true}]}
script:
  - {cast: Act of Treason, targets: [Isamaru, Hound of Konda]}
  - resolve: all
  - expect: {Thunderfoot Baloth: {pt: 5/5}}
  - cast: Thalia, Guardian of Thraben
  - resolve: all
  - expect: {Thunderfoot Baloth: {pt: 7/7}}
---
title: A commander dies, with its triggers, before it goes home, and then costs more
format: commander
players:
  Alice: {battlefield: [Blood Artist, 2 Wastes, 2 Plains], command: [Isamaru, Hound of Konda]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Isamaru, Hound of Konda
  - resolve: all
  - {cast: Shock, targets: [Isamaru, Hound of Konda], by: Bob}
  - choose: yes
  - choose: Bob
  - resolve: all
  - expect: {Alice: {command: 1, life: 41}}
  - cast: Isamaru, Hound of Konda
  - resolve: all
  - expect: {Alice: {tapped: 4}}
---
title: A commander may go to the hand, and pays no tax from there
format: commander
players:
  Alice:
    battlefield: [{card: Isamaru, Hound of Konda, commander: true}, Plains]
    commander_casts: 3
  Bob: {battlefield: [Island], hand: [Unsummon]}
script:
  - {cast: Unsummon, targets: [Isamaru, Hound of Konda], by: Bob}
  - choose: no
  - resolve: all
  - cast: Isamaru, Hound of Konda
  - resolve: all
  - expect: {Alice: {battlefield: {Isamaru, Hound of Konda: 1}}}
---
title: A blinked commander is back before it could go home
format: commander
players:
  Alice:
    battlefield: [{card: Isamaru, Hound of Konda, commander: true}, Plains]
    hand: [Cloudshift]
  Bob: {}
script:
  - {cast: Cloudshift, targets: [Isamaru, Hound of Konda]}
  - resolve: all
  - expect: {Alice: {battlefield: {Isamaru, Hound of Konda: 1}, command: 0}}
---
title: A commander that goes home from exile does not come back from there
format: commander
players:
  Alice: {battlefield: [3 Wastes, 2 Plains], hand: [Banishing Light, Disenchant]}
  Bob: {battlefield: [{card: Isamaru, Hound of Konda, commander: true}]}
script:
  - cast: Banishing Light
  - resolve: all
  - {cast: Disenchant, targets: [Banishing Light]}
  - resolve: all
  - expect: {Bob: {command: 1, battlefield: 0}}
---
title: Commander damage counts under any controller, and against the owner
format: commander
players:
  Alice: {battlefield: [2 Wastes, Mountain], hand: [Act of Treason]}
  Bob:
    battlefield: [{card: Isamaru, Hound of Konda, commander: true}]
    commander_damage: {Isamaru, Hound of Konda: 19}
script:
  - {cast: Act of Treason, targets: [Isamaru, Hound of Konda]}
  - resolve: all
  - attack: [Isamaru, Hound of Konda]
  - go_to: main2
  - expect: {winner: Alice, Bob: {life: 38}}
---
title: Neither noncombat damage nor a copy's damage is commander damage
format: commander
players:
  Alice:
    battlefield: [{card: Isamaru, Hound of Konda, commander: true}, 2 Wastes, Mountain]
    hand: [Soul's Fire]
  Bob: {commander_damage: {Isamaru, Hound of Konda: 20}}
script:
  - {cast: Soul's Fire, targets: [Isamaru, Hound of Konda, Bob]}
  - resolve: all
  - expect: {winner: none, Bob: {life: 38}}
---
title: Partners have a tax each, and give their colors together
format: commander
players:
  Alice:
    battlefield: [Command Tower, Mountain]
    command: [Rograkh, Son of Rohgahh, Akiri, Line-Slinger]
    commander_casts: {Rograkh, Son of Rohgahh: 2}
  Bob: {}
script:
  - expect: {Command Tower: {could_produce: RW}}
  - {cast: Rograkh, Son of Rohgahh, refused: true}
  - cast: Akiri, Line-Slinger
  - resolve: all
  - expect: {Alice: {command: 1}}
---
title: A Background is cast from the command zone and helps the commander
format: commander
players:
  Alice:
    battlefield: [{token: 1/1 white Soldier creature}, 3 Wastes, Plains, Forest]
    command: [Wilson, Refined Grizzly, Inspiring Leader]
  Bob: {}
script:
  - cast: Inspiring Leader
  - resolve: all
  - expect: {Soldier: {pt: 1/1}}
  - cast: Wilson, Refined Grizzly
  - resolve: all
  - expect: {Soldier: {pt: 3/3}}
---
title: The tax is added to an alternative cost, and a dashed commander may go to the hand
format: commander
players:
  Alice: {battlefield: [3 Wastes, Mountain], command: [Zurgo Bellstriker], commander_casts: 1}
  Bob: {}
script:
  - {cast: Zurgo Bellstriker, with: dash}
  - resolve: all
  - expect: {Alice: {tapped: 4}}
  - go_to: end
  - choose: no
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: A reduction takes from the tax too
format: commander
players:
  Alice:
    battlefield: [3 Craw Wurm, 2 Forest]
    command: [Ghalta, Primal Hunger]
    commander_casts: 4
  Bob: {}
script:
  - cast: Ghalta, Primal Hunger
  - resolve: all
  - expect: {Alice: {battlefield: {Ghalta, Primal Hunger: 1}}}
---
title: A countered commander has still been cast
format: commander
players:
  Alice: {battlefield: [2 Plains], command: [Isamaru, Hound of Konda]}
  Bob: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - cast: Isamaru, Hound of Konda
  - {cast: Counterspell, targets: [Isamaru, Hound of Konda], by: Bob}
  - resolve: all
  - expect: {Alice: {command: 1}}
  - {cast: Isamaru, Hound of Konda, refused: true}
---
title: A ban on casting from elsewhere than the hand covers the command zone
format: commander
players:
  Alice: {battlefield: [Plains], command: [Isamaru, Hound of Konda]}
  Bob: {battlefield: [Drannith Magistrate]}
script:
  - {cast: Isamaru, Hound of Konda, refused: true}
---
title: Controlling another player's commander is controlling a commander
format: commander
players:
  Alice: {battlefield: [2 Wastes, Mountain], hand: [Act of Treason, Fierce Guardianship]}
  Bob: {battlefield: [{card: Isamaru, Hound of Konda, commander: true}, Mountain], hand: [Shock]}
script:
  - {cast: Act of Treason, targets: [Isamaru, Hound of Konda]}
  - resolve: all
  - {cast: Shock, targets: [Alice], by: Bob}
  - {cast: Fierce Guardianship, targets: [Shock]}
  - choose: yes
  - resolve: all
  - expect: {Alice: {life: 40}}
---
title: A melded commander deals commander damage, and only its own card goes home
format: commander
players:
  Alice:
    battlefield: [{card: Hanweir Garrison, commander: true}, Hanweir Battlements, 3 Wastes, 2 Mountain]
  Bob: {hand: [Murder], commander_damage: {Hanweir Garrison: 14}}
script:
  - {activate: Hanweir Battlements, ability: 3}
  - resolve: all
  - attack: [Hanweir, the Writhing Township]
  - resolve: all
  - go_to: main2
  - expect: {winner: Alice}
---
title: Only the commander's card of a melded permanent goes home
format: commander
players:
  Alice:
    battlefield: [{card: Hanweir Garrison, commander: true}, Hanweir Battlements, 3 Wastes, 2 Mountain]
  Bob: {battlefield: [Island], hand: [Unsummon]}
script:
  - {activate: Hanweir Battlements, ability: 3}
  - resolve: all
  - {cast: Unsummon, targets: [Hanweir, the Writhing Township], by: Bob}
  - resolve: all
  - expect: {Alice: {command: {Hanweir Garrison: 1}, hand: {Hanweir Battlements: 1}}}
---
title: A face-down commander still deals commander damage
format: commander
players:
  Alice:
    battlefield: [Wastes, Plains]
    hand: [Soul Summons]
    library: [{card: Isamaru, Hound of Konda, commander: true, as: dog}]
  Bob: {commander_damage: {Isamaru, Hound of Konda: 19}}
script:
  - cast: Soul Summons
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - attack: [dog]
  - go_to: {turn: 3, step: main2}
  - expect: {winner: Alice}
---
title: A commander left in the graveyard can't go home later
format: commander
players:
  Alice: {battlefield: [{card: Isamaru, Hound of Konda, commander: true}]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Shock, targets: [Isamaru, Hound of Konda], by: Bob}
  - choose: no
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {graveyard: 1, command: 0}}
---
title: A commander may go home in place of the library
format: commander
players:
  Alice: {battlefield: [{card: Isamaru, Hound of Konda, commander: true}]}
  Bob: {battlefield: [Plains], hand: [Condemn]}
script:
  - attack: [Isamaru, Hound of Konda]
  - {cast: Condemn, targets: [Isamaru, Hound of Konda], by: Bob}
  - resolve: all
  - expect: {Alice: {command: 1, life: 42}}
---
title: Infect damage counts as commander damage, and prevented damage does not
format: commander
players:
  Alice:
    battlefield: [{card: Isamaru, Hound of Konda, commander: true}, {card: Phyresis, attached_to: Isamaru, Hound of Konda}]
  Bob: {battlefield: [Forest], hand: [Fog], commander_damage: {Isamaru, Hound of Konda: 19}}
script:
  - attack: [Isamaru, Hound of Konda]
  - {cast: Fog, by: Bob}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {winner: none}
  - attack: [Isamaru, Hound of Konda]
  - go_to: {turn: 3, step: main2}
  - expect: {winner: Alice}
---
title: A commander gets the counter for its type
format: commander
players:
  Alice: {battlefield: [Forge of Heroes, Plains], command: ["Isamaru, Hound of Konda"]}
  Bob: {}
script:
  - cast: Isamaru, Hound of Konda
  - resolve: all
  - {activate: Forge of Heroes, ability: 2, targets: ["Isamaru, Hound of Konda"]}
  - resolve: all
  - expect: {"Isamaru, Hound of Konda": {counters: {+1/+1: 1, loyalty: 0}}}
---
title: Each player draws for their own commander
format: commander
players:
  Alice: {battlefield: [5 Mountain], hand: [Imposing Grandeur], command: ["Isamaru, Hound of Konda"]}
  Bob: {hand: [Shock], battlefield: [{card: Malfegor, commander: true}]}
script:
  - cast: Imposing Grandeur
  - resolve: all
  - expect: {Alice: {hand: 1}, Bob: {hand: 6}}
---
title: The times that a commander has been cast (903.8)
format: commander
players:
  Alice: {battlefield: [Commander's Insignia, Grizzly Bears], command: ["Isamaru, Hound of Konda"], commander_casts: 2}
  Bob: {}
script:
  - expect: {Grizzly Bears: {pt: 4/4}}
---
title: Mana spent on a commander counts that cast too
format: commander
players:
  Alice: {battlefield: [Study Hall, Wastes], command: ["Isamaru, Hound of Konda"], library: [Shock, Opt], hand: [Reach Through Mists, Island]}
  Bob: {}
script:
  - cast: Isamaru, Hound of Konda
  - choose: [Shock]
  - resolve: all
  - play: Island
  - cast: Reach Through Mists
  - resolve: all
  - expect: {Alice: {hand: {Opt: 1}}}
---
title: A commander dies, goes home and costs two more
format: commander
cards:
  - {name: Slay, cost: "{0}", type: Instant, text: Destroy target creature.}
  - {name: Mourner, cost: "{0}", type: Creature — Beast, text: "Whenever another creature dies, you gain 1 life.", pt: 1/2}
  - {name: Hero, cost: "{G}", type: Legendary Creature — Human, pt: 3/3}
players:
  Alice: {battlefield: [4 Forest, Mourner], command: [Hero], hand: [Slay]}
  Bob: {}
script:
  - cast: Hero
  - resolve: all
  - {cast: Slay, targets: [Hero]}
  - resolve: all
  - expect: {Alice: {command: 1, life: 41}}
  - cast: Hero
  - expect: {Alice: {untapped: {Forest: 0}}}
---
title: A bounced commander may go home, or be cast from the hand untaxed
format: commander
cards:
  - {name: Bounce, cost: "{0}", type: Instant, text: Return target permanent to its owner's hand.}
  - {name: Hero, cost: "{G}", type: Legendary Creature — Human, pt: 3/3}
players:
  Alice: {battlefield: [Forest, {card: Hero, commander: true}], hand: [2 Bounce], commander_casts: 2}
  Bob: {}
script:
  - {cast: Bounce, targets: [Hero]}
  - resolve: all
  - choose: no
  - cast: Hero
  - resolve: all
  - {cast: Bounce, targets: [Hero]}
  - resolve: all
  - expect: {Alice: {command: 1, hand: 0}}
---
title: Only combat damage counts as commander damage
format: commander
cards:
  - {name: Pinger, cost: "{0}", type: Creature — Beast, text: "{T}: This creature deals 1 damage to target player.", pt: 1/2}
players:
  Alice: {battlefield: [{card: Pinger, commander: true}]}
  Bob: {commander_damage: {Pinger: 20}}
script:
  - {activate: Pinger, targets: [Bob]}
  - resolve: all
  - expect: {winner: none}
  - go_to: {turn: 3, step: main1}
  - attack: [Pinger]
  - go_to: main2
  - expect: {winner: Alice}
---
title: A sorcery that is a commander goes back to the command zone, and then costs more
format: commander
players:
  Alice: {battlefield: [12 Mountain], command: ["Lava, Axe"]}
  Bob: {}
script:
  - {cast: "Lava, Axe", targets: [Bob]}
  - resolve: all
  - choose: yes
  - {cast: "Lava, Axe", targets: [Bob]}
  - expect: {Bob: {life: 35}, Mountain: {tapped: true}}
  - resolve: all
  - choose: yes
  - {cast: "Lava, Axe", targets: [Bob], refused: true}
