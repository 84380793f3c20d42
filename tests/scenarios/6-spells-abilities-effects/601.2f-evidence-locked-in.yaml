title: "601.2f A target that is sacrificed for mana still counts toward the evidence"
players:
  Alice: {battlefield: [Blood Pet], hand: [Urgent Necropsy], graveyard: [Shock], mana: GGG}
  Bob: {}
script:
  - {cast: Urgent Necropsy, targets: [Blood Pet], activating: [Blood Pet]}
  - {choose: [], refused: true}
  - {expect: {Alice: {exile: 1}}}
