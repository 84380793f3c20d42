title: A land is played without the stack, once, in its player's own main phase
start: upkeep
players:
  Alice: {hand: [2 Forest]}
  Bob: {hand: [Island]}
script:
  - {play: Forest, refused: true}
  - go_to: main1
  - {play: Island, by: Bob, refused: true}
  - play: Forest
  - expect: {stack: 0, priority: Alice, Alice: {battlefield: 1}}
  - {play: Forest, refused: true}
---
title: The player who began a Licid's effect may end it, even under split second
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Steal, cost: "{0}", type: Instant, text: "Gain control of target permanent."}
players:
  Alice: {battlefield: [Calming Licid, 3 Plains]}
  Bob: {battlefield: [Ox, Plains, Mountain, Island], hand: [Sudden Shock, Steal]}
script:
  - {activate: Calming Licid, targets: [Ox]}
  - resolve: all
  - expect: {Calming Licid: {is: Aura, is_not: creature, attached_to: Ox}}
  - go_to: {turn: 2, step: main1}
  - {attack: [Ox], refused: true}
  - go_to: {turn: 3, step: main1}
  - {activate: Calming Licid, targets: [Ox], refused: true}
  - {cast: Steal, by: Bob, targets: [Calming Licid]}
  - resolve: all
  - {special: Calming Licid, by: Bob, refused: true}
  - {cast: Sudden Shock, by: Bob, targets: [Alice], pay: [Mountain, Island]}
  - special: Calming Licid
  - expect: {stack: 1, Calming Licid: {pt: 2/2, attached_to: none, controller: Bob}, Alice: {tapped: 1}}
---
title: A player pays to ignore one Leonin Arbiter, for themselves and for this turn
cards:
  - {name: Seek, cost: "{0}", type: Instant, text: "Search your library for a land card, put it onto the battlefield, then shuffle."}
players:
  Alice: {battlefield: [{card: Leonin Arbiter, as: first}, {card: Leonin Arbiter, as: second}], hand: [Seek]}
  Bob: {battlefield: [4 Island], hand: [3 Seek]}
script:
  - {special: first, by: Bob}
  - {cast: Seek, by: Bob}
  - resolve: all
  - expect: {Bob: {battlefield: 4}}
  - {cast: Seek, by: Bob}
  - {special: second, by: Bob}
  - expect: {stack: 1}
  - cast: Seek
  - resolve: all
  - expect: {Alice: {battlefield: 2}, Bob: {battlefield: 5}}
  - go_to: {turn: 2, step: main1}
  - {cast: Seek, by: Bob}
  - resolve: all
  - expect: {Bob: {battlefield: 5}}
---
title: Only the enchanted creature's controller may sacrifice to ignore Volrath's Curse
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
players:
  Alice: {battlefield: [Ox, Forest]}
  Bob: {battlefield: [{card: Volrath's Curse, attached_to: Ox}, Island]}
script:
  - {special: Volrath's Curse, by: Bob, refused: true}
  - {attack: [Ox], refused: true}
  - special: Volrath's Curse
  - choose: Forest
  - attack: [Ox]
  - go_to: main2
  - expect: {Alice: {graveyard: {Forest: 1}}, Bob: {life: 16}}
---
title: Circling Vultures is discarded without the stack, in anyone's turn
cards:
  - {name: Mend, cost: "{0}", type: Instant, text: "You gain 1 life."}
players:
  Alice: {hand: [Mend]}
  Bob: {hand: [Circling Vultures]}
script:
  - cast: Mend
  - {special: Circling Vultures, refused: true}
  - {special: Circling Vultures, by: Bob}
  - expect: {stack: 1, priority: Bob, Bob: {graveyard: 1}}
---
title: A card is suspended only when it could be cast
cards:
  - {name: Slow, cost: "{9}", type: Sorcery, text: "You gain 1 life.\nSuspend 2—{0}"}
  - {name: Quick, cost: "{9}", type: Instant, text: "You gain 1 life.\nSuspend 2—{0}"}
  - {name: Hush, cost: "{0}", type: Instant, text: "Target player can't cast spells this turn."}
players:
  Alice: {hand: [Slow, 2 Quick, Hush]}
  Bob: {}
script:
  - {cast: Hush, targets: [Alice]}
  - {special: Slow, refused: true}
  - special: Quick
  - expect: {stack: 1, Alice: {exile: 1}}
  - resolve: all
  - {special: Quick, refused: true}
---
title: A companion is fetched at sorcery speed, once
cards:
  - {name: Mend, cost: "{0}", type: Instant, text: "You gain 1 life."}
  - {name: Hound, cost: "{0}", type: Creature — Dog, pt: 1/1, text: "Companion — Each creature card in your starting deck is a Dog card."}
players:
  Alice: {battlefield: [6 Wastes], hand: [Mend], sideboard: [{card: Hound, companion: true}]}
  Bob: {}
script:
  - cast: Mend
  - {special: Hound, refused: true}
  - resolve: all
  - special: Hound
  - expect: {stack: 0, Alice: {hand: 1, tapped: 3}}
  - {special: Hound, refused: true}
---
title: Foretelling needs only its player's turn, and plotting an empty stack too
cards:
  - {name: Mend, cost: "{0}", type: Instant, text: "You gain 1 life."}
  - {name: Omen, cost: "{9}", type: Sorcery, text: "You gain 1 life.\nForetell {0}"}
  - {name: Scheme, cost: "{9}", type: Sorcery, text: "You gain 1 life.\nPlot {0}"}
players:
  Alice: {battlefield: [4 Wastes], hand: [2 Omen, 2 Scheme, Mend]}
  Bob: {}
script:
  - cast: Mend
  - {special: Scheme, refused: true}
  - special: Omen
  - expect: {Omen: {zone: exile, seen_by: [Alice]}, Alice: {tapped: 2}}
  - resolve: all
  - special: Scheme
  - expect: {stack: 0, Scheme: {zone: exile, seen_by: [Alice, Bob]}}
  - go_to: {turn: 2, step: main1}
  - {special: Omen, refused: true}
  - {special: Scheme, refused: true}
---
title: A door is unlocked for its mana cost, at sorcery speed
cards:
  - {name: Mend, cost: "{0}", type: Instant, text: "You gain 1 life."}
players:
  Alice: {battlefield: [Bottomless Pool, 5 Island], hand: [Mend]}
  Bob: {}
script:
  - cast: Mend
  - {special: Locker Room, refused: true}
  - resolve: all
  - special: Locker Room
  - expect: {stack: 0, Alice: {tapped: 5}}
