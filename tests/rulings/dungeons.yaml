title: Venturing with no dungeon begins the chosen one, whose first room triggers at once
rulings: [5hn56s, hqzmud, wireza, ijefed, pe7xzf]
ability: [venture into the dungeon, 'not \bif\b|"']
given: [use, uncover]
script:
  - resolve: 1
  - choose: {option: Tomb of Annihilation}
  - on_stack: {Trapped Entry: 1}
---
title: Venturing goes on in the same dungeon and only forward, even with a room's ability waiting
rulings: [mmosnf, mmjv6k, pe7xzf, ipk5ju]
ability: [venture into the dungeon, 'not \bif\b|"']
given:
  - do: Venture into the dungeon. Venture into the dungeon.
  - choose: {option: Tomb of Annihilation}
  - choose: {option: Veils of Fear}
  - use
  - uncover
script: [{resolve: 1}, {on_stack: {Sandfall Cell: 1, Oubliette: 0}}]
---
title: From the last room, venturing completes the dungeon and begins one, which may be the same
rulings: [mmjv6k, ijefed]
ability: [venture into the dungeon, 'not \bif\b|"']
given:
  - do: Venture into the dungeon. Venture into the dungeon. Venture into the dungeon.
  - choose: {option: Tomb of Annihilation}
  - choose: {option: Oubliette}
  - use
  - uncover
script:
  - resolve: 1
  - choose: {option: Tomb of Annihilation}
  - on_stack: {Trapped Entry: 2}
---
title: A dungeon leaves the game once its last room's ability has resolved
rulings: [lhzcl2, h4pkq3]
ability: [venture into the dungeon, 'not \bif\b|"']
given:
  - do: Venture into the dungeon. Venture into the dungeon. Venture into the dungeon.
  - choose: {option: Lost Mine}
  - resolve
  - use
  - uncover
script:
  - resolve: 1
  - {do: "If you've completed a dungeon, you get an experience counter."}
  - change: {Alice: {experience: 0}}
  - resolve
  - {do: "If you've completed a dungeon, you get an experience counter."}
  - change: {Alice: {experience: 1}}
