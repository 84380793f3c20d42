title: 702.47a (1) A spliced card stays in hand, to be spliced again or even discarded for the cost
cards:
  - name: Mist Bargain
    cost: "{0}"
    type: Instant — Arcane
    text: |-
      As an additional cost to cast this spell, discard a card.
      You gain 3 life.
players:
  Alice: {hand: [Reach Through Mists, Glacial Ray, Mist Bargain], mana: URRRR}
  Bob: {}
script:
  - {cast: Reach Through Mists, targets: [Bob], with: splice}
  - resolve: all
  - {cast: Mist Bargain, targets: [Bob], with: splice}
  - choose: Glacial Ray
  - resolve: all
  - expect: {Bob: {life: 16}, Alice: {life: 23, graveyard: {Glacial Ray: 1}}}
---
title: 702.47c (1) Splicing red text onto a blue spell leaves it blue
players:
  Alice: {hand: [Reach Through Mists, Glacial Ray], mana: URR}
  Bob: {battlefield: [Silver Knight]}
script:
  - {cast: Glacial Ray, targets: [Silver Knight], refused: "702.16b"}
  - {cast: Reach Through Mists, targets: [Silver Knight], with: splice}
  - resolve: all
  - expect: {Bob: {graveyard: 1}}
---
title: A spliced card stays in hand, and adds nothing but its text
players:
  Alice: {battlefield: [Wastes, Island, Mountain], hand: [Evermind, Lava Spike]}
  Bob: {}
script:
  - {cast: Lava Spike, targets: [Bob], with: splice}
  - expect: {Lava Spike: {zone: stack, colors: R}}
  - resolve: all
  - expect: {Alice: {hand: 2}, Bob: {life: 17}}
  - {cast: Evermind, refused: "118.6"}
---
title: Spliced, it brings a legend for the turn
players:
  Alice:
    battlefield: [2 Wastes, Swamp, Mountain]
    hand: [Goryo's Vengeance, Lava Spike]
    graveyard: [Isamaru, Hound of Konda]
  Bob: {}
script:
  - {cast: Lava Spike, targets: [Bob, Isamaru, Hound of Konda], with: splice}
  - resolve: all
  - expect: {Isamaru, Hound of Konda: {has: haste}}
  - go_to: end
  - resolve: all
  - expect: {Alice: {exile: 1, hand: 1}}
---
title: A spell whose only target is a spliced one fails with it, and leaves the stack as it was
cards:
  - {name: Recoup Mists, cost: "{0}", type: Instant,
     text: "Return target card from your graveyard to your hand."}
  - {name: Quick Ruin, cost: "{0}", type: Instant, text: "Destroy target permanent."}
players:
  Alice: {hand: [Glacial Ray, Reach Through Mists, Recoup Mists], mana: URRUU}
  Bob: {battlefield: [Grizzly Bears], hand: [Quick Ruin]}
script:
  - {cast: Reach Through Mists, targets: [Grizzly Bears], with: splice}
  - {cast: Quick Ruin, targets: [Grizzly Bears], by: Bob}
  - resolve: all
  - expect: {Alice: {hand: 2}}
  - {cast: Recoup Mists, targets: [Reach Through Mists]}
  - resolve: all
  - {cast: Reach Through Mists, targets: []}
  - resolve: all
  - expect: {Alice: {hand: 2}, Bob: {life: 20}}
---
title: The caster orders the spliced cards, after the spell's own text
cards:
  - {name: Mist Sip, cost: "{0}", type: Instant — Arcane, text: "You gain 1 life."}
  - {name: Mist Swell, cost: "{0}", type: Instant — Arcane,
     text: "You gain life equal to your life total.\nSplice onto Arcane {0}"}
  - {name: Mist Feast, cost: "{0}", type: Instant — Arcane,
     text: "You gain 4 life.\nSplice onto Arcane {0}"}
players:
  Alice: {hand: [Mist Swell, Mist Feast, Mist Sip]}
  Bob: {}
script:
  - cast: Mist Sip
  - choose: yes
  - choose: yes
  - choose: {order: [Mist Feast, Mist Swell]}
  - resolve: all
  - expect: {Alice: {life: 50}}
