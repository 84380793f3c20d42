title: Two planeswalkers of one type stay, unless they share a name
players:
  Alice: {battlefield: [Jace Beleren, "Jace, Memory Adept"], hand: [Jace Beleren], mana: UUU}
  Bob: {}
script:
  - cast: Jace Beleren
  - resolve: all
  - expect: {Alice: {battlefield: 2, graveyard: {Jace Beleren: 1}}}
---
title: Loyalty and defense counters come with any entering, cast or not
cards:
  - {name: Sage, cost: "{0}", type: Planeswalker — Jace, loyalty: 5, text: "+1: You gain 1 life."}
  - {name: Raise, cost: "{0}", type: Sorcery, text: "Return target card from your graveyard to the battlefield."}
  - {name: Field Fort, cost: "{0}", type: Battle, defense: 2}
players:
  Alice: {hand: [2 Raise], graveyard: [Sage, Field Fort]}
  Bob: {}
script:
  - {cast: Raise, targets: [Sage]}
  - resolve: all
  - {cast: Raise, targets: [Field Fort]}
  - resolve: all
  - expect: {Sage: {counters: {loyalty: 5}}, Field Fort: {counters: {defense: 2}}}
---
title: A planeswalker card's loyalty is the printed one
cards:
  - {name: Sage, cost: "{0}", type: Planeswalker — Jace, loyalty: 5, text: "+1: You gain 1 life."}
  - {name: Tribute Paid, cost: "{0}", type: Instant, text: "Exile target planeswalker card from your graveyard. You gain life equal to its loyalty."}
players:
  Alice: {hand: [Tribute Paid], graveyard: [Sage]}
  Bob: {}
script:
  - {cast: Tribute Paid, targets: [Sage]}
  - resolve: all
  - expect: {Alice: {life: 25}}
---
title: Damage takes loyalty until none is left, and none passes from the player
cards:
  - {name: Zap, cost: "{0}", type: Instant, text: "Zap deals 2 damage to any target."}
  - {name: Sage, cost: "{0}", type: Planeswalker — Jace, loyalty: 5, text: "+1: You gain 1 life."}
players:
  Alice: {hand: [4 Zap]}
  Bob: {battlefield: [Sage]}
script:
  - {cast: Zap, targets: [Bob]}
  - {cast: Zap, targets: [Sage]}
  - {cast: Zap, targets: [Sage]}
  - resolve: all
  - expect: {Sage: {counters: {loyalty: 1}}, Bob: {life: 18}}
  - {cast: Zap, targets: [Sage]}
  - resolve: all
  - expect: {Bob: {graveyard: 1, life: 18}}
---
title: A loyalty ability is used at sorcery speed, once a turn whoever controls it
cards:
  - {name: Steal, cost: "{0}", type: Instant, text: "Gain control of target permanent until end of turn."}
  - {name: Sage, cost: "{0}", type: Planeswalker — Jace, loyalty: 5, text: "+1: You gain 1 life."}
  - {name: Sip, cost: "{0}", type: Instant, text: "You gain 1 life."}
players:
  Alice: {battlefield: [Sage], hand: [Sip, Steal]}
  Bob: {hand: [Steal]}
script:
  - cast: Sip
  - {activate: Sage, refused: true}
  - resolve: all
  - activate: Sage
  - resolve: all
  - {cast: Steal, targets: [Sage], by: Bob}
  - resolve: all
  - {cast: Steal, targets: [Sage]}
  - resolve: all
  - {activate: Sage, refused: true}
  - go_to: {turn: 2, step: main1}
  - {activate: Sage, refused: true}
  - go_to: {turn: 3, step: main2}
  - activate: Sage
---
title: A battle that is no Siege goes at no defense, though its trigger is on the stack
cards:
  - {name: Zap, cost: "{0}", type: Instant, text: "Zap deals 2 damage to any target."}
  - {name: Sip, cost: "{0}", type: Instant, text: "You gain 1 life."}
  - {name: Watch Fort, cost: "{0}", type: Battle, defense: 2, text: "Whenever you gain life, draw a card."}
players:
  Alice: {battlefield: [Watch Fort], hand: [Sip, Zap]}
  Bob: {}
script:
  - cast: Sip
  - resolve: 1
  - {cast: Zap, targets: [Watch Fort]}
  - resolve: 1
  - expect: {stack: 1, Alice: {graveyard: {Watch Fort: 1}}}
---
title: A battle with no battle type is protected by its controller
cards:
  - {name: Field Fort, cost: "{0}", type: Battle, defense: 2}
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Field Fort]}
  Bob: {battlefield: [Memnite]}
