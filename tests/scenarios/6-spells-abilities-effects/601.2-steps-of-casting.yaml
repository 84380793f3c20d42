title: 601.1a Leave to play a card covers a land and a spell alike
players:
  Alice: {hand: [Reckless Impulse], library: [Forest, Ornithopter], mana: RR}
  Bob: {}
script:
  - cast: Reckless Impulse
  - resolve: all
  - play: Forest
  - cast: Ornithopter
  - resolve: all
  - expect: {Alice: {battlefield: 2, exile: 0}}
---
title: 601.2 A casting whose cost can't be met leaves no trace, not even on its target
players:
  Alice: {hand: [Bone Splinters], battlefield: [Swamp]}
  Bob: {battlefield: [Phantasmal Bear]}
script:
  - {cast: Bone Splinters, targets: [Phantasmal Bear], refused: true}
  - expect: {stack: 0, Alice: {hand: 1, untapped: 1}, Bob: {battlefield: 1}}
---
title: 601.2a A spell has left the hand by the time that its cost is worked out
cards:
  - {name: Last Word Standing, cost: "{2}", type: Sorcery,
     text: "This spell costs {1} less to cast for each card in your hand.\nYou gain 1 life."}
players:
  Alice: {hand: [Last Word Standing, Forest], mana: CC}
  Bob: {}
script:
  - cast: Last Word Standing
  - expect: {Alice: {mana: C}}
---
title: 601.2b Two alternative costs can't be used together
players:
  Alice: {graveyard: [Cyclonic Rift], hand: [Snapcaster Mage], mana: UUUUUUUUUUUU}
  Bob: {}
script:
  - cast: Snapcaster Mage
  - resolve: all
  - {cast: Cyclonic Rift, with: [flashback, overload], refused: true}
  - {cast: Cyclonic Rift, with: overload, refused: true}
---
title: 601.2c A target that must be chosen is chosen
players:
  Alice: {hand: [Shock, Doom Blade], mana: RBB}
  Bob: {battlefield: [Standard Bearer, Grizzly Bears]}
script:
  - {cast: Shock, targets: [Bob], refused: true}
  - {cast: Doom Blade, targets: [Grizzly Bears], refused: true}
  - {cast: Shock, targets: [Standard Bearer]}
---
title: 601.2d Each target gets at least one of what is divided, and a lost share is not moved
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Slay, cost: "{0}", type: Instant,
     text: "Destroy target permanent."}
players:
  Alice: {hand: [Arc Lightning, Slay], mana: RRR}
  Bob: {battlefield: [Ox]}
script:
  - {cast: Arc Lightning, targets: [Bob, Ox]}
  - {choose: {divide: {Bob: 3, Ox: 0}}, refused: true}
  - choose: {divide: {Bob: 1, Ox: 2}}
  - {cast: Slay, targets: [Ox]}
  - resolve: all
  - expect: {Bob: {life: 19}}
---
title: 601.2e A spell that its own X makes illegal is taken back
players:
  Alice: {hand: [Blaze], mana: RRRR}
  Bob: {battlefield: [Void Winnower]}
script:
  - {cast: Blaze, x: 1, targets: [Bob], refused: true}
  - {cast: Blaze, x: 2, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 18}}
---
title: 601.2i Cast triggers go above the spell, and its caster keeps priority in another's turn
cards:
  - {name: Peek, cost: "{0}", type: Instant,
     text: "Draw a card."}
players:
  Alice: {}
  Bob: {battlefield: [Young Pyromancer], hand: [Peek]}
script:
  - {cast: Peek, by: Bob}
  - expect: {stack: [Young Pyromancer, Peek], priority: Bob}
---
title: 601.3 Casting needs a permission, and a prohibition beats one
cards:
  - {name: Peek, cost: "{0}", type: Instant,
     text: "Draw a card."}
players:
  Alice: {graveyard: [Peek, Think Twice], mana: UUU}
  Bob: {battlefield: [Grafdigger's Cage]}
script:
  - {cast: Peek, refused: true}
  - {cast: Think Twice, with: flashback, refused: true}
---
title: 601.3c A spell has flash only if the further cost is paid
start: upkeep
players:
  Alice: {hand: [Rout], mana: WWWWWWW}
  Bob: {}
script:
  - {cast: Rout, refused: true}
  - {cast: Rout, with: flash}
  - expect: {stack: [Rout], Alice: {mana: ""}}
---
title: 601.6a A spell keeps its flash though paying for it ends the condition
start: upkeep
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Hasty Rite, cost: "{0}", type: Sorcery,
     text: "As an additional cost to cast this spell, sacrifice a creature.\nThis spell has flash as long as you control a creature.\nYou gain 3 life."}
players:
  Alice: {hand: [2 Hasty Rite], battlefield: [Ox]}
  Bob: {}
script:
  - cast: Hasty Rite
  - resolve: all
  - expect: {Alice: {life: 23, battlefield: 0}}
---
title: 601.8 A tax that comes in response does nothing to a spell on the stack
cards:
  - {name: Zap, cost: "{0}", type: Instant,
     text: "Zap deals 2 damage to any target."}
  - {name: Tax Edict, cost: "{0}", type: Instant,
     text: "Spells your opponents cast this turn cost {2} more to cast."}
players:
  Alice: {hand: [2 Zap]}
  Bob: {hand: [Tax Edict]}
script:
  - {cast: Zap, targets: [Bob]}
  - {cast: Tax Edict, by: Bob}
  - resolve: all
  - expect: {Bob: {life: 18}}
  - {cast: Zap, targets: [Bob], refused: true}
---
title: 601.3f Leave to cast spells of some kind does not reach a face-down card that can't be looked at
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Blind Vault, cost: "{0}", type: Artifact,
     text: "{0}: Exile the top card of your library face down.\nYou may cast creature spells from among cards exiled with this artifact."}
players:
  Alice: {battlefield: [Blind Vault], library: [Ox]}
  Bob: {}
script:
  - activate: Blind Vault
  - resolve: all
  - {cast: Ox, refused: true}
