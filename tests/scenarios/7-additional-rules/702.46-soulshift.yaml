title: Soulshift returns a small enough Spirit
players:
  Alice:
    battlefield: [Nightsoil Kami, Wastes, 2 Swamp]
    hand: [Murder]
    graveyard: [Lantern Kami, Grizzly Bears]
  Bob: {}
script:
  - {cast: Murder, targets: [Nightsoil Kami]}
  - {choose: Nightsoil Kami, refused: true}
  - resolve: all
  - expect: {Alice: {hand: {Lantern Kami: 1}}}
