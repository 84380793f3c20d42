title: 800.4a (1) When an Aura's owner leaves, the stolen creature goes home
cards:
  - name: Exit Door
    cost: "{1}"
    type: Artifact
    text: "{0}: Target player loses the game."
players:
  Alice: {hand: [Mind Control], mana: UUUUU}
  Bob: {battlefield: [Assault Griffin]}
  Carol: {battlefield: [Exit Door]}
script:
  - {cast: Mind Control, targets: [Assault Griffin]}
  - resolve: all
  - expect: {Assault Griffin: {controller: Alice}}
  - {activate: Exit Door, targets: [Alice], by: Carol}
  - resolve: all
  - expect: {Assault Griffin: {controller: Bob}, anyone: {battlefield: {Mind Control: 0}}}
---
title: 800.4a (1) When the creature's owner leaves, the Aura goes to the graveyard
cards:
  - name: Exit Door
    cost: "{1}"
    type: Artifact
    text: "{0}: Target player loses the game."
players:
  Alice: {hand: [Mind Control], mana: UUUUU}
  Bob: {battlefield: [Assault Griffin]}
  Carol: {battlefield: [Exit Door]}
script:
  - {cast: Mind Control, targets: [Assault Griffin]}
  - resolve: all
  - {activate: Exit Door, targets: [Bob], by: Carol}
  - resolve: all
  - expect: {Alice: {battlefield: 0, graveyard: {Mind Control: 1}}}
---
title: 800.4a (2) A departed player's control effect ends at once
cards:
  - name: Exit Door
    cost: "{1}"
    type: Artifact
    text: "{0}: Target player loses the game."
players:
  Alice: {hand: [Act of Treason], mana: RRR}
  Bob: {battlefield: [Runeclaw Bear]}
  Carol: {battlefield: [Exit Door]}
script:
  - {cast: Act of Treason, targets: [Runeclaw Bear]}
  - resolve: all
  - {activate: Exit Door, targets: [Alice], by: Carol}
  - resolve: all
  - expect: {Runeclaw Bear: {controller: Bob}}
---
title: 800.4a (3) A creature taken from a library leaves with its owner
cards:
  - name: Exit Door
    cost: "{1}"
    type: Artifact
    text: "{0}: Target player loses the game."
players:
  Alice: {hand: [Bribery], mana: UUUUU}
  Bob: {library: [Serra Angel]}
  Carol: {battlefield: [Exit Door]}
script:
  - {cast: Bribery, targets: [Bob]}
  - resolve: all
  - expect: {Serra Angel: {controller: Alice}}
  - {activate: Exit Door, targets: [Bob], by: Carol}
  - resolve: all
  - expect: {Alice: {battlefield: 0}, anyone: {exile: 0}}
---
title: 800.4a (3) A creature taken from a library is exiled when its taker leaves
cards:
  - name: Exit Door
    cost: "{1}"
    type: Artifact
    text: "{0}: Target player loses the game."
players:
  Alice: {hand: [Bribery], mana: UUUUU}
  Bob: {library: [Serra Angel]}
  Carol: {battlefield: [Exit Door]}
script:
  - {cast: Bribery, targets: [Bob]}
  - resolve: all
  - {activate: Exit Door, targets: [Alice], by: Carol}
  - resolve: all
  - expect: {Bob: {battlefield: 0, exile: {Serra Angel: 1}}}
---
title: 800.4a (4) Tokens go with the player who created them, not with the card's owner
cards:
  - name: Exit Door
    cost: "{1}"
    type: Artifact
    text: "{0}: Target player loses the game."
players:
  Alice: {battlefield: [Genesis Chamber], hand: [Ornithopter]}
  Bob: {hand: [Ashcoat Bear], mana: GG}
  Carol: {battlefield: [Exit Door]}
script:
  - cast: Ornithopter
  - resolve: all
  - {cast: Ashcoat Bear, by: Bob}
  - resolve: all
  - expect: {anyone: {battlefield: {Myr: 2}}}
  - {activate: Exit Door, targets: [Alice], by: Carol}
  - resolve: all
  - expect: {anyone: {battlefield: {Myr: 1}}, Myr: {controller: Bob}}
---
title: 800.4d (1) A departed player's delayed trigger never goes on the stack
cards:
  - name: Exit Door
    cost: "{1}"
    type: Artifact
    text: "{0}: Target player loses the game."
players:
  Alice: {battlefield: [Hypnotic Specter]}
  Bob: {battlefield: [Astral Slide], hand: [Lonely Sandbar], mana: U}
  Carol: {battlefield: [Exit Door]}
script:
  - {activate: Lonely Sandbar, by: Bob}
  - resolve: all
  - {activate: Exit Door, targets: [Bob], by: Carol}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Alice: {exile: {Hypnotic Specter: 1}}}
---
title: A departed player's cards go, and what they had taken returns
players:
  Alice: {battlefield: [Grizzly Bears, Mountain], hand: [Lightning Bolt]}
  Bob:
    battlefield: [{card: Control Magic, attached_to: Grizzly Bears}, {card: Craw Wurm, owner: Alice}]
    life: 3
  Carol: {battlefield: [{card: Hill Giant, owner: Bob}, Blood Artist]}
