title: A haunting card triggers again when the haunted creature dies
players:
  Alice: {battlefield: [Blind Hunter, 2 Mountain], hand: [2 Shock]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Shock, targets: [Blind Hunter]}
  - resolve: all
  - expect: {Alice: {exile: 1}}
  - {cast: Shock, targets: [Grizzly Bears]}
  - choose: Bob
  - resolve: all
  - expect: {Alice: {life: 22}, Bob: {life: 18}}
---
title: 702.55a A spell haunts once it has resolved
cards:
  - name: Trapdoor
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Destroy target permanent.
      {0}: Exile target permanent.
      {0}: Return target permanent to its owner's hand.
players:
  Alice: {battlefield: [Trapdoor], hand: [Cry of Contrition], mana: B}
  Bob: {battlefield: [Runeclaw Bear], hand: [3 Forest]}
script:
  - {cast: Cry of Contrition, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {exile: 1}, Bob: {hand: 2}}
  - {activate: Trapdoor, targets: [Runeclaw Bear]}
  - resolve: all
  - choose: Bob
  - expect: {Bob: {hand: 1}}
---
title: 702.55a A countered spell doesn't haunt
players:
  Alice: {hand: [Cry of Contrition], mana: B}
  Bob: {battlefield: [Runeclaw Bear], hand: [Cancel], mana: UUU}
script:
  - {cast: Cry of Contrition, targets: [Bob]}
  - {cast: Cancel, targets: [Cry of Contrition], by: Bob}
  - resolve: all
  - expect: {Alice: {exile: 0, graveyard: 1}}
---
title: A card haunts its creature even when that is a creature no more
cards:
  - {name: Quick Ruin, cost: "{0}", type: Instant, text: "Destroy target permanent."}
  - {name: Quick Stone, cost: "{0}", type: Instant, text: "Target creature becomes an enchantment until end of turn."}
players:
  Alice: {battlefield: [Blind Hunter], hand: [2 Quick Ruin, Quick Stone]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Quick Ruin, targets: [Blind Hunter]}
  - resolve: all
  - {cast: Quick Stone, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Quick Ruin, targets: [Grizzly Bears]}
  - choose: Bob
  - resolve: all
  - expect: {Bob: {life: 18}}
