title: Blazing Torch is itself sacrificed, and is the source of the damage
players:
  Alice: {battlefield: [Vampire Nighthawk, {card: Blazing Torch, attached_to: Vampire Nighthawk}]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {activate: Vampire Nighthawk, targets: [Hill Giant]}
  - resolve: all
  - expect: {Alice: {life: 20, graveyard: {Blazing Torch: 1}}, Hill Giant: {damage: 2}}
---
title: A Blazing Torch that another player controls can't be sacrificed
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [{card: Blazing Torch, attached_to: Grizzly Bears}]}
script:
  - {activate: Grizzly Bears, targets: [Bob], refused: true}
---
title: Of two Leonin Bolas on a creature, only the one whose ability is used comes off
players:
  Alice:
    battlefield:
      - Grizzly Bears
      - Hill Giant
      - {card: Leonin Bola, as: Elsewhere, attached_to: Hill Giant}
      - {card: Leonin Bola, as: Older, attached_to: Grizzly Bears}
      - {card: Leonin Bola, as: Newer, attached_to: Grizzly Bears}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {activate: Grizzly Bears, targets: [Craw Wurm]}
  - choose: Newer
  - resolve: all
  - expect: {Older: {attached_to: Grizzly Bears}, Elsewhere: {attached_to: Hill Giant}, Craw Wurm: {tapped: true}, cites: ["701.3d"]}
---
title: Each Spare Dagger's trigger sacrifices that Dagger
players:
  Alice: {battlefield: [Grizzly Bears, {card: Spare Dagger, count: 2, attached_to: Grizzly Bears}]}
  Bob: {}
script:
  - attack: [Grizzly Bears]
  - resolve: all
  - choose: Bob
  - choose: Bob
  - expect: {Alice: {graveyard: {Spare Dagger: 2}}, Bob: {life: 18}}
---
title: A borrowed ability is still about the Equipment that granted it
players:
  Alice: {battlefield: ["Marvin, Murderous Mimic", Grizzly Bears, {card: Blazing Torch, attached_to: Grizzly Bears}]}
  Bob: {}
script:
  - {activate: "Marvin, Murderous Mimic", targets: [Bob]}
  - resolve: all
  - expect: {Alice: {graveyard: {Blazing Torch: 1}}, Bob: {life: 18}, Grizzly Bears: {tapped: false}}
---
title: Animal Friend counts another Animal Friend, and not itself
players:
  Alice: {battlefield: [Grizzly Bears, {card: Animal Friend, count: 2, attached_to: Grizzly Bears}]}
  Bob: {}
script:
  - attack: [Grizzly Bears]
  - resolve: all
  - expect: {Squirrel: {pt: 2/2}, Alice: {battlefield: 5}}
