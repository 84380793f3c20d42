title: The Aura's controller sacrifices it and draws when the creature's controller pays
players:
  Alice: {battlefield: [7 Forest, Grizzly Bears]}
  Bob: {battlefield: [{card: Hold for Ransom, attached_to: Grizzly Bears}]}
script:
  - activate: Grizzly Bears
  - resolve: all
  - expect: {Bob: {hand: 1, graveyard: {Hold for Ransom: 1}}, Alice: {hand: 0}}
