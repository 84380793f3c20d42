title: 722.3c (1) A token's exceptions don't carry over to its prepare spell
cards:
  - name: Trapdoor
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Destroy target permanent.
      {0}: Exile target permanent.
      {0}: Return target permanent to its owner's hand.
players:
  Alice:
    battlefield: [{card: Encouraging Aviator, as: card}, Trapdoor, Fervor, Island]
    hand: [Croaking Counterpart]
    mana: GGU
  Bob: {}
script:
  - {cast: Croaking Counterpart, targets: [card]}
  - resolve: all
  - {activate: Trapdoor, targets: [card], ability: 3}
  - resolve: all
  - attack: [Frog]
  - resolve: all
  - {cast: Jump, targets: [Frog], from: exile}
  - expect: {Jump: {zone: stack, colors: U, is: [instant], is_not: [Frog, creature]}}
---
title: A prepared creature's spell is cast once, and never from the hand
players:
  Alice: {battlefield: [9 Wastes, 3 Island], hand: [Landscape Painter]}
  Bob: {}
script:
  - {cast: Vibrant Idea, refused: true}
  - cast: Landscape Painter
  - resolve: all
  - expect: {Landscape Painter: {is: prepared}}
  - cast: Vibrant Idea
  - expect: {Landscape Painter: {is_not: prepared}}
  - resolve: all
  - expect: {Alice: {hand: 2, graveyard: 0, exile: 0}}
  - {cast: Vibrant Idea, refused: true}
---
title: The prepared copy goes when the creature does
players:
  Alice: {battlefield: [5 Wastes, 2 Island], hand: [Landscape Painter]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Landscape Painter
  - resolve: all
  - {cast: Shock, targets: [Landscape Painter], by: Bob}
  - resolve: all
  - expect: {Alice: {exile: 0}}
  - {cast: Vibrant Idea, refused: true}
---
title: Whoever controls a prepared creature may cast its spell
players:
  Alice: {battlefield: [2 Wastes, 2 Mountain], hand: [Act of Treason]}
  Bob: {battlefield: [{card: Goblin Glasswright, marked: {prepared: true}}]}
script:
  - {cast: Act of Treason, targets: [Goblin Glasswright]}
  - resolve: all
  - cast: Craft with Pride
  - resolve: all
  - expect: {Alice: {battlefield: {Treasure: 1}}, Goblin Glasswright: {is_not: prepared}}
---
title: A copy of a preparation card has its spell too
players:
  Alice: {battlefield: [3 Wastes, Island, Mountain], hand: [Clone]}
  Bob: {battlefield: [Goblin Glasswright]}
script:
  - cast: Clone
  - choose: Goblin Glasswright
  - resolve: all
  - cast: Craft with Pride
  - resolve: all
  - expect: {Alice: {battlefield: {Treasure: 1}}}
---
title: A prepared creature that loses its abilities stays prepared
players:
  Alice:
    battlefield: [{card: Goblin Glasswright, marked: {prepared: true}}, Wastes, Island, Mountain]
    hand: [Turn to Frog]
  Bob: {}
script:
  - {cast: Turn to Frog, targets: [Goblin Glasswright]}
  - resolve: all
  - cast: Craft with Pride
  - resolve: all
  - expect: {Alice: {battlefield: {Treasure: 1}}}
---
title: A prepared copy is cast, and is lost if it is returned
players:
  Alice:
    battlefield: [{card: Goblin Glasswright, marked: {prepared: true}}, Monastery Swiftspear, Mountain]
  Bob: {battlefield: [Wastes, Island], hand: [Remand]}
script:
  - cast: Craft with Pride
  - {cast: Remand, targets: [Craft with Pride], by: Bob}
  - resolve: all
  - expect: {Alice: {hand: 0, exile: 0}, Monastery Swiftspear: {pt: 2/3}, Goblin Glasswright: {is_not: prepared}}
---
title: Attacking prepares it again
players:
  Alice: {battlefield: [Emeritus of Ideation, Island], graveyard: [8 Forest]}
  Bob: {}
script:
  - attack: [Emeritus of Ideation]
  - resolve: all
  - {cast: Ancestral Recall, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {hand: 3, exile: 8}}
---
title: Only a creature with a prepare spell becomes prepared, once, and it can be undone
cards:
  - name: Desk
    cost: "{0}"
    type: Artifact
    text: |-
      {0}: Target creature becomes prepared.
      {0}: Target creature becomes unprepared.
players:
  Alice: {battlefield: [Desk, Grizzly Bears, {card: Goblin Glasswright, marked: {prepared: true}}]}
  Bob: {}
script:
  - {activate: Desk, ability: 1, targets: [Grizzly Bears]}
  - {activate: Desk, ability: 1, targets: [Goblin Glasswright]}
  - resolve: all
  - expect: {Grizzly Bears: {is_not: prepared}, Alice: {exile: 1}}
  - {activate: Desk, ability: 2, targets: [Goblin Glasswright]}
  - resolve: all
  - expect: {Goblin Glasswright: {is_not: prepared}, Alice: {exile: 0}}
---
title: A prepared creature's spell goes as it phases out, and is back as it phases in
players:
  Alice:
    battlefield: [{card: Goblin Glasswright, marked: {prepared: true}}, Mountain]
    hand: [Reality Ripple]
    mana: UU
  Bob: {}
script:
  - {cast: Reality Ripple, targets: [Goblin Glasswright]}
  - resolve: all
  - expect: {Alice: {exile: 0}}
  - go_to: {turn: 3, step: main1}
  - {cast: Craft with Pride, dry_run: true}
---
title: A copy of a prepare spell is that spell, and not the creature
cards:
  - name: Echo Word
    cost: "{0}"
    type: Instant
    text: Copy target spell.
players:
  Alice:
    battlefield: [{card: Goblin Glasswright, marked: {prepared: true}}]
    hand: [Echo Word]
    mana: R
  Bob: {}
script:
  - cast: Craft with Pride
  - {cast: Echo Word, targets: [Craft with Pride]}
  - resolve: all
  - expect: {Alice: {battlefield: {Treasure: 2, Goblin Glasswright: 1}}}
---
title: A prepare spell's name may be chosen, and the card doesn't have it
cards:
  - name: Name Ban
    cost: "{0}"
    type: Enchantment
    text: |-
      As this enchantment enters, choose a card name.
      Spells with the chosen name can't be cast.
players:
  Alice: {hand: [Name Ban, {card: Goblin Glasswright, as: card}], mana: RRR}
  Bob: {}
script:
  - expect: {card: {zone: hand, mana_value: 2, is_not: sorcery}}
  - cast: Name Ban
  - choose: Craft with Pride
  - resolve: all
  - cast: Goblin Glasswright
  - resolve: all
  - {cast: Craft with Pride, refused: true}
