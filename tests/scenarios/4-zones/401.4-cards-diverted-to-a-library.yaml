title: "401.4 The owner orders Slivers that go on top together"
players:
  Alice: {battlefield: [Pulmonic Sliver, Metallic Sliver], hand: [Wrath of God, Reach Through Mists], mana: WWWWU}
  Bob: {}
script:
  - {cast: Wrath of God}
  - {choose: {order: [Pulmonic Sliver]}}  # each one's own replacement effect takes an answer
  - {choose: {order: [Metallic Sliver]}}
  - {choose: {order: [Metallic Sliver, Pulmonic Sliver]}}
  - resolve: all
  - {expect: {Pulmonic Sliver: {zone: library, seen_by: [Alice]}}}
  - {cast: Reach Through Mists}
  - resolve: all
  - {expect: {Alice: {hand: {Pulmonic Sliver: 1}}}}
