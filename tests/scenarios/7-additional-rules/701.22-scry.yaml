title: Scry, surveil, mill and investigate
players:
  Alice:
    battlefield: [Plains, 3 Island]
    hand: [Preordain, Consider, Thought Scour, Thraben Inspector]
    library: [Forest, Grizzly Bears, Hill Giant, Lightning Bolt]
  Bob: {}
script:
  - cast: Preordain
  - choose: [Forest]
  - resolve: all
  - cast: Consider
  - choose: [Hill Giant]
  - resolve: all
  - {cast: Thought Scour, targets: [Alice]}
  - resolve: all
  - cast: Thraben Inspector
  - resolve: all
  - expect: {Alice: {hand: {Grizzly Bears: 1, Lightning Bolt: 1}, graveyard: {Hill Giant: 1, Wastes: 2}, battlefield: {Clue: 1}}}
---
title: Scrying and surveilling each trigger (701.22d, 701.25d)
players:
  Alice: {battlefield: ["Matoya, Archon Elder"], hand: [Opt, Consider], mana: UU}
  Bob: {}
script:
  - cast: Opt
  - resolve: all
  - expect: {Alice: {hand: 3}}
  - cast: Consider
  - resolve: all
  - expect: {Alice: {hand: 4}}
---
title: Scrying or surveilling 0 triggers nothing, but doing so with no library does
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Scry X, where X is the number of creatures you control.
      {0}: Surveil X, where X is the number of creatures you control.
      {0}: Create a 1/1 white Soldier creature token.
      Whenever you scry, you gain 1 life.
      Whenever you surveil, you gain 10 life.
players:
  Alice: {battlefield: [Workbench], filler: none}
  Bob: {}
script:
  - {activate: Workbench, ability: 1}
  - resolve: all
  - {activate: Workbench, ability: 2}
  - resolve: all
  - expect: {Alice: {life: 20}}
  - {activate: Workbench, ability: 3}
  - resolve: all
  - {activate: Workbench, ability: 1}
  - resolve: all
  - {activate: Workbench, ability: 2}
  - resolve: all
  - expect: {Alice: {life: 31}}
---
title: A scry sends some cards under and reorders the rest
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Scry 3, then draw three cards.
players:
  Alice: {battlefield: [Workbench], library: [Shock, Opt, Forest]}
  Bob: {}
script:
  - {activate: Workbench}
  - resolve: all
  - choose: [Shock]
  - choose: {order: [Opt, Forest]}
  - expect: {Alice: {hand: {Opt: 1, Forest: 1, Wastes: 1}}}
---
title: Players who scry together each decide on their own cards
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Each player scries 1. Each player draws a card.
players:
  Alice: {battlefield: [Workbench], library: [Shock]}
  Bob: {library: [Opt]}
script:
  - {activate: Workbench}
  - resolve: all
  - choose: []
  - {choose: [Opt], by: Bob}
  - expect: {Alice: {hand: {Shock: 1}}, Bob: {hand: {Wastes: 1}}}
