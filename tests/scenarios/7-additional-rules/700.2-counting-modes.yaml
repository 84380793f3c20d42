title: X counts a repeated mode each time it was chosen
players:
  Alice: {battlefield: [Riku of Many Paths, 4 Mountain], hand: [Fiery Confluence]}
  Bob: {}
script:
  - cast: Fiery Confluence
    modes: [2, 2, 2]
  - choose: {modes: [1, 2, 3]}
  - expect: {stack: [Riku of Many Paths, Fiery Confluence]}
  - resolve: all
  - expect:
      Bob: {life: 14}
      Alice: {exile: 1, battlefield: {Bird: 1}}
      Riku of Many Paths: {pt: 4/4, has: [trample]}
      Bird: {pt: 1/1, colors: U, has: [flying]}
  - go_to: {turn: 2, step: upkeep}
  - expect: {Riku of Many Paths: {pt: 4/4, lacks: [trample]}}
---
title: One mode chosen allows one of Riku's
players:
  Alice: {battlefield: [Riku of Many Paths, 2 Mountain], hand: [Abrade]}
  Bob: {battlefield: [Sol Ring]}
script:
  - cast: Abrade
    modes: [2]
    targets: [Sol Ring]
  - choose: {modes: [2, 3]}
    refused: true
  - choose: {modes: [3]}
  - resolve: all
  - expect: {Alice: {battlefield: {Bird: 1}}, Riku of Many Paths: {pt: 3/3}}
---
title: Even when X is five, each of Riku's modes is chosen at most once
players:
  Alice: {battlefield: [Riku of Many Paths, 5 Mountain], hand: [Season of the Bold]}
  Bob: {}
script:
  - cast: Season of the Bold
    modes: [3, 3]
    refused: true
  - cast: Season of the Bold
    modes: [1, 1, 1, 1, 1]
  - choose: {modes: [3, 3]}
    refused: "700.2d"
  - choose: {modes: [1, 2, 3]}
  - resolve: all
  - expect: {Alice: {battlefield: {Bird: 1, Treasure: 5}, exile: 1}}
---
title: The same mode may be chosen again on the next trigger
players:
  Alice: {battlefield: [Riku of Many Paths, 4 Mountain], hand: [2 Abrade]}
  Bob: {battlefield: [Sol Ring, Grizzly Bears]}
script:
  - cast: Abrade
    modes: [2]
    targets: [Sol Ring]
  - choose: {modes: [3]}
  - cast: Abrade
    modes: [1]
    targets: [Grizzly Bears]
  - choose: {modes: [3]}
  - resolve: all
  - expect: {Alice: {battlefield: {Bird: 2}}}
---
title: With no mode chosen the trigger leaves the stack
players:
  Alice: {battlefield: [Riku of Many Paths, 2 Mountain], hand: [Abrade]}
  Bob: {battlefield: [Sol Ring]}
script:
  - cast: Abrade
    modes: [2]
    targets: [Sol Ring]
  - choose: {modes: []}
  - expect: {stack: [Abrade]}
---
title: The trigger resolves although the spell was countered first
players:
  Alice: {battlefield: [Riku of Many Paths, 4 Mountain], hand: [Fiery Confluence]}
  Bob: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - cast: Fiery Confluence
    modes: [2, 2, 2]
  - choose: {modes: [2, 3]}
  - cast: Counterspell
    by: Bob
    targets: [Fiery Confluence]
  - resolve: all
  - expect: {Bob: {life: 20}, Alice: {battlefield: {Bird: 1}}, Riku of Many Paths: {pt: 4/4}}
---
title: Two spree modes give two of Riku's
players:
  Alice: {battlefield: [Riku of Many Paths, 5 Mountain], hand: [Explosive Derailment]}
  Bob: {battlefield: [Juggernaut]}
script:
  - {cast: Explosive Derailment, modes: [1, 2], targets: [Juggernaut, Juggernaut]}
  - {choose: {modes: [1, 2, 3]}, refused: true}
  - choose: {modes: [2, 3]}
  - expect: {stack: [Riku of Many Paths, Explosive Derailment]}
  - resolve: all
  - expect: {Riku of Many Paths: {pt: 4/4}, Bird: {colors: U, has: [flying]}, Alice: {exile: 0}}
---
title: Riku counts modes, not pawprints
players:
  Alice: {battlefield: [Riku of Many Paths, 6 Forest], hand: [Season of Gathering]}
  Bob: {}
script:
  - {cast: Season of Gathering, modes: [3]}
  - {choose: {modes: [2, 3]}, refused: true}
  - choose: {modes: [2]}
  - resolve: all
  - expect: {Alice: {hand: 4}}
---
title: A modal spell with no mode chosen gives X of 0
players:
  Alice: {battlefield: [Riku of Many Paths, 5 Plains], hand: [Season of the Burrow]}
  Bob: {}
script:
  - {cast: Season of the Burrow, modes: []}
  - expect: {stack: [Season of the Burrow]}
  - resolve: all
  - expect: {Alice: {exile: 0, battlefield: 6}}
---
title: An entwined spell chose both modes
players:
  Alice: {battlefield: [Riku of Many Paths, 5 Mountain], hand: [Barbed Lightning]}
  Bob: {}
script:
  - {cast: Barbed Lightning, with: entwine, targets: [Riku of Many Paths, Bob]}
  - choose: {modes: [2, 3]}
  - resolve: all
  - expect: {Riku of Many Paths: {pt: 4/4, damage: 3}, Alice: {battlefield: {Bird: 1}}}