script:
  - {cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {Grizzly Bears: {controller: Alice}, Alice: {exile: {Craw Wurm: 1}}, Carol: {battlefield: 1, life: 20}}
---
title: A departed player's trigger never returns a card, but an "until" ends
players:
  Alice: {battlefield: [4 Wastes, 2 Plains], hand: [Oblivion Ring, Banishing Light], life: 3}
  Bob: {battlefield: [Grizzly Bears, Craw Wurm, Mountain], hand: [Lightning Bolt]}
  Carol: {}
script:
  - cast: Oblivion Ring
  - choose: Grizzly Bears
  - resolve: all
  - cast: Banishing Light
  - choose: Craw Wurm
  - resolve: all
  - {cast: Lightning Bolt, targets: [Alice], by: Bob}
  - resolve: all
  - expect: {Bob: {battlefield: {Craw Wurm: 1}, exile: {Grizzly Bears: 1}}}
---
title: A departed player's spells and abilities leave the stack, and their turn goes on
players:
  Alice: {battlefield: [Prodigal Sorcerer, 2 Wastes, Island], hand: [Divination], life: 3}
  Bob: {battlefield: [Mountain], hand: [Lightning Bolt]}
  Carol: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Divination
  - {activate: Prodigal Sorcerer, targets: [Bob]}
  - {cast: Lightning Bolt, targets: [Alice], by: Bob}
  - resolve: 1
  - expect: {stack: 0, Bob: {life: 20}}
  - {cast: Shock, targets: [Bob], by: Carol}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Bob: {hand: 1, life: 18}}
---
title: A permanent is exiled when the control effect on it ends and its first controller has left
players:
  Alice: {battlefield: [2 Wastes, 2 Mountain], hand: [Act of Treason, Lightning Bolt]}
  Bob: {battlefield: [{card: Craw Wurm, owner: Carol}], life: 3}
  Carol: {}
