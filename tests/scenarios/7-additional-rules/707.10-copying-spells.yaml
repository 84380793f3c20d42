title: A single copy may have new targets, as two may
players:
  Alice: {battlefield: [3 Mountain], hand: [Shock, Increasing Vengeance]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: Increasing Vengeance, targets: [Shock]}
  - choose: yes
  - choose: Grizzly Bears
  - resolve: all
  - expect: {Bob: {life: 18, battlefield: 0}}
---
title: 707.10 (1) Fork's copy is red, keeps the mode, and may have a new target
players:
  Alice:
    battlefield: [{card: Forest, tapped: true}, {card: Island, tapped: true}]
    hand: [Emerald Charm, Fork]
    mana: GRR
  Bob: {}
script:
  - {cast: Emerald Charm, targets: [Forest], modes: [1]}
  - {cast: Fork, targets: [Emerald Charm]}
  - resolve: 1
  - choose: Island
  - expect: {Emerald Charm: {zone: stack, colors: R}}
  - resolve: all
  - expect: {Alice: {untapped: 2}}
---
title: 707.10 (2) A copy of Fling uses the creature sacrificed for the original
players:
  Alice: {battlefield: [Craw Wurm], hand: [Fling, Twincast], mana: RRUU}
  Bob: {}
script:
  - {cast: Fling, targets: [Bob]}
  - {cast: Twincast, targets: [Fling]}
  - resolve: all
  - expect: {Bob: {life: 8}}
---
title: 707.10 (3) No mana was spent on a copy
cards:
  - name: Green Draught
    cost: "{1}"
    type: Instant
    text: If {G} was spent to cast this spell, you gain 6 life.
players:
  Alice: {hand: [Green Draught, Twincast], battlefield: [Forest, 2 Island]}
  Bob: {}
script:
  - {cast: Green Draught, pay: [Forest]}
  - {cast: Twincast, targets: [Green Draught]}
  - resolve: all
  - expect: {Alice: {life: 26}}
---
title: 707.10e (1) A copy that is to target "that token" targets just one of two
players:
  Alice:
    battlefield: [Frontline Heroism, Anointed Procession, Runeclaw Bear]
    hand: [Moment of Triumph]
    mana: W
  Bob: {}
script:
  - {cast: Moment of Triumph, targets: [Runeclaw Bear]}
  - resolve: all
  - expect: {Alice: {life: 24, battlefield: {Soldier: 2}}, Soldier: {pt: 3/3}}
  - expect: {Soldier: {pt: 1/1}, Runeclaw Bear: {pt: 4/4}}
---
title: A copied creature spell becomes a token, and the spell itself can't be copied
players:
  Alice: {battlefield: [3 Wastes, 4 Island, Forest], hand: [Grizzly Bears, See Double, Twincast]}
  Bob: {}
script:
  - cast: Grizzly Bears
  - {cast: See Double, targets: [Grizzly Bears], modes: 1}
  - {cast: Twincast, targets: [See Double]}
  - resolve: all
  - expect: {Alice: {battlefield: {Grizzly Bears: 2}}}
