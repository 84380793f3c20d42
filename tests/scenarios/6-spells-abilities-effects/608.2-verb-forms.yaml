title: Milling is written once, and is an instruction, a cost, a trigger and a fact
cards:
  - {name: Quern, cost: "{1}", type: Artifact, text: "Mill two cards: You gain 1 life."}
  - {name: Chaff, cost: "{1}", type: Enchantment,
     text: "Whenever a creature card is milled, each opponent loses 1 life."}
  - {name: Tally, cost: "{0}", type: Sorcery,
     text: "Mill a card. You gain 10 life for each land card milled this way.\nIf you've milled three or more cards this turn, draw a card."}
players:
  Alice: {battlefield: [Quern, Chaff], hand: [Tally], library: [Grizzly Bears, Forest, Forest]}
  Bob: {}
script:
  - activate: Quern
  - resolve: all
  - expect: {Alice: {life: 21}, Bob: {life: 19}}
  - cast: Tally
  - resolve: all
  - expect: {Alice: {life: 31, hand: 1}, Bob: {life: 19}}
---
title: What an opponent has discarded is counted for each of them apart
cards:
  - {name: Rummage, cost: "{0}", type: Sorcery, text: Each opponent discards a card.}
  - {name: Gloat, cost: "{0}", type: Sorcery,
     text: "If an opponent has discarded two or more cards this turn, you gain 5 life."}
players:
  Alice: {hand: [2 Rummage, 2 Gloat]}
  Bob: {hand: [2 Forest]}
  Carol: {hand: [Forest]}
script:
  - cast: Rummage
  - {cast: Gloat, wait: true}
  - resolve: all
  - expect: {Alice: {life: 20}}
  - cast: Rummage
  - {cast: Gloat, wait: true}
  - resolve: all
  - expect: {Alice: {life: 25}}
---
title: A creature that dies of its damage is destroyed, and one that is sacrificed is not
cards:
  - {name: Mourner, cost: "{1}", type: Enchantment,
     text: "Whenever a creature is destroyed, you gain 1 life."}
players:
  Alice: {battlefield: [Mourner, Mountain, Mogg Fanatic], hand: [Shock]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {activate: Mogg Fanatic, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {life: 20}}
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {life: 21}}
---
title: A spell that is countered is seen, and one that resolves is not
cards:
  - {name: Heckler, cost: "{1}", type: Enchantment,
     text: "Whenever a spell is countered, you gain 3 life."}
players:
  Alice: {battlefield: [Heckler, Mountain], hand: [Shock]}
  Bob: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: Counterspell, by: Bob, targets: [Shock]}
  - resolve: all
  - expect: {Alice: {life: 23}, Bob: {life: 20}}
---
title: Scrying can be replaced, since it has an event
cards:
  - {name: Blinkers, cost: "{1}", type: Artifact,
     text: "If you would scry, you gain 2 life instead.\nWhenever you scry, you lose 5 life."}
players:
  Alice: {battlefield: [Blinkers, Island], hand: [Opt]}
  Bob: {}
script:
  - cast: Opt
  - resolve: all
  - expect: {Alice: {life: 22, hand: 1}}
---
title: Life that an opponent would gain is lost instead
players:
  Alice: {battlefield: [Tainted Remedy]}
  Bob: {battlefield: [Plains], hand: [Chaplain's Blessing]}
script:
  - go_to: {turn: 2, step: main1}
  - {cast: Chaplain's Blessing, by: Bob}
  - resolve: all
  - expect: {Bob: {life: 15}}
---
title: A draw is made as usual when what may replace it is declined
players:
  Alice: {battlefield: [Pursuit of Knowledge, 3 Island], hand: [Divination]}
  Bob: {}
script:
  - cast: Divination
  - resolve: all
  - choose: no
  - choose: yes
  - expect: {Alice: {hand: 1}, Pursuit of Knowledge: {counters: {study: 1}}}
---
title: A creature that attacked this turn is counted after it has died
players:
  Alice: {battlefield: [Mogg Fanatic, 3 Mountain], hand: [Witchstalker Frenzy]}
  Bob: {battlefield: [Hill Giant]}
script:
  - attack: [Mogg Fanatic]
  - {activate: Mogg Fanatic, targets: [Bob]}
  - resolve: all
  - {cast: Witchstalker Frenzy, targets: [Hill Giant]}
  - resolve: all
  - expect: {Bob: {battlefield: 0}}
---
title: A Werewolf turns after a turn with no spell, and back after one player casts two
players:
  Alice: {battlefield: [Reckless Waif]}
  Bob: {battlefield: [2 Mountain], hand: [2 Shock]}
script:
  - go_to: {turn: 2, step: main1}
  - expect: {Merciless Predator: {pt: 3/2}}
  - {cast: Shock, by: Bob, targets: [Alice]}
  - {cast: Shock, by: Bob, targets: [Alice]}
  - go_to: {turn: 3, step: main1}
  - expect: {Reckless Waif: {pt: 1/1}}