script:
  - {cast: Act of Treason, targets: [Craw Wurm]}
  - resolve: all
  - {cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {Craw Wurm: {controller: Alice}}
  - go_to: {turn: 2, step: main1}
  - expect: {Carol: {exile: {Craw Wurm: 1}}}
---
title: An effect lasts until a departed player's turn would have begun
players:
  Alice: {battlefield: [2 Wastes, 2 Mountain], hand: [Disrupt Decorum], life: 3}
  Bob: {battlefield: [Grizzly Bears, Mountain], hand: [Lightning Bolt]}
  Carol: {}
script:
  - cast: Disrupt Decorum
  - resolve: all
  - {cast: Lightning Bolt, targets: [Alice], by: Bob}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - {attack: [], refused: true}
  - go_to: {turn: 4, step: main1}
  - {attack: [], dry_run: true}
---
title: No damage is assigned to a player who has left
players:
  Alice: {battlefield: [Vampire Nighthawk, Mountain], hand: [Lightning Bolt]}
  Bob: {life: 3}
  Carol: {}
script:
  - attack: {Vampire Nighthawk: Bob}
  - {cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - go_to: main2
  - expect: {Alice: {life: 20}}
---
title: A departed player's extra turn is not taken
players:
  Alice: {battlefield: [4 Wastes, 2 Island, Mountain], hand: [Walk the Aeons, Lightning Bolt]}
  Bob: {}
  Carol: {life: 3}
script:
  - {cast: Walk the Aeons, targets: [Carol]}
  - resolve: all
  - {cast: Lightning Bolt, targets: [Carol]}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Bob: {hand: 1}}
---
title: An Aura on a departed player goes to the graveyard
players:
  Alice:
    battlefield: [{card: Curse of Death's Hold, attached_to: Bob}, Mountain]
    hand: [Lightning Bolt]
  Bob: {life: 3}
  Carol: {}
script:
  - {cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {graveyard: {Curse of Death's Hold: 1}}}
---
title: A departed player's emblem goes with them
cards:
  - {name: Test Tyrant, cost: "{0}", type: Sorcery, text: 'You get an emblem with "Creatures your opponents control get -1/-1."'}
players:
  Alice: {hand: [Test Tyrant], life: 3}
  Bob: {battlefield: [Grizzly Bears, Mountain], hand: [Lightning Bolt]}
  Carol: {}
script:
  - cast: Test Tyrant
  - resolve: all
  - expect: {Grizzly Bears: {pt: 1/1}}
  - {cast: Lightning Bolt, targets: [Alice], by: Bob}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 2/2}}
---
title: An effect of a departed player's spell lasts its time
players:
  Alice: {battlefield: [Plains], hand: [Orim's Chant], life: 3}
  Bob: {battlefield: [Mountain], hand: [Shock]}
  Carol: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {cast: Orim's Chant, targets: [Bob]}
  - resolve: all
  - {cast: Lightning Bolt, targets: [Alice], by: Carol}
  - resolve: all
  - {cast: Shock, targets: [Carol], by: Bob, refused: true}
---
title: A spell that a departed player had taken goes back to its caster
players:
  Alice: {battlefield: [Plains, Mountain], hand: [Lightning Helix]}
  Bob: {hand: [Commandeer, 2 Opt], life: 3}
  Carol: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {cast: Lightning Helix, targets: [Carol]}
  - {cast: Commandeer, targets: [Lightning Helix], by: Bob}
  - {choose: yes, by: Bob}
  - {choose: no, by: Bob}
  - resolve: 1
  - {cast: Lightning Bolt, targets: [Bob], by: Carol}
  - resolve: all
  - expect: {Alice: {life: 23}, Carol: {life: 17}}
---
title: Another's card that a departed player was casting is exiled
players:
  Alice: {battlefield: [Ragavan, Nimble Pilferer, Wastes, Forest], life: 2}
  Bob: {battlefield: [Mountain], hand: [Shock], library: [Ashcoat Bear]}
  Carol: {}
script:
  - attack: {Ragavan, Nimble Pilferer: Bob}
  - go_to: main2
  - cast: Ashcoat Bear
  - {cast: Shock, targets: [Alice], by: Bob}
  - resolve: all
  - expect: {Bob: {exile: {Ashcoat Bear: 1}}}
---
title: A departed player's target is gone from the stack
players:
  Alice: {battlefield: [2 Wastes, Island], hand: [Divination], life: 3}
  Bob: {battlefield: [Wastes, Island], hand: [Mana Leak]}
  Carol: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - cast: Divination
  - {cast: Mana Leak, targets: [Divination], by: Bob}
  - {cast: Lightning Bolt, targets: [Alice], by: Carol}
  - resolve: all
  - expect: {Bob: {graveyard: 1}, stack: 0}
---
title: A departed player's delayed trigger never returns the card
players:
  Alice: {battlefield: [Wastes, 2 Plains], hand: [Flickerwisp], life: 3}
  Bob: {battlefield: [Grizzly Bears, Mountain], hand: [Lightning Bolt]}
  Carol: {}
script:
  - cast: Flickerwisp
  - choose: Grizzly Bears
  - resolve: all
  - {cast: Lightning Bolt, targets: [Alice], by: Bob}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Bob: {exile: 1}}
---
title: A departed player's creatures leave without dying
players:
  Alice: {battlefield: [Blood Artist, Super Shredder, Mountain], hand: [Lightning Bolt]}
  Bob: {battlefield: [2 Grizzly Bears], life: 3}
  Carol: {}
script:
  - {cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {life: 20}, Super Shredder: {counters: {+1/+1: 2}}}
---
title: A trampler whose player has left hits nobody else
players:
  Alice: {battlefield: [Colossal Dreadmaw, Mountain], hand: [Lightning Bolt]}
  Bob: {battlefield: [Ornithopter], life: 3}
  Carol: {}
script:
  - attack: {Colossal Dreadmaw: Bob}
  - block: {Ornithopter: Colossal Dreadmaw}
  - {cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - go_to: main2
  - expect: {Carol: {life: 20}}
---
title: Nobody is controlled by a departed player
players:
  Alice: {battlefield: [Mindslaver, 4 Wastes], life: 3}
  Bob: {battlefield: [Mountain], hand: [Shock]}
  Carol: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {activate: Mindslaver, targets: [Bob]}
  - resolve: all
  - {cast: Lightning Bolt, targets: [Alice], by: Carol}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - {cast: Shock, targets: [Carol], by: Bob}
  - resolve: all
  - expect: {Carol: {life: 18}}
---
title: A player who leaves takes their cards and spells and gives back the rest
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 3/3}
  - {name: Mite, cost: "{0}", type: Creature — Insect, pt: 1/1}
  - {name: Zap, cost: "{0}", type: Instant, text: Zap deals 2 damage to any target.}
  - {name: Steal, cost: "{0}", type: Instant, text: Gain control of target creature until end of turn.}
players:
  Alice: {battlefield: [Ox], hand: [Zap]}
  Bob: {battlefield: [Cub], life: 2, hand: [Steal, Zap]}
  Carol: {battlefield: [{card: Mite, owner: Bob}]}
script:
  - {cast: Steal, targets: [Ox], by: Bob}
  - resolve: all
  - {cast: Zap, targets: [Carol], by: Bob}
  - {cast: Zap, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {lost: true}, winner: none, Ox: {controller: Alice}, Carol: {life: 20, battlefield: 0}}
  - go_to: {turn: 2, step: main1}
  - expect: {Carol: {hand: 1}}
---
title: The turn goes on when its player leaves
cards:
  - {name: Zap, cost: "{0}", type: Instant, text: Zap deals 2 damage to any target.}
players:
  Alice: {life: 2}
  Bob: {hand: [Zap]}
  Carol: {life: 20}
script:
  - {cast: Zap, targets: [Alice], by: Bob}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Alice: {lost: true}, Bob: {hand: 1}, winner: none}
