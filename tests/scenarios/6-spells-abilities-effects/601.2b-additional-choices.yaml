title: Celestial Reunion puts a creature of the beheld type onto the battlefield
players:
  Alice: {battlefield: [3 Forest, Llanowar Elves], hand: [Celestial Reunion, Elvish Mystic], library: [Elvish Visionary]}
  Bob: {}
script:
  - {cast: Celestial Reunion, x: 2, with: additional}
  - choose: Elf
  - resolve: all
  - expect: {Alice: {battlefield: {Elvish Visionary: 1}}}
---
title: Celestial Reunion's type is one that both creatures have
players:
  Alice: {battlefield: [3 Forest, Llanowar Elves], hand: [Celestial Reunion, Elvish Mystic], library: [Grizzly Bears]}
  Bob: {}
script:
  - {cast: Celestial Reunion, x: 2, with: additional}
  - {choose: Bear, refused: true}
  - choose: Druid
  - resolve: all
  - expect: {Alice: {hand: {Grizzly Bears: 1}}}
---
title: Two creatures with no type in common don't pay for Celestial Reunion
players:
  Alice: {battlefield: [3 Forest, Llanowar Elves, Grizzly Bears], hand: [Celestial Reunion]}
  Bob: {}
script:
  - {cast: Celestial Reunion, x: 2, with: additional, refused: true}
---
title: A copy of Liquid Fire has the number that was chosen
players:
  Alice: {battlefield: [6 Mountain, 2 Island], hand: [Liquid Fire, Twincast]}
  Bob: {battlefield: [Colossal Dreadmaw]}
script:
  - {cast: Liquid Fire, targets: [Colossal Dreadmaw], pay: [Mountain, Mountain, Mountain, Mountain, Mountain, Mountain]}
  - choose: 2
  - {cast: Twincast, targets: [Liquid Fire]}
  - resolve: all
  - expect: {Bob: {life: 14}, Colossal Dreadmaw: {damage: 4}}
---
title: Urgent Necropsy's evidence counts a permanent once, however often it is targeted
players:
  Alice: {battlefield: [2 Swamp, 2 Forest], hand: [Urgent Necropsy], graveyard: [Hill Giant]}
  Bob: {battlefield: [Juggernaut, Crusade]}
script:
  - {cast: Urgent Necropsy, targets: [Juggernaut, Juggernaut, Crusade], refused: true}
  - {cast: Urgent Necropsy, targets: [Juggernaut, Juggernaut]}
  - resolve: all
  - expect: {Alice: {exile: 1}, Bob: {graveyard: {Juggernaut: 1}}}
---
title: Taste of Paradise is one gain for all its payments
players:
  Alice: {battlefield: [8 Forest], hand: [Taste of Paradise]}
  Bob: {}
script:
  - cast: Taste of Paradise
  - choose: 2
  - resolve: all
  - expect: {Alice: {life: 29}}
---
title: Molten Exhale is cast in combat only by beholding a Dragon
players:
  Alice: {battlefield: [2 Mountain], hand: [Molten Exhale, Shivan Dragon]}
  Bob: {battlefield: [Hill Giant]}
script:
  - go_to: begin_combat
  - {cast: Molten Exhale, with: flash, targets: [Hill Giant]}
  - resolve: all
  - expect: {Bob: {graveyard: 1}, Shivan Dragon: {zone: hand, seen_by: [Alice, Bob]}}
---
title: A spell that targets Kaervek's Torch costs {2} more, and no other does
players:
  Alice: {battlefield: [3 Mountain], hand: ["Kaervek's Torch"]}
  Bob: {battlefield: [3 Island], hand: [Counterspell, Opt]}
script:
  - {cast: "Kaervek's Torch", x: 2, targets: [Bob]}
  - {cast: Counterspell, by: Bob, targets: ["Kaervek's Torch"], refused: true}
  - {cast: Opt, by: Bob}
  - expect: {Bob: {tapped: 1}}
---
title: Worldheart Phoenix has counters only if it is cast from the graveyard
players:
  Alice: {mana: WUBRG, graveyard: [Worldheart Phoenix]}
  Bob: {}
script:
  - {cast: Worldheart Phoenix, with: alternative}
  - resolve: all
  - expect: {Worldheart Phoenix: {pt: 4/4}}
---
title: Summoning Trap is free once an opponent has countered a creature spell
players:
  Alice: {battlefield: [2 Forest], hand: [Grizzly Bears, Summoning Trap], library: [Hill Giant]}
  Bob: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - cast: Grizzly Bears
  - {cast: Summoning Trap, with: alternative, refused: true}
  - {cast: Counterspell, by: Bob, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Summoning Trap, with: alternative}
  - resolve: all
  - expect: {Alice: {battlefield: {Hill Giant: 1}}}
---
title: Unbound Flourishing doubles X for the spell's own trigger, if that resolves later
players:
  Alice: {battlefield: [Unbound Flourishing, 2 Forest, 2 Island], hand: [Hydroid Krasis]}
  Bob: {}
script:
  - {cast: Hydroid Krasis, x: 2}
  - choose: {order: [Hydroid Krasis, Unbound Flourishing]}
  - resolve: all
  - expect: {Hydroid Krasis: {pt: 4/4}, Alice: {hand: 2, life: 22}}
---
title: Unbound Flourishing copies a spell or an ability with {X}, and no other
players:
  Alice: {battlefield: [Unbound Flourishing, 7 Mountain, Helix Pinnacle], hand: [Blaze, Shock]}
  Bob: {}
script:
  - {cast: Blaze, x: 2, targets: [Bob]}
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - {activate: Helix Pinnacle, x: 3}
  - resolve: all
  - expect: {Bob: {life: 14}, Helix Pinnacle: {counters: {tower: 6}}}