---
title: Escalated modes count
players:
  Alice: {battlefield: [Riku of Many Paths, 3 Swamp], hand: [Borrowed Malevolence]}
  Bob: {}
script:
  - {cast: Borrowed Malevolence, modes: [1, 2], targets: [Riku of Many Paths, Riku of Many Paths]}
  - choose: {modes: [1, 3]}
  - resolve: all
  - expect: {Alice: {exile: 1, battlefield: {Bird: 1}}}
---
title: Two choices of one mode allow two different modes of Riku
players:
  Alice: {battlefield: [Riku of Many Paths, 5 Swamp], hand: [Doomsday Confluence]}
  Bob: {}
script:
  - {cast: Doomsday Confluence, x: 2, modes: [3, 3]}
  - {choose: {modes: [3, 3]}, refused: "700.2d"}
  - {choose: {modes: [1, 2, 3]}, refused: true}
  - choose: {modes: [1, 3]}
  - resolve: all
  - expect: {Alice: {exile: 1}}
---
title: Overload, Adventures and opponents' charms do not trigger Riku
players:
  Alice: {battlefield: [Riku of Many Paths, 7 Mountain], hand: [Vandalblast, Bonecrusher Giant]}
  Bob: {hand: [Boros Charm], mana: RW}
script:
  - {cast: Vandalblast, with: overload}
  - {cast: Stomp, targets: [Bob]}
  - {cast: Boros Charm, modes: [1], targets: [Alice], by: Bob}
  - expect: {stack: 3}
---
title: Riku's other modes work when he has died
players:
  Alice: {battlefield: [Riku of Many Paths, 4 Island], hand: [Cryptic Command]}
  Bob: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {cast: Cryptic Command, modes: [3, 4]}
  - choose: {modes: [2, 3]}
  - {cast: Lightning Bolt, targets: [Riku of Many Paths], by: Bob}
  - resolve: all
  - expect: {Alice: {battlefield: {Bird: 1}, graveyard: 2}}
---
title: Riku's Bird is there for the spell that made it
players:
  Alice: {battlefield: [Riku of Many Paths, 4 Mountain], hand: [Fiery Confluence]}
  Bob: {}
script:
  - {cast: Fiery Confluence, modes: [1, 1, 1]}
  - choose: {modes: [2, 3]}
  - resolve: all
  - expect: {Riku of Many Paths: {pt: 4/4, damage: 3}, Alice: {battlefield: {Bird: 0}}}
  - go_to: upkeep
  - expect: {Riku of Many Paths: {pt: 4/4, lacks: [trample]}}
---
title: A modal spell cast from Riku's exile triggers him again, above the first
players:
  Alice: {battlefield: [Riku of Many Paths, 4 Mountain, 2 Plains], hand: [Boros Charm], library: [Boros Charm]}
  Bob: {}
script:
  - {cast: Boros Charm, modes: [1], targets: [Bob], pay: [Mountain, Plains]}
  - choose: {modes: [1]}
  - resolve: 1
  - {cast: Boros Charm, from: exile, modes: [1], targets: [Bob]}
  - choose: {modes: [3]}
  - expect: {stack: 3}
  - resolve: all
  - expect: {Bob: {life: 12}}
---
title: A copy of Riku's trigger keeps its modes
players:
  Alice: {battlefield: [Riku of Many Paths, Strionic Resonator, 6 Island], hand: [Cryptic Command]}
  Bob: {}
script:
  - {cast: Cryptic Command, modes: [3, 4]}
  - choose: {modes: [2, 3]}
  - {activate: Strionic Resonator, targets: [Riku of Many Paths]}
  - resolve: all
  - expect: {Riku of Many Paths: {pt: 5/5}, Alice: {battlefield: {Bird: 2}}}
---
title: Exiled on an opponent's turn, the card lasts through the very next turn only
players:
  Alice: {battlefield: [Riku of Many Paths, Mountain, Plains], hand: [Boros Charm], library: [Shock]}
  Bob: {}
script:
  - go_to: {turn: 2, step: end}
  - {cast: Boros Charm, modes: [2]}
  - choose: {modes: [1]}
  - go_to: {turn: 3, step: end}
  - {cast: Shock, targets: [Bob], dry_run: true}
  - go_to: upkeep
  - {cast: Shock, targets: [Bob], refused: true}
---
title: A flickered Riku gets no counter from the old trigger
players:
  Alice: {battlefield: [Riku of Many Paths, Mountain, 2 Plains], hand: [Boros Charm, Cloudshift]}
  Bob: {}
script:
  - {cast: Boros Charm, modes: [2]}
  - choose: {modes: [2]}
  - {cast: Cloudshift, targets: [Riku of Many Paths]}
  - resolve: all
  - expect: {Riku of Many Paths: {pt: 3/3, lacks: [trample]}}
---
title: A spell with entwine is modal when not entwined
players:
  Alice: {battlefield: [Riku of Many Paths, 9 Forest], hand: [Tooth and Nail]}
  Bob: {}
script:
  - {cast: Tooth and Nail, modes: [2]}
  - choose: {modes: [3]}
  - resolve: all
  - expect: {Alice: {battlefield: {Bird: 1}}}
---
title: Riku under Humility does not trigger
players:
  Alice: {battlefield: [Riku of Many Paths, Humility], hand: [Boros Charm], mana: RW}
  Bob: {}
script:
  - {cast: Boros Charm, modes: [2]}
  - expect: {stack: 1}
