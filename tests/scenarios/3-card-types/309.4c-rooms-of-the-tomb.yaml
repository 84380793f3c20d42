title: 309.4c The three permanents that the Oubliette takes go at once
players:
  Alice: {battlefield: [Disciple of the Vault, Sol Ring, 6 Wastes, 2 Plains], hand: [2 Veteran Dungeoneer]}
  Bob: {}
script:
  - cast: Veteran Dungeoneer
  - choose: Tomb of Annihilation
  - resolve: all
  - cast: Veteran Dungeoneer
  - choose: Oubliette
  - choose: Disciple of the Vault
  - resolve: all
  - expect: {Alice: {graveyard: 3}, Bob: {life: 18}}
