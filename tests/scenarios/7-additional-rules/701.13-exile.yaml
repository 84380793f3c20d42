title: A card is exiled from a library, a hand, a graveyard or the stack alike
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Exile target spell. Exile the top card of your library. Exile a card from your hand. Exile all cards from your graveyard.
players:
  Alice: {battlefield: [Workbench], hand: [Opt, Forest], graveyard: [Shock], mana: U}
  Bob: {}
script:
  - cast: Opt
  - {activate: Workbench, targets: [Opt]}
  - resolve: all
  - expect: {Alice: {exile: 4, hand: 0, graveyard: 0}}
