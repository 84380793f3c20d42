title: Scavenge and reinforce give counters from a graveyard and a hand
players:
  Alice:
    battlefield: [Grizzly Bears, 6 Wastes, Plains, Forest]
    hand: [Mosquito Guard]
    graveyard: [Drudge Beetle]
  Bob: {}
script:
  - {activate: Drudge Beetle, targets: [Grizzly Bears]}
  - {activate: Mosquito Guard, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {counters: {+1/+1: 3}}, Alice: {exile: 1, graveyard: 1}}
