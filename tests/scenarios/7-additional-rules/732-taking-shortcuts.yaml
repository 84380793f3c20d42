title: 732.5 (1) Nobody has to use an ability that would break a mandatory loop
cards:
  - name: Restless Gear
    cost: "{1}"
    type: Artifact
    text: Whenever you control an artifact, untap this artifact.
players:
  Alice: {hand: [Restless Gear], mana: C}
  Bob: {battlefield: [Seal of Cleansing]}
script:
  - cast: Restless Gear
  - resolve: all
  - expect: {winner: draw, Bob: {battlefield: {Seal of Cleansing: 1}}, cites: ["104.4b"]}
