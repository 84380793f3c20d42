title: 110.5c (1) A permanent stays flipped through the things that it copies
players:
  Alice:
    battlefield: [{card: Dimir Doppelganger, as: shifter}, 9 Island, 3 Swamp]
    hand: [8 Wastes]
    graveyard: [Jushi Apprentice, Runeclaw Bear, Akki Lavarunner]
  Bob: {}
script:
  - {activate: shifter, targets: [Jushi Apprentice]}
  - resolve: all
  - {activate: shifter, ability: "{2}{U}", pay: [Island, Island, Island]}
  - resolve: all
  - expect: {Alice: {battlefield: {Tomoya the Revealer: 1}}}
  - activate: shifter
    targets: [Runeclaw Bear]
    ability: "{1}{U}{B}"
    pay: [Island, Island, Swamp]
  - resolve: all
  - expect: {shifter: {pt: 2/2, is: [Bear, flipped]}}
  - {activate: shifter, targets: [Akki Lavarunner], ability: "{1}{U}{B}"}
  - resolve: all
  - expect: {Alice: {battlefield: {"Tok-Tok, Volcano Born": 1}}}
  - {activate: shifter, targets: [Akki Lavarunner], ability: "{1}{U}{B}", refused: "601.2c"}
