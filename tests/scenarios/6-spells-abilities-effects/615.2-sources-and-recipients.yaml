title: Sources of a color are tested as they deal damage
players:
  Alice: {battlefield: [Plains, Grizzly Bears], hand: [Surge of Salvation]}
  Bob: {battlefield: [3 Mountain], hand: [Fiery Cannonade]}
script:
  - cast: Surge of Salvation
  - resolve: all
  - {cast: Fiery Cannonade, by: Bob}
  - resolve: all
  - expect: {Grizzly Bears: {damage: 0}}
---
title: Each activation keeps the color that was chosen for it
players:
  Alice: {battlefield: ["Avacyn, Guardian Angel", 4 Plains, Grizzly Bears, Hill Giant]}
  Bob: {battlefield: [2 Mountain], hand: [2 Shock]}
script:
  - {activate: "Avacyn, Guardian Angel", ability: 1, targets: [Grizzly Bears]}
  - choose: red
  - resolve: all
  - {activate: "Avacyn, Guardian Angel", ability: 1, targets: [Hill Giant]}
  - choose: blue
  - resolve: all
  - {cast: Shock, by: Bob, targets: [Grizzly Bears]}
  - {cast: Shock, by: Bob, targets: [Hill Giant]}
  - resolve: all
  - expect: {Grizzly Bears: {damage: 0}, Hill Giant: {damage: 2}}
---
title: Damage to the player who was hit is doubled, and not that to another opponent
players:
  Alice: {battlefield: ["Lightning, Army of One", 3 Mountain], hand: [3 Shock]}
  Bob: {battlefield: [Colossal Dreadmaw]}
  Carol: {}
script:
  - attack: {"Lightning, Army of One": Bob}
  - go_to: main2
  - {cast: Shock, targets: [Bob]}
  - {cast: Shock, targets: [Carol]}
  - {cast: Shock, targets: [Colossal Dreadmaw]}
  - resolve: all
  - expect: {Bob: {life: 13}, Carol: {life: 18}, Colossal Dreadmaw: {damage: 4}}
---
title: A shield against the creatures of a targeted opponent
players:
  Alice: {battlefield: [Grizzly Bears, 3 Plains], hand: [Encircling Fissure]}
  Bob: {battlefield: [Hill Giant]}
script:
  - attack: [Grizzly Bears]
  - block: {Hill Giant: Grizzly Bears}
  - {cast: Encircling Fissure, targets: [Bob]}
  - go_to: end_combat
  - expect: {Grizzly Bears: {damage: 0}, Hill Giant: {damage: 2}}
---
title: A divided shield gives each target its share, and the share of one that has gone is lost
players:
  Alice: {battlefield: [2 Plains, Hill Giant, Grizzly Bears], hand: [Remedy]}
  Bob: {battlefield: [3 Mountain], hand: [Shock, 2 Lightning Bolt]}
script:
  - {cast: Remedy, targets: [Grizzly Bears, Hill Giant, Alice]}
  - choose: {divide: {Grizzly Bears: 2, Hill Giant: 1, Alice: 2}}
  - {cast: Shock, by: Bob, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Lightning Bolt, by: Bob, targets: [Hill Giant]}
  - {cast: Lightning Bolt, by: Bob, targets: [Alice]}
  - resolve: all
  - expect: {Hill Giant: {damage: 2}, Alice: {life: 19}}
---
title: One shield serves a player and their permanents, and its target was chosen on casting
players:
  Alice: {battlefield: [4 Plains, Hill Giant], hand: [Divine Deflection]}
  Bob: {battlefield: [2 Mountain], hand: [2 Shock]}
script:
  - {cast: Divine Deflection, x: 3, targets: [Bob]}
  - resolve: all
  - {cast: Shock, by: Bob, targets: [Alice]}
  - resolve: all
  - {cast: Shock, by: Bob, targets: [Hill Giant]}
  - resolve: all
  - expect: {Alice: {life: 20}, Hill Giant: {damage: 1}, Bob: {life: 17}}
---
title: What is prevented from two blockers at once triggers once, for all of it
players:
  Alice: {battlefield: [Phyrexian Vindicator]}
  Bob: {battlefield: [Giant Spider, Serra Angel]}
script:
  - attack: [Phyrexian Vindicator]
  - block: {Giant Spider: Phyrexian Vindicator, Serra Angel: Phyrexian Vindicator}
  - choose: Bob
  - go_to: combat_damage
  - expect: {stack: 1}
  - resolve: all
  - expect: {Bob: {life: 14}, Phyrexian Vindicator: {damage: 0}}
---
title: A reflexive trigger knows the source and how much was prevented
players:
  Alice: {hand: [New Way Forward], mana: UURRW}
  Bob: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {cast: Lightning Bolt, by: Bob, targets: [Alice]}
  - cast: New Way Forward
  - choose: Lightning Bolt
  - resolve: all
  - expect: {Alice: {life: 20, hand: 3}, Bob: {life: 17}}
---
title: Damage that can't be prevented is dealt, and the additional effect still happens
players:
  Alice: {battlefield: [Colossal Dreadmaw, 3 Plains, 5 Mountain], hand: [Gatta and Luzzu, Pinpoint Avalanche]}
  Bob: {}
