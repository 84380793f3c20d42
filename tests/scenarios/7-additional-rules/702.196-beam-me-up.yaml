title: Beam me up returns a creature as a cost, and the spell is exiled
cards:
  - {name: Hail, cost: "{U}", type: Instant, text: "You gain 2 life.\nBeam me up {1}"}
  - {name: Anchor, cost: "{U}", type: Enchantment — Aura,
     text: "Enchant creature\nEnchanted creature can't be beamed up."}
players:
  Alice:
    battlefield: [2 Wastes, Grizzly Bears, Hill Giant, {card: Anchor, attached_to: Hill Giant}]
    graveyard: [2 Hail]
  Bob: {}
script:
  - {cast: Hail, with: beam me up}
  - resolve: all
  - expect: {Alice: {life: 22, hand: {Grizzly Bears: 1}, exile: {Hail: 1}}}
  - {cast: Hail, with: beam me up, refused: true}
