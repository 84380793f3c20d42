title: With no draft, nothing has been noted or removed
players:
  Alice: {hand: [Smuggler Captain, Cogwork Grinder], mana: BBBBBBBBBB, battlefield: [Paliano Vanguard, Noble Banneret, Animus of Predation, Cogwork Librarian], library: [Smuggler Captain]}
  Bob: {}
script:
  - cast: Smuggler Captain
  - resolve: all
  - cast: Cogwork Grinder
  - resolve: all
  - expect: {Alice: {hand: 0, graveyard: {Cogwork Grinder: 1}}, Noble Banneret: {pt: 3/3}, Animus of Predation: {lacks: [flying]}}
