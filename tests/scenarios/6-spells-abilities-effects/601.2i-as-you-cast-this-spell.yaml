title: A Dragon that is sacrificed for the mana is not controlled as the spell is cast
players:
  Alice: {battlefield: [Shivan Dragon, Phyrexian Altar], mana: U, hand: ["Silumgar's Scorn"]}
  Bob: {mana: RR, hand: [Lightning Bolt]}
script:
  - {cast: Lightning Bolt, by: Bob, targets: [Alice]}
  - {cast: "Silumgar's Scorn", targets: [Lightning Bolt], activating: [Phyrexian Altar]}
  - choose: blue
  - {choose: yes, by: Bob}
  - resolve: all
  - expect: {Alice: {life: 17}}
