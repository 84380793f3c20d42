title: Listed face-down characteristics end when it is turned face up
players:
  Alice: {battlefield: ["Yedora, Grave Gardener", {card: Ruthless Ripper, as: ripper}, Mountain], hand: [Shock, Dark Ritual]}
  Bob: {}
script:
  - {cast: Shock, targets: [ripper]}
  - resolve: all
  - expect: {ripper: {is: [Forest, Land, face down], is_not: [Creature], could_produce: G}}
  - special: ripper
  - choose: Bob
  - resolve: all
  - expect: {ripper: {is: [Creature], is_not: [Land], pt: 1/1}, Bob: {life: 18}}
---
title: Listed face-down characteristics are copiable
players:
  Alice: {battlefield: ["Yedora, Grave Gardener", {card: Grizzly Bears, as: bear}, Mountain], hand: [Shock, {card: Vesuva, as: fake}]}
  Bob: {}
script:
  - {cast: Shock, targets: [bear]}
  - resolve: all
  - play: fake
  - choose: bear
  - expect: {fake: {is: [Forest, Land], is_not: [Creature]}}
---
title: A copy of a face-down Cyberman is one too, and a morph turned up is not
cards:
  - {name: Upgrade, cost: "{0}", type: Sorcery, text: "Put target creature card from your graveyard onto the battlefield face down. It's a 4/4 Cyberman artifact creature."}
players:
  Alice: {hand: [Upgrade, {card: Clone, as: clone}], graveyard: [{card: Exalted Angel, as: angel}], battlefield: [4 Island, 4 Plains]}
  Bob: {}
script:
  - {cast: Upgrade, targets: [angel]}
  - resolve: all
  - {cast: clone, pay: [Island, Island, Island, Island]}
  - resolve: all
  - special: angel
  - expect: {clone: {is: [Artifact, Cyberman], pt: 4/4}, angel: {is_not: [Artifact], pt: 4/5}}
