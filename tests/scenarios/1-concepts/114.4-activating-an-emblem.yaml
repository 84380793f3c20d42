title: Only its owner activates an emblem's ability, after its planeswalker has gone
players:
  Alice:
    battlefield: [{card: Ob Nixilis of the Black Oath, counters: {loyalty: 8}}, 2 Swamp, Hill Giant]
  Bob: {battlefield: [2 Swamp, Grizzly Bears]}
script:
  - {activate: Ob Nixilis of the Black Oath, ability: 3}
  - resolve: all
  - {activate: emblem, by: Bob, refused: true}
  - activate: emblem
  - resolve: all
  - expect: {Alice: {life: 23, hand: 3, graveyard: 2}}
