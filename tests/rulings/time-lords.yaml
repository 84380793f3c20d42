title: Time Lord is one creature type, and neither of its words is any
rulings: [lxodf4, gbiccj, 5bmtmp]
type: Time Lord
script:
  - do: Choose a creature type. Exile all creatures of the chosen type.
  - {choose: Time, refused: true}
  - {choose: Lord, refused: true}
  - choose: Time Lord
  - expect: {$card: {zone: exile}}
