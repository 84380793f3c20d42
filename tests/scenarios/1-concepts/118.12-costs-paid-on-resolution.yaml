title: 118.12 (1) If Standstill is gone it can't be sacrificed, so nobody draws
cards:
  - name: Trapdoor
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Destroy target permanent.
      {0}: Exile target permanent.
      {0}: Return target permanent to its owner's hand.
players:
  Alice: {battlefield: [Standstill, Trapdoor], hand: [Ornithopter]}
  Bob: {}
script:
  - cast: Ornithopter
  - expect: {stack: [Standstill, Ornithopter]}
  - {activate: Trapdoor, targets: [Standstill], ability: 2}
  - resolve: all
  - expect: {Alice: {hand: 0}, Bob: {hand: 0}}
---
title: 118.12 (1) If Standstill is there, the caster's opponents draw
players:
  Alice: {battlefield: [Standstill], hand: [Ornithopter]}
  Bob: {}
script:
  - cast: Ornithopter
  - resolve: all
  - expect: {Alice: {hand: 0, graveyard: 1}, Bob: {hand: 3}}
---
title: 118.12 (2) "If you do" asks what was chosen, even if the outcome was replaced
players:
  Alice: {battlefield: [{card: Dermoplasm, face_down: true}], hand: [Grinning Demon], mana: UUUU}
  Bob: {hand: [Gather Specimens], mana: UUUUUU}
script:
  - {cast: Gather Specimens, by: Bob}
  - resolve: all
  - special: Dermoplasm
  - resolve: all
  - expect: {Grinning Demon: {controller: Bob}, Alice: {hand: {Dermoplasm: 1}}}
---
title: Only an untapped Forest keeps it
players:
  Alice: {battlefield: [{card: Forest, tapped: true}], hand: [Jungle Basin]}
  Bob: {}
script:
  - play: Jungle Basin
  - resolve: all
  - expect: {Alice: {graveyard: 1}}
---
title: An unpaid pact loses the game
players:
  Alice: {hand: [Summoner's Pact]}
  Bob: {}
script:
  - cast: Summoner's Pact
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {winner: Bob}
---
title: Ferocious allows no payment
players:
  Alice: {battlefield: [Craw Wurm, Island], hand: [Stubborn Denial]}
  Bob: {battlefield: [Wastes, Mountain], hand: [Shock]}
script:
  - {cast: Shock, targets: [Alice], by: Bob}
  - {cast: Stubborn Denial, targets: [Shock]}
  - resolve: all
  - expect: {Alice: {life: 20}, Bob: {tapped: 1}}
---
title: Each card is paid for or buried
players:
  Alice: {battlefield: [5 Swamp], hand: [Moonlight Bargain]}
  Bob: {}
script:
  - cast: Moonlight Bargain
  - choose: yes
  - choose: no
  - choose: yes
  - resolve: all
  - expect: {Alice: {life: 16, hand: 2, graveyard: 4}}
---
title: Only the opponent who sacrifices nothing loses life
players:
  Alice: {battlefield: ["Fandaniel, Telophoroi Ascian"], graveyard: [2 Shock]}
  Bob: {battlefield: [Grizzly Bears]}
  Carol: {}
script:
  - go_to: end
  - resolve: all
  - expect: {Bob: {life: 20, graveyard: 1}, Carol: {life: 16}}
---
title: Each counter costs two
players:
  Alice: {battlefield: [Blast Zone, 4 Wastes]}
  Bob: {}
script:
  - {activate: Blast Zone, ability: 2, x: 2}
  - resolve: all
  - expect: {Blast Zone: {counters: {charge: 3}}}
---
title: A mandatory cost that can't be paid in full isn't paid in part
start: upkeep
players:
  Alice: {battlefield: ["Egon, God of Death"], graveyard: [Forest]}
  Bob: {}
script:
  - resolve: all
  - expect: {Alice: {hand: 1, exile: 0, graveyard: 2}}
---
title: A discard that a replacement effect calls for is no cost
players:
  Alice: {battlefield: [Chains of Mephistopheles, Library of Leng, Island], hand: [Reach Through Mists, Shock]}
  Bob: {}
script:
  - {cast: Reach Through Mists}
  - resolve: all
  - {choose: yes}
  - expect: {Alice: {hand: {Shock: 1}}}
