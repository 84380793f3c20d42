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
