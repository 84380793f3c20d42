title: A surveil buries some cards and keeps the rest on top
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Surveil 3, then draw a card.
players:
  Alice: {battlefield: [Workbench], library: [Shock, Opt, Forest]}
  Bob: {}
script:
  - {activate: Workbench}
  - resolve: all
  - choose: [Shock, Forest]
  - expect: {Alice: {graveyard: 2, hand: {Opt: 1}}}
