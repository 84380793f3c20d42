title: Palace Jailer's prisoner waits for a new monarch, not for the Jailer
players:
  Alice: {battlefield: [{card: Palace Jailer, entering: true}, Mountain], hand: [Shock]}
  Bob: {battlefield: [Serra Angel, Grizzly Bears]}
script:
  - resolve: all
  - {cast: Shock, targets: [Palace Jailer]}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Bob: {exile: {Serra Angel: 1}}}
  - attack: [Grizzly Bears]
  - go_to: main2
  - expect: {Bob: {monarch: true, battlefield: {Serra Angel: 1}}}
---
title: Nothing is exiled if an opponent becomes the monarch in response
cards:
  - {name: Coup, cost: "{0}", type: Instant, text: You become the monarch.}
players:
  Alice: {battlefield: [{card: Palace Jailer, entering: true}]}
  Bob: {battlefield: [Serra Angel], hand: [Coup]}
script:
  - {cast: Coup, by: Bob}
  - resolve: all
  - expect: {Bob: {exile: 0}, cites: ["610.3b"]}
---
title: Calix's prisoner returns when the targeted enchantment leaves
players:
  Alice: {battlefield: ["Calix, Destiny's Hand", Glorious Anthem, 2 Plains], hand: [Disenchant]}
  Bob: {battlefield: [Serra Angel]}
script:
  - {activate: "Calix, Destiny's Hand", ability: 2, targets: [Serra Angel, Glorious Anthem]}
  - resolve: all
  - expect: {Bob: {exile: 1}}
  - {cast: Disenchant, targets: [Glorious Anthem]}
  - resolve: all
  - expect: {Bob: {battlefield: {Serra Angel: 1}}}
