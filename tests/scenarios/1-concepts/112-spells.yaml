title: 112.4 (1) A creature spell that was made white enters white, until the effect ends
cards:
  - name: Bleach
    cost: "{0}"
    type: Instant
    text: Target creature spell becomes white until end of turn.
players:
  Alice: {hand: [Walking Corpse, Bleach], mana: BB}
  Bob: {}
script:
  - cast: Walking Corpse
  - {cast: Bleach, targets: [Walking Corpse]}
  - resolve: all
  - expect: {Walking Corpse: {colors: W}}
  - go_to: {turn: 2, step: upkeep}
  - expect: {Walking Corpse: {colors: B}}
