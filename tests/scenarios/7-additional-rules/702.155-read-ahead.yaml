title: Read ahead skips the earlier chapters
players:
  Alice: {battlefield: [4 Mountain], hand: [The Elder Dragon War]}
  Bob: {}
script:
  - cast: The Elder Dragon War
  - choose: 3
  - resolve: all
  - expect: {Alice: {battlefield: {Dragon: 1}, graveyard: 1}, Bob: {life: 20}, cites: ["702.155b"]}
---
title: In its first turn a Saga with read ahead triggers only the chapter that it is exactly at
cards:
  - {name: Short Tale, cost: "{0}", type: Enchantment — Saga,
     text: "Read ahead, read ahead\nI — You gain 1 life.\nII — You gain 2 life.\nIII — You gain 4 life.\nIV — You gain 8 life."}
  - {name: Skim, cost: "{0}", type: Instant, text: "Put two lore counters on target enchantment."}
players:
  Alice: {hand: [Short Tale, Skim]}
  Bob: {}
script:
  - cast: Short Tale
  - choose: 1
  - resolve: all
  - {cast: Skim, targets: [Short Tale]}
  - resolve: all
  - expect: {Alice: {life: 25}}