script:
  - cast: Field Fort
  - resolve: all
  - {attack: {Grizzly Bears: Field Fort}, refused: true}
  - go_to: {turn: 2, step: main1}
  - attack: {Memnite: Field Fort}
  - block: {Grizzly Bears: Memnite}
---
title: Only the opponent chosen to protect a Siege blocks for it
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Invasion of Dominaria], mana: WWW}
  Bob: {battlefield: [Wall of Wood]}
  Carol: {battlefield: [Wall of Stone]}
script:
  - cast: Invasion of Dominaria
  - {choose: Alice, refused: true}
  - choose: Carol
  - resolve: all
  - attack: {Grizzly Bears: Invasion of Dominaria}
  - {block: {Wall of Wood: Grizzly Bears}, refused: true}
  - block: {Wall of Stone: Grizzly Bears}
---
title: A protector who takes the Siege names another, and may then attack it
cards:
  - {name: Steal, cost: "{0}", type: Instant, text: "Gain control of target permanent until end of turn."}
players:
  Alice: {battlefield: [Invasion of Dominaria, Wall of Wood]}
  Bob: {battlefield: [Grizzly Bears], hand: [Steal]}
script:
  - go_to: {turn: 2, step: main1}
  - {cast: Steal, targets: [Invasion of Dominaria], by: Bob}
  - resolve: all
  - attack: {Grizzly Bears: Invasion of Dominaria}
  - {block: {Wall of Wood: Grizzly Bears}, dry_run: true}
---
title: A battle that was something else for a turn has the same protector
cards:
  - {name: Petrify, cost: "{0}", type: Instant, text: "Target permanent becomes an enchantment until end of turn."}
players:
  Alice: {battlefield: [Invasion of Dominaria, Grizzly Bears], hand: [Petrify]}
  Bob: {}
  Carol: {battlefield: [Wall of Stone]}
script:
  - choose: Carol
  - {cast: Petrify, targets: [Invasion of Dominaria]}
  - go_to: {turn: 4, step: main1}
  - attack: {Grizzly Bears: Invasion of Dominaria}
  - {block: {Wall of Stone: Grizzly Bears}, dry_run: true}
---
title: An Equipment that becomes a battle falls off
cards:
  - {name: Fortify Arms, cost: "{0}", type: Instant, text: "Target permanent becomes a battle in addition to its other types until end of turn."}
players:
  Alice: {battlefield: [Memnite, {card: Bonesplitter, attached_to: Memnite, counters: {defense: 1}}], hand: [Fortify Arms]}
  Bob: {}
script:
  - {cast: Fortify Arms, targets: [Bonesplitter]}
  - resolve: all
  - expect: {Memnite: {pt: 1/1}, Alice: {battlefield: 2}}
---
title: Each player is in one dungeon, which is no permanent and outlasts them all
cards:
  - {name: Delve In, cost: "{0}", type: Instant, text: "Venture into the dungeon."}
players:
  Alice: {hand: [2 Delve In, Upheaval], mana: UUUUUU}
  Bob: {hand: [Delve In]}
script:
  - cast: Delve In
  - choose: Dungeon of the Mad Mage
  - resolve: all
  - expect: {Alice: {life: 21, battlefield: 0}}
  - cast: Upheaval
  - resolve: all
  - {cast: Delve In, by: Bob}
  - {choose: Tomb of Annihilation, by: Bob}
  - resolve: all
  - cast: Delve In
  - resolve: all
  - expect: {Alice: {life: 20}, Bob: {life: 19}}
---
title: A wish can't fetch a dungeon
players:
  Alice: {hand: [Death Wish], sideboard: [Opt], mana: BBB}
  Bob: {}
script:
  - cast: Death Wish
  - resolve: all
  - expect: {Alice: {hand: 1, command: 0}}
---
title: Venturing from the last room while its ability waits completes the dungeon and begins another
cards:
  - {name: Delve In, cost: "{0}", type: Instant, text: "Venture into the dungeon."}
players:
  Alice: {battlefield: [Gloom Stalker], hand: [5 Delve In]}
  Bob: {}
script:
  - cast: Delve In
  - choose: Lost Mine of Phandelver
  - resolve: all
  - cast: Delve In
  - choose: Mine Tunnels
  - resolve: all
  - cast: Delve In
  - choose: Dark Pool
  - resolve: all
  - cast: Delve In
  - resolve: 1
  - expect: {Gloom Stalker: {lacks: double strike}}
  - cast: Delve In
  - choose: Dungeon of the Mad Mage
  - resolve: 1
  - expect: {stack: 2, Gloom Stalker: {has: double strike}}
  - resolve: all
  - expect: {Alice: {life: 22, hand: 1}}
