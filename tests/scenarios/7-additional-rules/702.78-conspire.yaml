title: Conspiring takes two creatures of the spell's color
players:
  Alice: {battlefield: [2 Hill Giant, Grizzly Bears, 6 Wastes, 2 Mountain], hand: [2 Burn Trail]}
  Bob: {}
script:
  - {cast: Burn Trail, targets: [Bob], with: conspire}
  - resolve: all
  - {cast: Burn Trail, targets: [Bob], with: conspire, refused: true}
  - expect: {Bob: {life: 14}, Grizzly Bears: {tapped: false}}
