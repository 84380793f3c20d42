title: Exploring takes a land, or else grows, with an empty library too
players:
  Alice:
    battlefield: [3 Forest]
    hand: [{card: Cenote Scout, as: one}, {card: Cenote Scout, as: two}, {card: Cenote Scout, as: three}]
    library: [Forest, Grizzly Bears]
    filler: none
  Bob: {}
script:
  - cast: Cenote Scout
  - resolve: all
  - cast: Cenote Scout
  - choose: yes
  - resolve: all
  - cast: Cenote Scout
  - resolve: all
  - expect: {one: {counters: {+1/+1: 0}}, two: {counters: {+1/+1: 1}}, three: {counters: {+1/+1: 1}}, Alice: {hand: {Forest: 1}, graveyard: {Grizzly Bears: 1}}}
