title: A creature that is left attacking alone did not attack alone
cards:
  - {name: Stand Down, cost: "{0}", type: Instant, text: "Remove target creature from combat."}
  - {name: Lone Wolf Cub, cost: "{0}", type: Creature — Wolf, pt: 1/1, text: "Whenever this creature attacks alone, you gain 1 life.\nThis creature gets +2/+2 as long as it's attacking alone."}
players:
  Alice: {battlefield: [Lone Wolf Cub, Grizzly Bears], hand: [Stand Down]}
  Bob: {}
script:
  - attack: [Lone Wolf Cub, Grizzly Bears]
  - expect: {stack: 0, Lone Wolf Cub: {pt: 1/1}}
  - {cast: Stand Down, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {stack: 0, Lone Wolf Cub: {pt: 3/3}, Alice: {life: 20}}
---
title: Only a creature under a requirement had to attack, not one that came along with it
players:
  Alice: {battlefield: [Mogg Flunkies, Juggernaut, Grizzly Bears]}
  Bob: {}
  Carol: {battlefield: ["Firkraag, Cunning Instigator"]}
script:
  - attack: {Mogg Flunkies: Bob, Juggernaut: Bob, Grizzly Bears: Bob}
  - go_to: main2
  - expect: {Carol: {hand: 1}}
---
title: Attacks on a player are counted by creature, without their planeswalker's or a token's
cards:
  - {name: Sage, cost: "{0}", type: Planeswalker — Jace, loyalty: 5, text: "+1: You gain 1 life."}
  - {name: Muster, cost: "{0}", type: Instant, text: "Create a 1/1 white Soldier creature token that's tapped and attacking."}
  - {name: Alarm, cost: "{0}", type: Artifact, text: "Whenever a creature attacks you, you gain 1 life."}
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant, Craw Wurm], hand: [Muster]}
  Bob: {battlefield: [Alarm, Sage]}
script:
  - attack: {Grizzly Bears: Bob, Hill Giant: Bob, Craw Wurm: Sage}
  - cast: Muster
  - choose: Bob
  - resolve: all
  - expect: {Bob: {life: 22}}
---
title: A player is attacked once by several creatures, and not by a token that enters attacking
cards:
  - {name: Muster, cost: "{0}", type: Instant, text: "Create a 1/1 white Soldier creature token that's tapped and attacking."}
  - {name: Target Mark, cost: "{0}", type: Enchantment — Aura, text: "Enchant player\nWhenever enchanted player is attacked, you gain 1 life."}
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant, {card: Target Mark, attached_to: Bob}], hand: [Muster]}
  Bob: {}
script:
  - attack: [Grizzly Bears, Hill Giant]
  - resolve: all
  - cast: Muster
  - resolve: all
  - expect: {Alice: {life: 21}}
---
title: A player attacks once, however many creatures attack however many players
cards:
  - {name: Bear Drum, cost: "{0}", type: Artifact, text: "Whenever you attack with one or more Bears, you gain 1 life.\nWhenever you attack, you gain 10 life."}
players:
  Alice: {battlefield: [Bear Drum, 2 Grizzly Bears]}
  Bob: {battlefield: [Bear Drum]}
  Carol: {}
script:
  - attack: {Grizzly Bears: Bob}
  - resolve: all
  - expect: {Alice: {life: 31}, Bob: {life: 20}}
  - go_to: {turn: 4, step: main1}
  - attack: [Grizzly Bears, Grizzly Bears]
  - resolve: all
  - expect: {Alice: {life: 42}}
---
title: Each attacked player counts once, and a planeswalker not at all
cards:
  - {name: Sage, cost: "{0}", type: Planeswalker — Jace, loyalty: 5, text: "+1: You gain 1 life."}
  - {name: War Tally, cost: "{0}", type: Artifact, text: "Whenever you attack a player, you gain 1 life."}
players:
  Alice: {battlefield: [War Tally, Grizzly Bears, Hill Giant, Craw Wurm, Memnite]}
  Bob: {}
  Carol: {}
  Dave: {battlefield: [Sage]}
