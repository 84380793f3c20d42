title: Of several opponents, a Serpent can attack just those with an Island
players:
  Alice: {battlefield: [Sea Serpent, Island]}
  Bob: {}
  Carol: {battlefield: [Island]}
script:
  - {attack: {Sea Serpent: Bob}, refused: "508.1c"}
  - attack: {Sea Serpent: Carol}
---
title: Of several opponents, the Jailer can attack just those without a small blocker
players:
  Alice: {battlefield: [Mogg Jailer]}
  Bob: {battlefield: [Grizzly Bears]}
  Carol: {}
script:
  - {attack: {Mogg Jailer: Bob}, refused: "508.1c"}
  - attack: {Mogg Jailer: Carol}
---
title: 508.1c (1) Two creatures that can't attack alone can attack together
players:
  Alice: {battlefield: [2 Mogg Flunkies]}
  Bob: {}
script:
  - {attack: [Mogg Flunkies], refused: "508.1c"}
  - attack: [Mogg Flunkies, Mogg Flunkies]
  - go_to: main2
  - expect: {Bob: {life: 14}}
---
title: 508.2a (1) An attacker that turns green afterwards did not attack as a green creature
cards:
  - name: Weed Trap
    cost: "{1}"
    type: Enchantment
    text: Whenever a green creature attacks, exile that creature at end of combat.
  - name: Dye Vat
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Target creature becomes white until end of turn.
      {0}: Target creature becomes black until end of turn.
      {0}: Target creature becomes red until end of turn.
      {0}: Target creature becomes green until end of turn.
players:
  Alice: {battlefield: [Wandering Ones, Runeclaw Bear, Dye Vat]}
  Bob: {battlefield: [Weed Trap]}
script:
  - attack: [Wandering Ones, Runeclaw Bear]
  - {activate: Dye Vat, targets: [Wandering Ones], ability: 4}
  - resolve: all
  - go_to: main2
  - expect: {Wandering Ones: {colors: G}, Alice: {exile: {Runeclaw Bear: 1}}}
---
title: Another player chooses the attackers, and then the blocks
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant]}
  Bob: {battlefield: [4 Plains, Craw Wurm], hand: [Master Warcraft]}
script:
  - {cast: Master Warcraft, by: Bob}
  - resolve: all
  - {choose: yes, by: Bob}
  - {choose: no, by: Bob}
  - {choose: Grizzly Bears, by: Bob}
  - go_to: end
  - expect: {Alice: {graveyard: {Grizzly Bears: 1}}, Hill Giant: {tapped: false}, Bob: {life: 20}}
---
title: What a creature is attacking is chosen again
players:
  Alice: {battlefield: [Craw Wurm]}
  Bob: {battlefield: [3 Island], hand: [Misleading Signpost]}
  Carol: {}
script:
  - attack: {Craw Wurm: Bob}
  - {cast: Misleading Signpost, by: Bob}
  - {choose: Craw Wurm, by: Bob}
  - {choose: Carol, by: Bob}
  - go_to: end
  - expect: {Carol: {life: 14}, Bob: {life: 20}, cites: ["508.7"]}
---
title: It enters under an opponent's control, and can't attack its owner
players:
  Alice: {battlefield: [2 Swamp, Mountain], hand: ["Xantcha, Sleeper Agent"]}
  Bob: {}
  Carol: {}
script:
  - cast: Xantcha, Sleeper Agent
  - choose: Bob
  - go_to: {turn: 2, step: main1}
  - {attack: {"Xantcha, Sleeper Agent": Alice}, refused: "508.1c"}
  - go_to: end
  - expect: {Carol: {life: 15}}
---
title: An opponent who has cast a spell can't attack
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Ornithopter]}
  Bob: {battlefield: [Angelic Arbiter]}
script:
  - cast: Ornithopter
  - resolve: all
  - {attack: [Grizzly Bears], refused: "508.1c"}
---
title: A toll for attacking a player is not due for their planeswalker
players:
  Alice: {battlefield: [2 Grizzly Bears, 2 Wastes]}
  Bob: {battlefield: [Ghostly Prison, Jace Beleren]}
