title: To transform turns only a double-faced permanent, and is not turning face up
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Transform target creature.
      Whenever a permanent is turned face up, you gain 1 life.
players:
  Alice: {battlefield: [Workbench, Delver of Secrets, Grizzly Bears]}
  Bob: {}
script:
  - {activate: Workbench, targets: [Delver of Secrets]}
  - resolve: all
  - {activate: Workbench, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Insectile Aberration: {pt: 3/2}, Grizzly Bears: {pt: 2/2}, Alice: {life: 20}}
---
title: An ability does not turn its source back after another effect has converted it
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Convert target creature.
players:
  Alice: {battlefield: [Workbench, Ulvenwald Captive], mana: GGGGGGG}
  Bob: {}
script:
  - {activate: Ulvenwald Captive, ability: 2}
  - {activate: Workbench, targets: [Ulvenwald Captive]}
  - resolve: all
  - expect: {Alice: {battlefield: {Ulvenwald Abomination: 1}}}
---
title: A trigger looks at what a permanent has transformed into
players:
  Alice: {battlefield: [Cult of the Waxing Moon, Village Ironsmith]}
  Bob: {}
script:
  - go_to: {turn: 2, step: main1}
  - expect: {Alice: {battlefield: {Wolf: 1}}}
---
title: A permanent that transforms into a Human is no non-Human
cards:
  - {name: Turn, cost: "{0}", type: Instant, text: "Transform target creature."}
players:
  Alice: {battlefield: [Cult of the Waxing Moon, Ironfang], hand: [Turn]}
  Bob: {}
script:
  - {cast: Turn, targets: [Ironfang]}
  - resolve: all
  - expect: {Alice: {battlefield: {Village Ironsmith: 1, Wolf: 0}}}
---
title: A back face is a transformed permanent, but not if it is melded or merged
players:
  Alice:
    battlefield: [Mutagen Connoisseur, Ulvenwald Abomination, Village Ironsmith, Graf Rats, Midnight Scavengers, 3 Forest]
    hand: [Gemrazer]
  Bob: {}
script:
  - go_to: begin_combat
  - resolve: all
  - go_to: main2
  - expect: {Mutagen Connoisseur: {pt: 2/5}, Alice: {battlefield: {Chittering Host: 1}}}
  - {cast: Gemrazer, with: mutate, targets: [Ulvenwald Abomination]}
  - resolve: all
  - choose: {option: under}
  - expect: {Mutagen Connoisseur: {pt: 1/5}}
---
title: A permanent with a sorcery on its back neither transforms nor converts
cards:
  - {name: Turn, cost: "{0}", type: Instant, text: "Transform target creature."}
  - {name: Shift, cost: "{0}", type: Instant, text: "Convert target creature."}
players:
  Alice: {battlefield: [Selfless Glyphweaver], hand: [Turn, Shift]}
  Bob: {}
script:
  - {cast: Turn, targets: [Selfless Glyphweaver]}
  - resolve: all
  - expect: {Selfless Glyphweaver: {pt: 2/3}}
  - {cast: Shift, targets: [Selfless Glyphweaver]}
  - resolve: all
  - expect: {Selfless Glyphweaver: {pt: 2/3}}