script:
  - attack: {Grizzly Bears: Bob, Hill Giant: Bob, Craw Wurm: Carol, Memnite: Sage}
  - resolve: all
  - expect: {Alice: {life: 22}}
---
title: Unblocked triggers come with blocks, for a token too, and not when a blocker leaves
cards:
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target permanent."}
  - {name: Muster, cost: "{0}", type: Instant, text: "Create a 1/1 white Soldier creature token that's tapped and attacking."}
  - {name: Sneak Bell, cost: "{0}", type: Artifact, text: "Whenever a creature you control attacks and isn't blocked, you gain 1 life."}
players:
  Alice: {battlefield: [Sneak Bell, Grizzly Bears], hand: [Muster, Slay]}
  Bob: {battlefield: [Wall of Stone]}
script:
  - attack: [Grizzly Bears]
  - expect: {stack: 0}
  - cast: Muster
  - resolve: all
  - block: {Wall of Stone: Grizzly Bears}
  - expect: {stack: 1}
  - {cast: Slay, targets: [Wall of Stone]}
  - resolve: all
  - expect: {Alice: {life: 21}}
---
title: A creature that blocks two blocks once, and blocks a creature twice
cards:
  - {name: Watchtower, cost: "{0}", type: Artifact, text: "Whenever a creature you control blocks, you gain 1 life.\nWhenever a creature you control blocks a creature, you gain 10 life."}
players:
  Alice: {battlefield: [Grizzly Bears, Memnite]}
  Bob: {battlefield: [Palace Guard, Watchtower]}
script:
  - attack: [Grizzly Bears, Memnite]
  - block: {Palace Guard: [Grizzly Bears, Memnite]}
  - resolve: all
  - expect: {Bob: {life: 41}}
---
title: Blocking two or more creatures takes two
players:
  Alice: {battlefield: [Grizzly Bears, Memnite]}
  Bob: {battlefield: [Lairwatch Giant]}
script:
  - attack: [Grizzly Bears, Memnite]
  - block: {Lairwatch Giant: [Grizzly Bears, Memnite]}
  - expect: {stack: 1}
---
title: Block triggers are stacked by player, not by when they triggered
players:
  Alice: {battlefield: [Devoted Retainer]}
  Bob: {battlefield: [Kitsune Blademaster]}
script:
  - attack: [Devoted Retainer]
  - block: {Kitsune Blademaster: Devoted Retainer}
  - expect: {stack: [Kitsune Blademaster, Devoted Retainer], priority: Alice}
---
title: Tapping to attack triggers along with attacking, in any order
cards:
  - {name: War Tally, cost: "{0}", type: Artifact, text: "Whenever you attack a player, you gain 1 life."}
  - {name: Tap Bell, cost: "{0}", type: Artifact, text: "Whenever a creature you control becomes tapped, you gain 1 life."}
players:
  Alice: {battlefield: [Tap Bell, War Tally, Grizzly Bears, Serra Angel]}
  Bob: {}
script:
  - attack: [Grizzly Bears, Serra Angel]
  - choose: {order: [War Tally, Tap Bell]}
  - expect: {stack: [Tap Bell, War Tally], Grizzly Bears: {tapped: true}}
---
title: Each attacker's optional cost is chosen apart
players:
  Alice: {battlefield: [Glory-Bound Initiate, Gust Walker]}
  Bob: {}
script:
  - attack: [Glory-Bound Initiate, Gust Walker]
  - choose: no
  - choose: yes
  - resolve: all
  - expect: {Glory-Bound Initiate: {pt: 3/1}, Gust Walker: {pt: 3/3}}
---
title: An attacker can't make the mana for its attack, and an attack that can't be paid is undone
players:
  Alice: {battlefield: [Llanowar Elves, Forest, Grizzly Bears]}
  Bob: {battlefield: [Ghostly Prison]}
script:
  - {attack: [Llanowar Elves], refused: "508.1j"}
  - expect: {Alice: {tapped: 0}}
  - attack: [Grizzly Bears]
  - expect: {Alice: {tapped: 3}}
