title: An Aura spell needs a target that it can enchant, and enters on it
players:
  Alice: {battlefield: [Forest, Memnite], hand: [Holy Strength], mana: W}
  Bob: {battlefield: [Gladecover Scout]}
script:
  - {cast: Holy Strength, targets: [Forest], refused: true}
  - {cast: Holy Strength, targets: [Gladecover Scout], refused: true}
  - {cast: Holy Strength, targets: [Memnite]}
  - resolve: all
  - expect: {Holy Strength: {attached_to: Memnite}, Memnite: {pt: 2/3}}
---
title: An Aura that becomes a creature goes to the graveyard
cards:
  - {name: Arm, cost: "{0}", type: Instant, text: "Target permanent becomes a 2/9 creature in addition to its other types until end of turn."}
players:
  Alice: {battlefield: [Memnite, {card: Holy Strength, attached_to: Memnite}], hand: [Arm]}
  Bob: {}
script:
  - {cast: Arm, targets: [Holy Strength]}
  - resolve: all
  - expect: {Alice: {graveyard: {Holy Strength: 1}}}
---
title: An Aura can't be moved onto itself
cards:
  - {name: Fasten Any, cost: "{0}", type: Instant, text: "Attach target Aura to target permanent."}
players:
  Alice: {battlefield: [Memnite, {card: Indestructibility, attached_to: Memnite}], hand: [Fasten Any]}
  Bob: {}
script:
  - {cast: Fasten Any, targets: [Indestructibility, Indestructibility]}
  - resolve: all
  - expect: {Indestructibility: {attached_to: Memnite}}
---
title: An Aura's ability stays its controller's when the creature is taken
cards:
  - {name: Steal, cost: "{0}", type: Instant, text: "Gain control of target permanent until end of turn."}
players:
  Alice: {battlefield: [Memnite, {card: Firebreathing, attached_to: Memnite}, Mountain]}
  Bob: {battlefield: [Mountain], hand: [Steal]}
script:
  - {cast: Steal, targets: [Memnite], by: Bob}
  - resolve: all
  - {activate: Firebreathing, by: Bob, refused: true}
  - activate: Firebreathing
  - resolve: all
  - expect: {Memnite: {pt: 2/1, controller: Bob}}
---
title: An Aura does not move to what it can't enchant
cards:
  - {name: Fasten, cost: "{0}", type: Instant, text: "Attach target permanent to another target permanent."}
players:
  Alice: {battlefield: [Memnite, Forest, Black Knight, {card: Holy Strength, attached_to: Memnite}], hand: [2 Fasten]}
  Bob: {}
script:
  - {cast: Fasten, targets: [Holy Strength, Forest]}
  - {cast: Fasten, targets: [Holy Strength, Black Knight]}
  - resolve: all
  - expect: {Holy Strength: {attached_to: Memnite}}
---
title: An Aura that is turned face up is attached by what it is face up
players:
  Alice: {battlefield: [{card: Gift of Doom, face_down: true}, Memnite, Grizzly Bears, White Knight]}
  Bob: {}
script:
  - special: Gift of Doom
  - choose: Memnite
  - {choose: White Knight, refused: true}
  - choose: Grizzly Bears
  - expect: {Grizzly Bears: {has: deathtouch}}
