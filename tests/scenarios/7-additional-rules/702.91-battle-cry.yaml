title: Battle cry helps the others, and mentor checks its target again
players:
  Alice:
    battlefield: [Accorder Paladin, Hammer Dropper, Grizzly Bears, Forest]
    hand: [Giant Growth]
  Bob: {}
script:
  - attack: [Accorder Paladin, Hammer Dropper, Grizzly Bears]
  - choose: Grizzly Bears
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Accorder Paladin: {pt: 3/1}, Hammer Dropper: {pt: 6/2}, Grizzly Bears: {pt: 6/5, counters: {+1/+1: 0}}}
