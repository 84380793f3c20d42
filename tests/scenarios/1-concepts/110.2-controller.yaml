title: A taken permanent spell enters for the taker
players:
  Alice: {battlefield: [Wastes], hand: [Sol Ring]}
  Bob: {hand: [Commandeer, 2 Opt]}
script:
  - cast: Sol Ring
  - {cast: Commandeer, targets: [Sol Ring], by: Bob}
  - {choose: yes, by: Bob}
  - resolve: all
  - expect: {Sol Ring: {controller: Bob}}
---
title: Each player puts their own cards onto the battlefield for Pyxis of Pandemonium
players:
  Alice: {battlefield: [Pyxis of Pandemonium, "Nature's Wrath", Island, Voltaic Key], mana: CCCCCCCC}
  Bob: {library: [Island]}
script:
  - {activate: Pyxis of Pandemonium, ability: 1}
  - resolve: all
  - {activate: Voltaic Key, targets: [Pyxis of Pandemonium]}
  - resolve: all
  - {activate: Pyxis of Pandemonium, ability: 2}
  - resolve: all
  - expect: {Alice: {battlefield: {Island: 1}}, Bob: {graveyard: 1}}
