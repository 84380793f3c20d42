title: A token is created as its effect says, and enters as continuous effects make it
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Investigate.
  - name: Tally
    cost: "{1}"
    type: Enchantment
    text: |-
      If one or more creature tokens would be created under your control, twice that many of those tokens are created instead.
      Clues you control are 2/2 creatures in addition to their other types.
players:
  Alice: {battlefield: [Workbench, Mycosynth Lattice, Tally]}
  Bob: {battlefield: [Blind Obedience]}
script:
  - {activate: Workbench}
  - resolve: all
  - expect: {Alice: {battlefield: {Clue: 1}}, Clue: {tapped: true}}