---
title: The equipped creature's ability is copied
players:
  Alice: {battlefield: [Wastes, Prodigal Pyromancer, {card: Battlemage's Bracers, attached_to: Prodigal Pyromancer}]}
  Bob: {}
script:
  - {activate: Prodigal Pyromancer, targets: [Bob]}
  - choose: yes
  - choose: no
  - resolve: all
  - expect: {Bob: {life: 18}}
---
title: The victim's copy can be sent back again
players:
  Alice: {battlefield: [3 Mountain], hand: [Chain Lightning]}
  Bob: {battlefield: [2 Mountain]}
script:
  - {cast: Chain Lightning, targets: [Bob]}
  - {choose: yes, by: Bob}
  - {choose: yes, by: Bob}
  - {choose: yes, by: Bob}
  - {choose: Alice, by: Bob}
  - choose: yes
  - choose: yes
  - choose: yes
  - choose: Bob
  - resolve: all
  - expect: {Alice: {life: 17}, Bob: {life: 14}}
---
title: A copy sees no cards, since no mana was spent on it
players:
  Alice: {battlefield: [2 Wastes, 4 Island], hand: [Memory Deluge, Twincast]}
  Bob: {}
script:
  - cast: Memory Deluge
  - {cast: Twincast, targets: [Memory Deluge]}
  - resolve: all
  - expect: {Alice: {hand: 2}}
---
title: The copy is made even if the spell is countered
players:
  Alice: {battlefield: [Island, 2 Mountain], hand: [Galvanic Iteration, Lightning Bolt]}
  Bob: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - cast: Galvanic Iteration
  - resolve: all
  - {cast: Lightning Bolt, targets: [Bob]}
  - {cast: Counterspell, targets: [Lightning Bolt], by: Bob}
  - resolve: all
  - expect: {Bob: {life: 17}}
---
title: Five mana spent makes a copy, without the bonus
players:
  Alice: {battlefield: [Colorstorm Stallion, 4 Wastes, Mountain], hand: [Lava Axe]}
  Bob: {}
script:
  - {cast: Lava Axe, targets: [Bob]}
  - resolve: all
  - expect: {Colorstorm Stallion: {pt: 3/3, is: token}}
  - expect: {Colorstorm Stallion: {pt: 4/4}}
---
title: A copied permanent card becomes a token
players:
  Alice:
    battlefield: [2 Wastes, Plains, Island, Mountain]
    hand: [Shiko, Paragon of the Way]
    graveyard: [Grizzly Bears]
  Bob: {}
script:
  - cast: Shiko, Paragon of the Way
  - resolve: all
  - expect: {Grizzly Bears: {is: token}, Alice: {exile: 1}}
---
title: A copy may get new targets, and a target may be changed
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Zap, cost: "{0}", type: Instant, text: Zap deals 2 damage to any target.}
  - {name: Mirror, cost: "{0}", type: Instant, text: Copy target spell you control. You may choose new targets for the copy.}
  - {name: Swerve Off, cost: "{0}", type: Instant, text: Change the target of target spell with a single target. You gain 1 life.}
players:
  Alice: {hand: [Zap, Mirror]}
  Bob: {battlefield: [Cub], hand: [Swerve Off]}
script:
  - {cast: Zap, targets: [Bob]}
  - {cast: Mirror, targets: [Zap]}
  - resolve: 2
  - choose: Cub
  - {cast: Swerve Off, targets: [Zap], by: Bob}
  - resolve: all
  - expect: {Alice: {life: 18, graveyard: 2}, Bob: {life: 21, battlefield: 0}}
---
title: A copy of an ability has the same source, and counts as that ability resolving
cards:
  - name: Climber
    cost: "{0}"
    type: Creature — Human
    pt: 1/1
    text: |-
      {0}: Put a +1/+1 counter on Climber. If this is the second time this ability has resolved this turn, you gain 5 life.
players:
  Alice:
    battlefield: [{card: Climber, as: first}, {card: Climber, as: second}, Lithoform Engine]
    mana: CC
  Bob: {}
script:
  - activate: second
  - {activate: Lithoform Engine, ability: 1, targets: [second]}
  - resolve: all
  - expect: {first: {pt: 1/1}, second: {pt: 3/3}, Alice: {life: 25}}
---
title: A copy may keep an illegal target, but can't be given one
players:
  Alice: {hand: [Shock, Twincast], mana: RUU}
  Bob:
    battlefield: [Grizzly Bears, Llanowar Elves, Slippery Bogle]
    hand: [Blossoming Defense]
    mana: G
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - {cast: Blossoming Defense, targets: [Grizzly Bears], by: Bob}
  - resolve: 1
  - {cast: Twincast, targets: [Shock]}
  - choose: yes
  - {choose: Slippery Bogle, refused: true}
  - choose: Grizzly Bears
  - resolve: all
  - expect: {Bob: {battlefield: 3, life: 20}, Grizzly Bears: {damage: 0}}
---
title: A copy of a spell cast by its back face is a token with that face up, which can transform
cards:
  - name: Turning Key
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Transform target permanent.
  - name: Echo Word
    cost: "{0}"
    type: Instant
    text: Copy target spell.
players:
  Alice:
    battlefield: [Turning Key]
    graveyard: [{card: Baithook Angler, as: card}]
    hand: [Echo Word]
    mana: UU
  Bob: {}
script:
  - {cast: card, with: disturb}
  - {cast: Echo Word, targets: [card]}
  - resolve: 2
  - expect: {Hook-Haunt Drifter: {is: token, has: flying}}
  - {activate: Turning Key, targets: [Hook-Haunt Drifter]}
  - resolve: 1
  - expect: {Baithook Angler: {is: token, pt: 2/1}}
---
title: A copy of a split card is cast by either half, and triggers as a cast spell
cards:
  - name: Grave Song
    cost: "{0}"
    type: Sorcery
    text: |-
      Exile target instant card from your graveyard. Copy that card. You may cast the copy without paying its mana cost.
players:
  Alice: {battlefield: [Monastery Swiftspear], graveyard: [Fire // Ice], hand: [Grave Song]}
  Bob: {battlefield: [Island]}
script:
  - {cast: Grave Song, targets: [Fire // Ice]}
  - choose: {option: Ice}
  - choose: Island
  - resolve: all
  - expect: {Island: {tapped: true}, Monastery Swiftspear: {pt: 3/4}, Alice: {hand: 1, exile: 1, graveyard: 1}}
---
title: There is a copy for each other creature that the spell could target
players:
  Alice:
    battlefield: ["Zada, Hedron Grinder", Grizzly Bears, Hill Giant, Argothian Enchantress]
    hand: [Giant Growth]
    mana: G
  Bob: {battlefield: [Craw Wurm]}
script:
  - {cast: Giant Growth, targets: ["Zada, Hedron Grinder"]}
  - choose: {order: [Hill Giant, Grizzly Bears]}
  - resolve: 2
  - expect: {stack: 2, Grizzly Bears: {pt: 5/5}, Hill Giant: {pt: 3/3}}
  - resolve: all
  - expect: {Hill Giant: {pt: 6/6}, "Zada, Hedron Grinder": {pt: 6/6}, Argothian Enchantress: {pt: 0/1}, Craw Wurm: {pt: 6/4}}
---
title: Each of several copies of a card may be cast or not
players:
  Alice: {graveyard: [Dark Ritual], hand: [Mnemonic Deluge], mana: UUUUUUUUU}
  Bob: {}
script:
  - {cast: Mnemonic Deluge, targets: [Dark Ritual]}
  - choose: yes
  - choose: Dark Ritual
  - choose: Dark Ritual
  - choose: []
  - resolve: all
  - expect: {Alice: {mana: BBBBBB, exile: 2}}
