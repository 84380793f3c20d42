title: Nothing but day and night transforms a daybound or nightbound permanent
daytime: day
cards:
  - {name: Turn Over, cost: "{0}", type: Instant, text: "Transform target creature."}
  - {name: Quick Sip, cost: "{0}", type: Instant, text: "You gain 1 life."}
players:
  Alice: {battlefield: [Tavern Ruffian], hand: [2 Turn Over, Quick Sip]}
  Bob: {}
script:
  - {cast: Turn Over, targets: [Tavern Ruffian]}
  - resolve: all
  - expect: {Tavern Ruffian: {pt: 2/5}}
  - go_to: {turn: 3, step: main1}
  - expect: {daytime: night}
  - {cast: Turn Over, targets: [Tavern Smasher]}
  - cast: Quick Sip
  - resolve: all
  - expect: {Tavern Smasher: {pt: 6/5}}
  - go_to: {turn: 4, step: main1}
  - expect: {Tavern Ruffian: {pt: 2/5}}
---
title: A nightbound permanent alone makes it night
cards:
  - {name: Raise Turned, cost: "{0}", type: Instant,
     text: "Return target creature card from your graveyard to the battlefield transformed."}
players:
  Alice: {graveyard: [Tavern Ruffian], hand: [Raise Turned]}
  Bob: {}
script:
  - {cast: Raise Turned, targets: [Tavern Ruffian]}
  - resolve: all
  - expect: {daytime: night, Tavern Smasher: {pt: 6/5}}
