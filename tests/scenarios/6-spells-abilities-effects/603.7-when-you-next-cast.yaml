title: Codie digs for less than the mana value of the spell that was cast, and not its own
players:
  Alice:
    battlefield: ["Codie, Vociferous Codex", 4 Wastes]
    hand: [Lightning Strike]
    library: [Lightning Helix, Memnite, Shock]
    filler: none
  Bob: {}
script:
  - activate: Codie, Vociferous Codex
  - {cast: Lightning Strike, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {exile: {Shock: 1}, library: 2}}
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 15}}
