title: "401.4 The owner orders Slivers that go on top together"
players:
  Alice: {battlefield: [Pulmonic Sliver, Metallic Sliver], hand: [Wrath of God, Reach Through Mists], mana: WWWWU}
  Bob: {}
script:
  - {cast: Wrath of God}
  - {choose: [Metallic Sliver, Pulmonic Sliver]}
  - resolve: all
  - {expect: {Pulmonic Sliver: {zone: library, seen_by: [Alice]}}}
  - {cast: Reach Through Mists}
  - resolve: all
  - {expect: {Alice: {hand: {Pulmonic Sliver: 1}}}}
