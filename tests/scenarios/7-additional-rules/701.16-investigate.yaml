title: Investigating twice makes two Clues that draw
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Investigate twice.
players:
  Alice: {battlefield: [Workbench], mana: CC}
  Bob: {}
script:
  - {activate: Workbench}
  - resolve: all
  - activate: Clue
  - resolve: all
  - expect: {Alice: {hand: 1, battlefield: {Clue: 1}}}
