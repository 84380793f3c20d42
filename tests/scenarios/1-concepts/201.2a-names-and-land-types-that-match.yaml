---
title: Promising Stairs counts the name of each unlocked door, two to a Room
start: upkeep
players:
  Alice:
    battlefield:
      - Central Elevator // Promising Stairs
      - Bottomless Pool // Locker Room
      - Glassworks // Shattered Yard
      - Grand Entryway // Elegant Rotunda
  Bob: {}
script:
  - resolve: all
  - expect: {winner: Alice}
