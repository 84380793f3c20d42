title: Surge needs an earlier spell, and spectacle an opponent's lost life
players:
  Alice:
    battlefield: [4 Wastes, 2 Island, 2 Mountain]
    hand: [Jwar Isle Avenger, Spikewheel Acrobat, Opt, Shock]
  Bob: {}
script:
  - {cast: Jwar Isle Avenger, with: surge, refused: true}
  - cast: Opt
  - resolve: all
  - {cast: Spikewheel Acrobat, with: spectacle, refused: true}
  - {cast: Jwar Isle Avenger, with: surge}
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - {cast: Spikewheel Acrobat, with: spectacle}
  - resolve: all
  - expect: {Alice: {battlefield: {Jwar Isle Avenger: 1, Spikewheel Acrobat: 1}}}
