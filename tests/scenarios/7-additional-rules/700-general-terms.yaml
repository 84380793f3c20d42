title: 700.1 (1) Two blockers are one "becomes blocked" and two "blocked by a creature"
cards:
  - name: Tally Boar
    cost: "{1}"
    type: Creature — Boar
    pt: 0/9
    text: |-
      Whenever this creature becomes blocked, you gain 1 life.
      Whenever this creature becomes blocked by a creature, you gain 10 life.
players:
  Alice: {battlefield: [Tally Boar]}
  Bob: {battlefield: [Runeclaw Bear, Gray Ogre]}
script:
  - attack: [Tally Boar]
  - block: {Runeclaw Bear: Tally Boar, Gray Ogre: Tally Boar}
  - resolve: all
  - expect: {Alice: {life: 41}}
---
title: 700.7 (1) "That creature" is destroyed later even if it is no creature by then
cards:
  - name: Last Hurrah
    cost: "{0}"
    type: Instant
    text: Target creature gets +4/+1 until end of turn. Destroy that creature at the beginning of the next end step.
  - name: Statue Maker
    cost: "{1}"
    type: Artifact
    text: "{0}: Target creature becomes an enchantment until end of turn."
players:
  Alice: {battlefield: [Runeclaw Bear, Statue Maker], hand: [Last Hurrah]}
  Bob: {}
script:
  - {cast: Last Hurrah, targets: [Runeclaw Bear]}
  - resolve: all
  - {activate: Statue Maker, targets: [Runeclaw Bear]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {Alice: {graveyard: {Runeclaw Bear: 1}}}
---
title: 700.14 (1) The spell that passes the fourth mana of the turn expends 4, and no later one
players:
  Alice: {hand: [Bark-Knuckle Boxer, Divination, Shock], mana: GGUUUR}
  Bob: {}
script:
  - cast: Bark-Knuckle Boxer
  - resolve: all
  - cast: Divination
  - expect: {stack: [Bark-Knuckle Boxer, Divination]}
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - expect: {stack: 1, Bark-Knuckle Boxer: {has: [indestructible]}}
---
title: A creature that is discarded or exiled does not die, and a sacrificed one does
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Discard a card.
      {0}: Exile target creature.
      {0}: Sacrifice a creature.
players:
  Alice: {battlefield: [Workbench, Blood Artist, 2 Grizzly Bears], hand: [Hill Giant]}
  Bob: {}
script:
  - {activate: Workbench, ability: 1}
  - resolve: all
  - {activate: Workbench, ability: 2, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {life: 20}}
  - {activate: Workbench, ability: 3}
  - resolve: all
  - choose: Grizzly Bears
  - choose: Bob
  - expect: {Alice: {life: 21}}
---
title: Artifacts, legends and Sagas are historic, and a plain creature is not
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: You gain 1 life for each historic card in your graveyard.
players:
  Alice: {battlefield: [Workbench], graveyard: [Sol Ring, History of Benalia, "Isamaru, Hound of Konda", Grizzly Bears]}
  Bob: {}
script:
  - {activate: Workbench}
  - resolve: all
  - expect: {Alice: {life: 23}}
---
title: Descending counts permanent cards that have since left, and neither tokens nor instants
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Mill three cards.
      {0}: Destroy target artifact.
      {0}: Exile your graveyard.
      {0}: You gain X life, where X is the number of times you descended this turn.
players:
  Alice: {battlefield: [Workbench, {token: Treasure}], library: [Forest, Shock, Grizzly Bears]}
  Bob: {}
script:
  - {activate: Workbench, ability: 1}
  - resolve: all
  - {activate: Workbench, ability: 2, targets: [Treasure]}
  - resolve: all
  - {activate: Workbench, ability: 3}
  - resolve: all
  - {activate: Workbench, ability: 4}
  - resolve: all
  - expect: {Alice: {life: 22}}
---
title: An outlaw of two kinds counts once, and only on the battlefield
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: You gain 1 life for each outlaw you control.
players:
  Alice: {battlefield: [Workbench, Royal Assassin, Changeling Outcast, Grizzly Bears], hand: [Royal Assassin], graveyard: [Royal Assassin]}
  Bob: {}
script:
  - {activate: Workbench}
  - resolve: all
  - expect: {Alice: {life: 22}}
---
title: Aiming at an opponent's graveyard is a crime, and at a card of theirs that one controls is not
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Tap target creature.
      {0}: Exile target card from a graveyard.
      Whenever you commit a crime, you gain 1 life.
players:
  Alice: {battlefield: [Workbench, {card: Grizzly Bears, owner: Bob}]}
  Bob: {graveyard: [Shock]}
script:
  - {activate: Workbench, ability: 1, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {life: 20}}
  - {activate: Workbench, ability: 2, targets: [Shock]}
  - resolve: all
  - expect: {Alice: {life: 21}}
---
title: A worthy creature is a red or white legend that is no Villain
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: You gain 1 life for each worthy creature you control.
  - name: Grim Baron
    cost: "{R}"
    type: Legendary Creature — Human Villain
    pt: 2/2
  - name: Blue Seer
    cost: "{U}"
    type: Legendary Creature — Human
    pt: 2/2
players:
  Alice: {battlefield: [Workbench, "Isamaru, Hound of Konda", Savannah Lions, Grim Baron, Blue Seer]}
  Bob: {}
script:
  - {activate: Workbench}
  - resolve: all
  - expect: {Alice: {life: 21}}
---
title: A planeswalker was activated this turn once one of its abilities has been
players:
  Alice: {battlefield: [Jace Beleren]}
  Bob: {battlefield: [3 Plains], hand: [Cut Short]}
script:
  - {cast: Cut Short, by: Bob, targets: [Jace Beleren], refused: true}
  - {activate: Jace Beleren, ability: "+2"}
  - {cast: Cut Short, by: Bob, targets: [Jace Beleren]}
  - resolve: all
  - expect: {Alice: {graveyard: 1}}
