title: 701.42c (1) A token can't meld, so both halves stay exiled
cards:
  - name: Trapdoor
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Destroy target permanent.
      {0}: Exile target permanent.
      {0}: Return target permanent to its owner's hand.
players:
  Alice:
    battlefield: [Midnight Scavengers, {card: Graf Rats, as: card}, Trapdoor]
    hand: [Cackling Counterpart]
    mana: UUU
  Bob: {}
script:
  - {cast: Cackling Counterpart, targets: [card]}
  - resolve: all
  - {activate: Trapdoor, targets: [card]}
  - resolve: all
  - go_to: begin_combat
  - resolve: all
  - expect: {Alice: {battlefield: 1, exile: {Midnight Scavengers: 1, Graf Rats: 0}}}
