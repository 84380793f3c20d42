title: A clash is won only by a higher mana value
players:
  Alice:
    battlefield: [2 Wastes, 2 Island]
    hand: [Research the Deep]
    library: [Forest, Grizzly Bears, Craw Wurm]
  Bob: {library: [Lightning Bolt, Craw Wurm]}
script:
  - cast: Research the Deep
  - choose: no
  - {choose: no, by: Bob}
  - resolve: all
  - expect: {Alice: {hand: {Research the Deep: 1}}}
