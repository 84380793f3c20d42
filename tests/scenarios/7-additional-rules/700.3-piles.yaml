title: 700.3c (1) Cards in piles are still in the library, and leave from there
cards:
  - name: Dust Ledger
    cost: "{1}"
    type: Artifact
    text: Whenever a card is put into your graveyard from your library, you gain 1 life.
players:
  Alice:
    battlefield: [Dust Ledger]
    hand: [Fact or Fiction]
    library: [Shock, Island, Swamp, Forest, Plains]
    mana: UUUU
  Bob: {}
script:
  - cast: Fact or Fiction
  - resolve: all
  - {choose: [Shock, Island], by: Bob}
  - choose: {option: first}
  - expect: {Alice: {hand: {Shock: 1, Island: 1}, graveyard: 4, life: 23}}
---
title: The owner of the piles picks which one goes
players:
  Alice: {battlefield: [{card: Liliana of the Veil, counters: {loyalty: 6}}]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant, Sol Ring]}
script:
  - {activate: Liliana of the Veil, targets: [Bob], ability: 3}
  - choose: [Grizzly Bears]
  - {choose: {option: first}, by: Bob}
  - resolve: all
  - expect: {Bob: {graveyard: {Grizzly Bears: 1}, battlefield: 2}}
---
title: One pile may be empty, and the other then has every card
players:
  Alice: {hand: [Fact or Fiction], mana: UUUU, library: [Shock, Forest, Island, Swamp, Plains]}
  Bob: {}
script:
  - cast: Fact or Fiction
  - resolve: all
  - {choose: [], by: Bob}
  - choose: {option: second}
  - expect: {Alice: {hand: 5, graveyard: 1}}
