title: An Aura token that cannot enter was not created
cards:
  - {name: Crowning Rite, cost: "{W}", type: Sorcery, text: "Create a Royal Role token attached to target creature you control. When you do, you gain 3 life."}
  - {name: Plain Squire, cost: "{W}", type: Creature — Human, pt: 1/1, text: "Protection from enchantments"}
players:
  Alice: {battlefield: [Plains, Plain Squire], hand: [Crowning Rite]}
  Bob: {}
script:
  - {cast: Crowning Rite, targets: [Plain Squire]}
  - resolve: all
  - expect: {Alice: {life: 20, battlefield: 2}}
---
title: No fight follows a Role that was not created
cards:
  - {name: Plain Squire, cost: "{W}", type: Creature — Human, pt: 1/1, text: "Protection from enchantments"}
players:
  Alice: {battlefield: [3 Forest, Plain Squire], hand: [Curse of the Werefox]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Curse of the Werefox, targets: [Plain Squire]}
  - resolve: all
  - expect: {Grizzly Bears: {damage: 0}, cites: ["303.4i"]}
---
title: No token is added to a Role that was not created
cards:
  - {name: Plain Squire, cost: "{W}", type: Creature — Human, pt: 1/1, text: "Protection from enchantments"}
players:
  Alice: {battlefield: [Mountain, Plain Squire, "Chatterfang, Squirrel General"], hand: [Monstrous Rage]}
  Bob: {}
script:
  - {cast: Monstrous Rage, targets: [Plain Squire]}
  - resolve: all
  - expect: {Alice: {battlefield: 3}}
---
title: An Aura card that cannot enter was not returned
cards:
  - {name: Old Vows, cost: "{1}", type: Sorcery, text: "Return target Aura card from your graveyard to the battlefield attached to target creature. When you do, you gain 3 life."}
players:
  Alice: {battlefield: [Plains, Black Knight], hand: [Old Vows], graveyard: [Pacifism]}
  Bob: {}
script:
  - {cast: Old Vows, targets: [Pacifism, Black Knight]}
  - resolve: all
  - expect: {Alice: {life: 20, graveyard: {Pacifism: 1}}}
