title: Under Blood Sun a land enters untapped and doesn't trigger, but still makes mana
players:
  Alice: {battlefield: [Blood Sun, Evolving Wilds], hand: [Blossoming Sands]}
  Bob: {}
script:
  - play: Blossoming Sands
  - {activate: Evolving Wilds, refused: true}
  - expect: {stack: 0, Blossoming Sands: {tapped: false, could_produce: GW}}