script:
  - {attack: [Grizzly Bears, Grizzly Bears], refused: true}
  - attack: {Grizzly Bears: Jace Beleren}
  - go_to: main2
  - expect: {Jace Beleren: {counters: {loyalty: 1}}, Alice: {untapped: 3}}
---
title: A restriction is checked only as attackers are declared
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant, Forest], hand: [Giant Growth]}
  Bob: {battlefield: [Ensnaring Bridge], hand: [2 Wastes]}
script:
  - {attack: [Hill Giant], refused: "508.1c"}
  - attack: [Grizzly Bears]
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - resolve: all
  - go_to: main2
  - expect: {Bob: {life: 15}}
---
title: Tokens that enter attacking pay no toll and were never declared
players:
  Alice: {battlefield: [Hanweir Garrison, Raid Bombardment, 2 Wastes]}
  Bob: {battlefield: [Ghostly Prison]}
script:
  - attack: [Hanweir Garrison]
  - resolve: all
  - go_to: main2
  - expect: {Bob: {life: 15}, Alice: {tapped: 5}}
---
title: A lent creature can't attack the lender or be sacrificed
players:
  Alice:
    battlefield: [{card: Grizzly Bears, tapped: true}, {card: Assault Suit, attached_to: Grizzly Bears}]
  Bob: {battlefield: [Wastes, Mountain], hand: [Fling]}
  Carol: {}
script:
  - go_to: {turn: 2, step: main1}
  - {cast: Fling, targets: [Carol], by: Bob, refused: true}
  - {attack: {Grizzly Bears: Alice}, refused: true}
  - attack: {Grizzly Bears: Carol}
  - go_to: {turn: 3, step: main1}
  - expect: {Carol: {life: 16}}
---
title: Attacking a planeswalker is not attacking its controller
players:
  Alice: {battlefield: [O-Kagachi, Vengeful Kami, Jace Beleren]}
  Bob: {battlefield: [Grizzly Bears, Sol Ring]}
script:
  - go_to: {turn: 2, step: main1}
  - attack: {Grizzly Bears: Jace Beleren}
  - go_to: {turn: 3, step: main1}
  - attack: [O-Kagachi, Vengeful Kami]
  - go_to: {turn: 4, step: main1}
  - expect: {Bob: {exile: 0}}
  - attack: {Grizzly Bears: Alice}
  - go_to: {turn: 5, step: main1}
  - attack: [O-Kagachi, Vengeful Kami]
  - choose: Sol Ring
  - go_to: {turn: 5, step: main2}
  - expect: {Bob: {exile: {Sol Ring: 1}}}
---
title: Attackers must be untapped and not defenders, and vigilance does not tap
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Wall, cost: "{0}", type: Creature — Beast, text: Defender, pt: 1/4}
  - {name: Door, cost: "{0}", type: Creature — Beast, text: "Defender\nThis creature can attack as though it didn't have defender.", pt: 1/4}
players:
  Alice: {battlefield: [Wall, Door, {card: Cub, tapped: true}, Thornwall Sentinel]}
  Bob: {}
script:
  - {attack: [Wall], refused: "702.3"}
  - {attack: [Cub], refused: "508.1a"}
  - attack: [Door, Thornwall Sentinel]
  - go_to: main2
  - expect: {Bob: {life: 17}, Thornwall Sentinel: {tapped: false}}
---
title: A planeswalker can be attacked, and damage does not pass to its controller
players:
  Alice: {battlefield: [Slagheap Brute]}
  Bob: {battlefield: ["Orrin, Ember Herald"]}
script:
  - attack: {Slagheap Brute: "Orrin, Ember Herald"}
  - go_to: main2
  - expect: {Bob: {life: 20, graveyard: 1}}
---
title: A token put in attacking was never declared
cards:
  - {name: Leader, cost: "{0}", type: Creature — Beast, text: "Whenever a creature you control attacks, create a 1/1 white Soldier creature token that's tapped and attacking.", pt: 2/2}
players:
  Alice: {battlefield: [Leader]}
  Bob: {}
script:
  - attack: [Leader]
  - go_to: main2
  - expect: {Bob: {life: 17}, Alice: {battlefield: 2}}
