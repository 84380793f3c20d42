title: A fused spell has both halves' colors and costs, and does the left first
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Give // Take], mana: GGGUUU}
  Bob: {}
script:
  - {cast: Give // Take, targets: [Grizzly Bears, Grizzly Bears], with: fuse}
  - expect: {Alice: {mana: ""}, Give // Take: {zone: stack, colors: GU, mana_value: 6}}
  - resolve: all
  - expect: {Alice: {hand: 3}, Grizzly Bears: {pt: 2/2}}
