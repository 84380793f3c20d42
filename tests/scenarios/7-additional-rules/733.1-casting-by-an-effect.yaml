title: A cascaded Fireball whose second target can't be paid for is not cast
players:
  Alice: {hand: [Bloodbraid Elf], library: [Fireball], mana: RRGG}
  Bob: {}
script:
  - cast: Bloodbraid Elf
  - resolve: all
  - choose: [Alice, Bob]
  - expect: {Alice: {graveyard: 0, library: {Fireball: 1}}, events: {cast: 1}, cites: ["733.1"]}
