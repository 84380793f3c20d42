title: 202.2a (1) Colors come from the colored symbols in the mana cost
cards:
  - name: Pale Idol
    cost: "{2}{W}"
    type: Artifact
  - name: Plain Idol
    cost: "{2}"
    type: Artifact
  - name: Dusk Idol
    cost: "{2}{W}{B}"
    type: Artifact
players:
  Alice: {battlefield: [Pale Idol, Plain Idol, Dusk Idol]}
  Bob: {}
script:
  - expect: {Pale Idol: {colors: W}, Plain Idol: {colors: ""}, Dusk Idol: {colors: WB}}
