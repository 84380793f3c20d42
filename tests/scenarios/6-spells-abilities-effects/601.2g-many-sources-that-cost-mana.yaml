title: Ten Signets and ten filter lands give all the mana that they can, and no more
players:
  Alice:
    battlefield: [Azorius Signet, Dimir Signet, Rakdos Signet, Gruul Signet, Selesnya Signet, Orzhov Signet,
      Izzet Signet, Golgari Signet, Boros Signet, Simic Signet, Mystic Gate, Sunken Ruins, Graven Cairns,
      Fire-Lit Thicket, Wooded Bastion, Fetid Heath, Cascade Bluffs, Twilight Mire, Rugged Prairie,
      Flooded Grove, Sol Ring, Mountain]
    hand: [Blaze, Progenitus]
  Bob: {life: 50}
script:
  - {cast: Progenitus, dry_run: true}
  - {cast: Blaze, x: 23, targets: [Bob], refused: true}
  - {cast: Blaze, x: 22, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 28}}
