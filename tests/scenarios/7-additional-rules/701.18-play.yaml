title: Leave to play a card covers a land, and putting one onto the battlefield is not playing it
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Put a land card from your hand onto the battlefield.
      {0}: Exile the top card of your library. You may play that card this turn.
players:
  Alice: {battlefield: [Workbench], hand: [Island, Swamp], library: [Forest]}
  Bob: {}
script:
  - {activate: Workbench, ability: 1}
  - resolve: all
  - choose: Island
  - {activate: Workbench, ability: 2}
  - resolve: all
  - play: Forest
  - expect: {stack: 0, Alice: {battlefield: 3}}
  - {play: Swamp, refused: true}
