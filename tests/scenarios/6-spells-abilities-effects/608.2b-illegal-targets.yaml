title: 608.2b (1) A spell whose only target is gone does nothing at all
players:
  Alice: {hand: [Sorin's Thirst], mana: BB}
  Bob: {battlefield: [Runeclaw Bear], hand: [Unsummon], mana: U}
script:
  - {cast: Sorin's Thirst, targets: [Runeclaw Bear]}
  - {cast: Unsummon, targets: [Runeclaw Bear], by: Bob}
  - resolve: all
  - expect: {Alice: {life: 20}, cites: ["608.2b"]}
---
title: 608.2b (2) An object that fails as one target is still hit as the other
cards:
  - name: Bark Salve
    cost: "{0}"
    type: Instant
    text: Regenerate target land.
  - name: Dye Vat
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Target creature becomes white until end of turn.
      {0}: Target creature becomes black until end of turn.
      {0}: Target creature becomes red until end of turn.
      {0}: Target creature becomes green until end of turn.
players:
  Alice: {hand: [Plague Spores], mana: BBBRRR}
  Bob: {battlefield: [{card: Dryad Arbor, as: arbor}, Dye Vat], hand: [Bark Salve]}
script:
  - {cast: Plague Spores, targets: [arbor, arbor]}
  - {activate: Dye Vat, targets: [arbor], by: Bob, ability: 2}
  - {cast: Bark Salve, targets: [arbor], by: Bob}
  - resolve: all
  - expect: {Bob: {graveyard: {arbor: 1}}}
---
title: A spell whose only target is gone does nothing
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Blink, cost: "{0}", type: Instant, text: "Exile target creature, then return it to the battlefield under its owner's control."}
  - {name: Sap, cost: "{0}", type: Instant, text: Tap target creature. You gain 4 life.}
players:
  Alice: {battlefield: [Cub], hand: [Sap, Blink]}
  Bob: {}
script:
  - {cast: Sap, targets: [Cub]}
  - {cast: Blink, targets: [Cub]}
  - resolve: all
  - expect: {Alice: {life: 20}, Cub: {tapped: false}}
---
title: An illegal target is left alone while the rest happens
cards:
  - {name: Mite, cost: "{0}", type: Creature — Insect, pt: 1/1}
  - {name: Twin, cost: "{0}", type: Instant, text: Twin deals 1 damage to target creature and 3 damage to target player.}
  - {name: Veil, cost: "{0}", type: Instant, text: Target creature gains hexproof until end of turn.}
players:
  Alice: {hand: [Twin]}
  Bob: {battlefield: [Mite], hand: [Veil]}
script:
  - {cast: Twin, targets: [Mite, Bob]}
  - {cast: Veil, targets: [Mite], by: Bob}
  - resolve: all
  - expect: {Bob: {life: 17}, Mite: {damage: 0}}
---
title: A target that has left still counts for how the targets must differ
players:
  Alice: {battlefield: [Grizzly Bears, 2 Island], hand: [Run Away Together]}
  Bob: {battlefield: [Hill Giant, 4 Island, Viscera Seer], hand: [Ray of Command]}
script:
  - {cast: Run Away Together, targets: [Grizzly Bears, Hill Giant]}
  - {cast: Ray of Command, by: Bob, targets: [Grizzly Bears]}
  - resolve: 1
  - {activate: Viscera Seer, by: Bob}
  - {choose: Hill Giant, by: Bob}
  - resolve: all
  - expect: {Alice: {hand: 0}, Grizzly Bears: {controller: Bob}}
---
title: The target that is left is affected if it still differs from the one that has gone
players:
  Alice: {battlefield: [Grizzly Bears, 2 Island], hand: [Run Away Together]}
  Bob: {battlefield: [Viscera Seer]}
script:
  - {cast: Run Away Together, targets: [Grizzly Bears, Viscera Seer]}
  - {activate: Viscera Seer, by: Bob}
  - resolve: all
  - expect: {Alice: {hand: {Grizzly Bears: 1}}}
---
title: An illegal target does not count as one that you don't control
players:
  Alice: {battlefield: [7 Island, Grizzly Bears], hand: [Modify Memory, Mage's Guile]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: Modify Memory, targets: [Grizzly Bears, Hill Giant]}
  - {cast: Mage's Guile, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {hand: 0}}