---
title: The cost of an attack is locked in before anything is sacrificed for it
cards:
  - {name: Gold Gate, cost: "{0}", type: Enchantment, text: "Creatures can't attack you unless their controller pays {X} for each of those creatures, where X is the number of artifacts on the battlefield."}
players:
  Alice: {battlefield: [Grizzly Bears, {token: Treasure, count: 3}]}
  Bob: {battlefield: [Gold Gate]}
script:
  - attack: [Grizzly Bears]
  - expect: {Alice: {battlefield: 1}}
---
title: A blocker can make the mana for its own block, and still blocks
players:
  Alice: {battlefield: [Archangel of Tithes, Hill Giant]}
  Bob: {battlefield: [Llanowar Elves]}
script:
  - attack: [Archangel of Tithes, Hill Giant]
  - block: {Llanowar Elves: Hill Giant}
  - expect: {Llanowar Elves: {tapped: true, is: blocking}}
---
title: A creature is turned on a player whom it could not attack, and does not attack again
cards:
  - {name: Alarm, cost: "{0}", type: Artifact, text: "Whenever a creature attacks you, you gain 1 life."}
  - {name: War Tally, cost: "{0}", type: Artifact, text: "Whenever you attack a player, you gain 1 life."}
players:
  Alice: {battlefield: [Craw Wurm, War Tally]}
  Bob: {battlefield: [3 Island], hand: [Misleading Signpost]}
  Carol: {battlefield: [Blazing Archon, Alarm]}
script:
  - attack: {Craw Wurm: Bob}
  - resolve: all
  - {cast: Misleading Signpost, by: Bob}
  - {choose: Craw Wurm, by: Bob}
  - {choose: Carol, by: Bob}
  - go_to: main2
  - expect: {Carol: {life: 14}, Alice: {life: 21}}
---
title: A creature can't be turned on its own controller
players:
  Alice: {battlefield: [Craw Wurm]}
  Bob: {battlefield: [3 Island], hand: [Misleading Signpost]}
  Carol: {}
script:
  - attack: {Craw Wurm: Bob}
  - {cast: Misleading Signpost, by: Bob}
  - {choose: Craw Wurm, by: Bob}
  - {choose: Alice, by: Bob, refused: true}
  - {choose: Carol, by: Bob}
  - go_to: main2
  - expect: {Carol: {life: 14}, Alice: {life: 20}}
---
title: A creature with no power assigns no damage, and negative power heals nobody
players:
  Alice: {battlefield: [Ornithopter, {card: Wall of Stone, as: wall}, Hill Giant, {card: Sensory Deprivation, attached_to: Grizzly Bears}, Grizzly Bears, Coastal Piracy]}
  Bob: {}
script:
  - attack: [Ornithopter, Grizzly Bears, Hill Giant]
  - go_to: combat_damage
  - expect: {stack: 1, Bob: {life: 17}}
---
title: Triggers from damage and from the deaths that follow are stacked together
players:
  Alice: {battlefield: [Scroll Thief, Doomed Traveler]}
  Bob: {battlefield: [Hill Giant]}
script:
  - attack: [Scroll Thief, Doomed Traveler]
  - block: {Hill Giant: Doomed Traveler}
  - go_to: combat_damage
  - choose: {order: [Doomed Traveler, Scroll Thief]}
  - expect: {stack: [Scroll Thief, Doomed Traveler]}
---
title: Two tramplers' damage to one blocker is judged as a whole
players:
  Alice: {battlefield: [{card: Colossal Dreadmaw, as: first}, {card: Colossal Dreadmaw, as: second}]}
  Bob: {battlefield: [Palace Guard]}
script:
  - attack: [first, second]
  - block: {Palace Guard: [first, second]}
  - go_to: main2
  - choose: {divide: {Palace Guard: 4, Bob: 2}}
  - choose: {divide: {Bob: 6}}
  - expect: {Bob: {life: 12, graveyard: 1}}
---
title: Only the active player's creatures attack, and never that player
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {attack: [Hill Giant], refused: "508.1a"}
  - {attack: {Grizzly Bears: Alice}, refused: "508.1b"}
  - attack: [Grizzly Bears]
  - go_to: main2
  - expect: {Bob: {life: 18}}
