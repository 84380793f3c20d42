title: Impact Resonance divides the greatest damage dealt this turn, not the total or the latest
players:
  Alice: {hand: [Lightning Bolt, Shock, Impact Resonance], mana: RRRR}
  Bob: {battlefield: [Wall of Stone]}
script:
  - {cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - {cast: Impact Resonance, targets: [Wall of Stone]}
  - resolve: all
  - expect: {Wall of Stone: {damage: 3}}
