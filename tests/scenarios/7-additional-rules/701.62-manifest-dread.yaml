title: Manifesting dread keeps one of two
players:
  Alice:
    battlefield: [Wastes, Forest]
    hand: [Manifest Dread]
    library: [Lightning Bolt, {card: Hill Giant, as: giant}]
  Bob: {}
script:
  - cast: Manifest Dread
  - choose: giant
  - resolve: all
  - expect: {giant: {pt: 2/2, is: face down}, Alice: {graveyard: {Lightning Bolt: 1}}}
---
title: Manifesting dread with no library still triggers
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Manifest dread.
      Whenever you manifest dread, you gain 1 life.
players:
  Alice: {battlefield: [Workbench], filler: none}
  Bob: {}
script:
  - {activate: Workbench}
  - resolve: all
  - expect: {Alice: {life: 21}}
