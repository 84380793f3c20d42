title: Each copy blocks its original, even one that can't be blocked, and is exiled after combat
players:
  Alice: {battlefield: [Phantom Warrior, Wall of Air, Giant Spider]}
  Bob: {battlefield: [6 Island], hand: [Mirror Match]}
script:
  - attack: [Phantom Warrior, Giant Spider]
  - go_to: blockers
  - {cast: Mirror Match, by: Bob}
  - resolve: all
  - expect: {Bob: {battlefield: {Phantom Warrior: 1, Giant Spider: 1, Wall of Air: 0}}}
  - go_to: end
  - expect: {Bob: {life: 20, battlefield: {Giant Spider: 0}}, Alice: {graveyard: {Phantom Warrior: 1}}}
---
title: Sea Troll was blocked by a creature that entered blocking it
cards:
  - {name: Bluewall, cost: "{0}", type: Instant, text: "Create a 0/1 blue Bird creature token that's blocking target creature attacking you."}
players:
  Alice: {battlefield: [Sea Troll, Island]}
  Bob: {hand: [Bluewall]}
script:
  - attack: [Sea Troll]
  - go_to: blockers
  - {activate: Sea Troll, refused: true}
  - {cast: Bluewall, by: Bob, targets: [Sea Troll]}
  - resolve: all
  - {activate: Sea Troll}
