title: What follows "Solved" works only once the Case is solved
cards:
  - {name: Open Case, cost: "{0}", type: Enchantment — Case,
     text: "To solve — You control a Forest.\nSolved — Creatures you control get +1/+1.\nSolved — Whenever you cast a spell, you gain 1 life.\nSolved — {0}: You gain 5 life."}
  - {name: Quick Draw, cost: "{0}", type: Instant, text: "Draw a card."}
players:
  Alice: {battlefield: [Open Case, Forest, Grizzly Bears], hand: [2 Quick Draw]}
  Bob: {}
script:
  - {activate: Open Case, refused: true}
  - cast: Quick Draw
  - resolve: all
  - expect: {Grizzly Bears: {pt: 2/2}, Alice: {life: 20}}
  - go_to: {turn: 2, step: upkeep}
  - activate: Open Case
  - cast: Quick Draw
  - resolve: all
  - expect: {Grizzly Bears: {pt: 3/3}, Alice: {life: 26}}
