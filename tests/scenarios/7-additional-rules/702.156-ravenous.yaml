title: A ravenous creature draws from five up
players:
  Alice: {battlefield: [9 Wastes, 2 Island, 2 Mountain], hand: [2 Zoanthrope]}
  Bob: {}
script:
  - {cast: Zoanthrope, x: 4}
  - choose: Bob
  - resolve: all
  - expect: {Alice: {hand: 1}}
  - {cast: Zoanthrope, x: 5}
  - choose: Bob
  - resolve: all
  - expect: {Alice: {hand: 1}, Bob: {life: 11}}