script:
  - {cast: Gatta and Luzzu, pay: [Plains, Plains, Plains]}
  - choose: Colossal Dreadmaw
  - resolve: all
  - {cast: Pinpoint Avalanche, targets: [Colossal Dreadmaw]}
  - resolve: all
  - expect: {Colossal Dreadmaw: {damage: 4, counters: {"+1/+1": 4}}, cites: ["615.12"]}
---
title: Only the combat damage of one player's creatures can't be prevented
players:
  Alice: {battlefield: [Questing Beast, Forest], hand: [Fog]}
  Bob: {battlefield: [Hill Giant]}
script:
  - attack: [Questing Beast]
  - block: {Hill Giant: Questing Beast}
  - cast: Fog
  - go_to: end_combat
  - expect: {Questing Beast: {damage: 0}, Bob: {graveyard: {Hill Giant: 1}}}
---
title: A shield for your turn does nothing in another
players:
  Alice: {battlefield: [Personal Sanctuary]}
  Bob: {battlefield: [2 Mountain], hand: [2 Shock]}
script:
  - {cast: Shock, by: Bob, targets: [Alice]}
  - go_to: {turn: 2, step: main1}
  - {cast: Shock, by: Bob, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {life: 18}}
---
title: Damage goes on being redirected to the creature that an Aura enchanted
players:
  Alice: {battlefield: [2 Plains, Hill Giant], hand: [Saving Grace]}
  Bob: {battlefield: [Mountain, 2 Forest], hand: [Shock, Naturalize]}
script:
  - {cast: Saving Grace, targets: [Hill Giant]}
  - resolve: all
  - {cast: Naturalize, by: Bob, targets: [Saving Grace], pay: [Forest, Forest]}
  - resolve: all
  - {cast: Shock, by: Bob, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {life: 20}, Hill Giant: {damage: 2}}
---
title: Of two alike redirections, the player chooses which takes the damage
players:
  Alice: {battlefield: [Hill Giant]}
  Bob: {battlefield: [{card: Veteran Bodyguard, as: first}, {card: Veteran Bodyguard, as: second}]}
script:
  - attack: [Hill Giant]
  - {choose: {order: [second]}, by: Bob}
  - go_to: end_combat
  - expect: {Bob: {life: 20}, first: {damage: 0}, second: {damage: 3}}
---
title: The next time covers all the damage that is dealt at once, and no more
players:
  Alice: {battlefield: [6 Plains, 3 Mountain, Glarecaster], hand: [Flame Rift, Shock]}
  Bob: {}
script:
  - {activate: Glarecaster, targets: [Bob], pay: [Plains, Plains, Plains, Plains, Plains, Plains]}
  - resolve: all
  - cast: Flame Rift
  - resolve: all
  - {cast: Shock, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {life: 18}, Bob: {life: 12}}
---
title: A spell's damage goes back to its controller
players:
  Alice: {battlefield: [Aegis of Honor, Plains]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Shock, by: Bob, targets: [Alice]}
  - activate: Aegis of Honor
  - resolve: all
  - expect: {Alice: {life: 20}, Bob: {life: 18}}
---
title: The controller of an optional prevention effect decides, whoever is dealt the damage
players:
  Alice: {battlefield: [Battletide Alchemist, 2 Mountain], hand: [Flame Rift]}
  Bob: {}
script:
  - cast: Flame Rift
  - choose: yes
  - choose: no
  - resolve: all
  - expect: {Alice: {life: 17}, Bob: {life: 16}}
---
title: The shield is set up only if another opponent is left unattacked
players:
  Alice: {battlefield: [Hill Giant]}
  Bob: {battlefield: [Suppressor Skyguard, Cunning Rhetoric]}
  Carol: {}
script:
  - attack: {Hill Giant: Bob}
  - go_to: end_combat
  - expect: {Bob: {life: 20}, Alice: {exile: 1}}
---
title: With no other opponent, nothing is prevented
players:
  Alice: {battlefield: [Hill Giant]}
  Bob: {battlefield: [Suppressor Skyguard]}
script:
  - attack: [Hill Giant]
  - go_to: end_combat
  - expect: {Bob: {life: 17}}
---
title: The other creatures of the target's controller are dealt damage
players:
  Alice: {battlefield: [3 Mountain, Grizzly Bears], hand: ["Fear, Fire, Foes!"]}
  Bob: {battlefield: [Hill Giant, Craw Wurm]}
script:
  - {cast: "Fear, Fire, Foes!", x: 2, targets: [Hill Giant]}
  - resolve: all
  - expect: {Hill Giant: {damage: 2}, Craw Wurm: {damage: 1}, Grizzly Bears: {damage: 0}}
---
title: Damage is redirected to the creature that an Aura was last attached to
players:
  Alice: {battlefield: [2 Plains, 3 Island, Colossal Dreadmaw, Hill Giant], hand: [Saving Grace, Aura Finesse, Boomerang]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Saving Grace, targets: [Colossal Dreadmaw], pay: [Plains, Plains]}
  - resolve: all
  - {cast: Aura Finesse, targets: [Saving Grace, Hill Giant]}
  - resolve: all
  - {cast: Boomerang, targets: [Saving Grace]}
  - resolve: all
  - {cast: Shock, by: Bob, targets: [Alice]}
  - resolve: all
  - expect: {Hill Giant: {damage: 2}}
