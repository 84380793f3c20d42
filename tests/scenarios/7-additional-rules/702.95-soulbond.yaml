title: A pair is broken by a change of control, and can be made again
players:
  Alice: {battlefield: [Grizzly Bears, 3 Wastes, Island, Mountain], hand: [Wingcrafter, Hill Giant]}
  Bob: {battlefield: [3 Wastes, 2 Mountain], hand: [Act of Aggression]}
script:
  - cast: Wingcrafter
  - resolve: all
  - expect: {Grizzly Bears: {has: flying}}
  - {cast: Act of Aggression, targets: [Grizzly Bears], by: Bob}
  - resolve: all
  - expect: {Wingcrafter: {lacks: flying}}
  - cast: Hill Giant
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Hill Giant: {has: flying}, Grizzly Bears: {lacks: flying}}
---
title: Soulbond pairs nothing if either has stopped being a creature
cards:
  - {name: Quick Stone, cost: "{0}", type: Instant, text: "Target creature becomes an enchantment until end of turn."}
players:
  Alice: {battlefield: [Wingcrafter], hand: [Ornithopter, Quick Stone]}
  Bob: {}
script:
  - cast: Ornithopter
  - resolve: 1
  - {cast: Quick Stone, targets: [Ornithopter]}
  - resolve: all
  - expect: {Wingcrafter: {lacks: flying}}
  - go_to: {turn: 2, step: main1}
  - expect: {Wingcrafter: {lacks: flying}}
---
title: A creature is paired with only one other
players:
  Alice: {battlefield: [Wingcrafter, Trusted Forcemage], mana: GG, hand: [Grizzly Bears]}
  Bob: {}
script:
  - cast: Grizzly Bears
  - choose: {order: [Trusted Forcemage, Wingcrafter]}
  - resolve: all
  - expect: {Grizzly Bears: {has: flying, pt: 2/2}, Trusted Forcemage: {pt: 2/2}}
---
title: A pair outlasts soulbond
cards:
  - {name: Quick Blink, cost: "{0}", type: Instant, text: "Exile target permanent, then return it to the battlefield under its owner's control."}
  - {name: Quick Blank, cost: "{0}", type: Instant, text: "Target creature loses all abilities until end of turn."}
players:
  Alice: {battlefield: [Wingcrafter, Trusted Forcemage], mana: G, hand: [Quick Blink, Quick Blank]}
  Bob: {}
script:
  - {cast: Quick Blink, targets: [Trusted Forcemage]}
  - resolve: all
  - {cast: Quick Blank, targets: [Wingcrafter]}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {Wingcrafter: {pt: 2/2, has: flying}}
---
title: A pair is broken when one of them phases out, and stays so when it is back
players:
  Alice: {battlefield: [Diregraf Escort], hand: [Grizzly Bears, Slip Out the Back], mana: GGU}
  Bob: {}
script:
  - cast: Grizzly Bears
  - resolve: all
  - expect: {Diregraf Escort: {has: [protection]}}
  - {cast: Slip Out the Back, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Diregraf Escort: {lacks: [protection]}}
  - go_to: {turn: 3, step: main1}
  - expect: {Grizzly Bears: {lacks: [protection]}, cites: ["702.26f"]}
