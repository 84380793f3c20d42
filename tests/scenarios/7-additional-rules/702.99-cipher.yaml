title: An encoded card is copied when its creature connects, and the copy is not encoded
players:
  Alice: {battlefield: [5 Swamp, Grizzly Bears], hand: [Shadow Slice]}
  Bob: {}
script:
  - {cast: Shadow Slice, targets: [Bob]}
  - resolve: all
  - attack: [Grizzly Bears]
  - go_to: end
  - expect: {Bob: {life: 12}, Alice: {exile: 1}, cites: ["702.99a"]}
---
title: An encoded card stays with a creature that changes hands, and only while it is in exile
cards:
  - {name: Quick Theft, cost: "{0}", type: Instant, text: "Gain control of target permanent."}
players:
  Alice: {battlefield: [Grizzly Bears], mana: BBBBB, hand: [Shadow Slice]}
  Bob: {mana: W, hand: [Quick Theft]}
script:
  - {cast: Shadow Slice, targets: [Bob]}
  - resolve: all
  - {cast: Quick Theft, targets: [Grizzly Bears], by: Bob}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - attack: [Grizzly Bears]
  - go_to: main2
  - {choose: Alice, by: Bob}
  - expect: {Alice: {life: 15}}
---
title: Two encoded cards on one creature each trigger, and only while each is in exile
cards:
  - {name: Unseal, cost: "{0}", type: Instant,
     text: "Put target card you own from exile into your graveyard."}
players:
  Alice: {battlefield: [Grizzly Bears], mana: BBBBBBBBBB, hand: [2 Shadow Slice, Unseal]}
  Bob: {}
script:
  - {cast: Shadow Slice, targets: [Bob]}
  - resolve: all
  - {cast: Shadow Slice, targets: [Bob]}
  - resolve: all
  - {cast: Unseal, targets: [Shadow Slice]}
  - resolve: all
  - attack: [Grizzly Bears]
  - go_to: main2
  - choose: Bob
  - expect: {Bob: {life: 9}}
