title: Conniving grows only for a nonland, and still loots when the creature has gone
players:
  Alice: {battlefield: [Hypnotic Grifter, 9 Wastes, Mountain], hand: [Grizzly Bears, Shock]}
  Bob: {}
script:
  - activate: Hypnotic Grifter
  - choose: Wastes
  - resolve: all
  - activate: Hypnotic Grifter
  - choose: Grizzly Bears
  - resolve: all
  - expect: {Hypnotic Grifter: {counters: {+1/+1: 1}}}
  - activate: Hypnotic Grifter
  - {cast: Shock, targets: [Hypnotic Grifter]}
  - resolve: all
  - expect: {Alice: {library: 37}}
