title: Only an instant is cast outside one's own main phase, or onto a stack
cards:
  - {name: Sage, cost: "{0}", type: Planeswalker — Jace, loyalty: 5, text: "+1: You gain 1 life."}
  - {name: Ponder Long, cost: "{0}", type: Sorcery, text: "You gain 1 life."}
  - {name: Sip, cost: "{0}", type: Instant, text: "You gain 1 life."}
  - {name: Field Fort, cost: "{0}", type: Battle, defense: 2}
players:
  Alice: {hand: [Sol Ring, Memnite, Bitterblossom, Sage, Ponder Long, Field Fort, Tarfire], battlefield: [2 Swamp, 2 Mountain]}
  Bob: {hand: [Ornithopter, Sip]}
script:
  - {cast: Ornithopter, by: Bob, refused: true}
  - {cast: Sip, by: Bob}
  - {cast: Sol Ring, refused: true}
  - {cast: Memnite, refused: true}
  - {cast: Bitterblossom, refused: true}
  - {cast: Sage, refused: true}
  - {cast: Ponder Long, refused: true}
  - {cast: Field Fort, refused: true}
  - {cast: Tarfire, targets: [Bob], dry_run: true}
  - go_to: begin_combat
  - {cast: Sol Ring, refused: true}
  - {cast: Memnite, refused: true}
  - {cast: Bitterblossom, refused: true}
  - {cast: Sage, refused: true}
  - {cast: Ponder Long, refused: true}
  - {cast: Field Fort, refused: true}
  - {cast: Tarfire, targets: [Bob], dry_run: true}
  - go_to: main2
  - {cast: Sol Ring, dry_run: true}
  - {cast: Memnite, dry_run: true}
  - {cast: Bitterblossom, dry_run: true}
  - {cast: Sage, dry_run: true}
  - {cast: Ponder Long, dry_run: true}
  - {cast: Field Fort, dry_run: true}
---
title: A permanent spell enters for its controller, and any other goes to its owner's graveyard
cards:
  - {name: Sage, cost: "{0}", type: Planeswalker — Jace, loyalty: 5, text: "+1: You gain 1 life."}
  - {name: Ponder Long, cost: "{0}", type: Sorcery, text: "You gain 1 life."}
  - {name: Sip, cost: "{0}", type: Instant, text: "You gain 1 life."}
  - {name: Field Fort, cost: "{0}", type: Battle, defense: 2}
  - {name: Plunder, cost: "{0}", type: Sorcery, text: "Exile the top seven cards of target player's library. You may cast those cards this turn."}
  - {name: Plain Charm, cost: "{0}", type: Enchantment}
players:
  Alice: {hand: [Plunder]}
  Bob: {library: [Mox Opal, Memnite, Plain Charm, Sage, Field Fort, Sip, Ponder Long]}
script:
  - {cast: Plunder, targets: [Bob]}
  - resolve: all
  - cast: Mox Opal
  - resolve: all
  - cast: Memnite
  - resolve: all
  - cast: Plain Charm
  - resolve: all
  - cast: Sage
  - resolve: all
  - cast: Field Fort
  - resolve: all
  - cast: Ponder Long
  - cast: Sip
  - resolve: all
  - expect: {Alice: {battlefield: 5, life: 22}, Bob: {battlefield: 0, graveyard: 2}}
---
title: A land that is also a creature or an artifact is played, and never cast
players:
  Alice: {battlefield: [Omniscience], hand: [Dryad Arbor, Seat of the Synod]}
  Bob: {}
script:
  - {cast: Dryad Arbor, refused: true}
  - {cast: Seat of the Synod, refused: true}
  - play: Dryad Arbor
  - expect: {stack: 0}
  - {play: Seat of the Synod, refused: "305.2"}
---
title: An artifact creature token is hit as either type
players:
  Alice: {hand: [Shatter, Murder], mana: RRBBB}
  Bob: {battlefield: [{token: 1/1 colorless Servo artifact creature}]}
script:
  - {cast: Shatter, targets: [Servo], dry_run: true}
  - {cast: Murder, targets: [Servo]}
  - resolve: all
  - expect: {Bob: {battlefield: 0}}
---
title: What is done as an instant or a sorcery needs no leave to cast one
players:
  Alice: {battlefield: [Lion's Eye Diamond, Bonesplitter, Memnite, Wastes]}
  Bob: {hand: [Silence], mana: W}
script:
  - {cast: Silence, by: Bob}
  - {activate: Bonesplitter, targets: [Memnite], refused: true}
  - resolve: all
  - {activate: Bonesplitter, targets: [Memnite]}
  - activate: Lion's Eye Diamond
  - resolve: all
  - expect: {Memnite: {pt: 3/1}, Alice: {graveyard: 1}}
---
title: A kindred card has a creature type, and is no creature
cards:
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target permanent."}
players:
  Alice: {battlefield: [Bitterblossom, Scion of Oona], hand: [Slay, Tarfire]}
  Bob: {}
script:
  - {cast: Slay, targets: [Bitterblossom], refused: true}
  - expect: {Bitterblossom: {is: [Faerie], is_not: [creature]}}
---
title: An artifact may have a color, and what has none need not be an artifact
players:
  Alice: {battlefield: [Esper Sentinel, Endless One, Forest]}
  Bob: {}
script:
  - expect: {Esper Sentinel: {colors: W, is: artifact}, Forest: {colors: "", is_not: artifact}}
