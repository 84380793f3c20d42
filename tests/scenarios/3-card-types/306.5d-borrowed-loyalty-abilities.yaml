title: Nicol Bolas uses another planeswalker's loyalty ability, as his one for the turn
players:
  Alice: {battlefield: ["Nicol Bolas, Dragon-God"]}
  Bob: {battlefield: [Jace Beleren]}
script:
  - {activate: "Nicol Bolas, Dragon-God", ability: "+2"}
  - resolve: all
  - expect: {"Nicol Bolas, Dragon-God": {counters: {loyalty: 6}}, Jace Beleren: {counters: {loyalty: 3}}}
  - {activate: "Nicol Bolas, Dragon-God", ability: "+1", refused: "606.3"}
---
title: Each opponent gives up a card in hand or a permanent to Nicol Bolas
players:
  Alice: {battlefield: ["Nicol Bolas, Dragon-God"]}
  Bob: {battlefield: [Grizzly Bears], hand: [Shock]}
  Cara: {battlefield: [Hill Giant], hand: [Opt]}
script:
  - {activate: "Nicol Bolas, Dragon-God", ability: "+1"}
  - resolve: all
  - {choose: Shock, by: Bob}
  - {choose: Hill Giant, by: Cara}
  - expect: {Bob: {exile: {Shock: 1}, battlefield: {Grizzly Bears: 1}}, Cara: {exile: {Hill Giant: 1}, hand: {Opt: 1}}}
---
title: Kasmina lends her loyalty abilities to her controller's other planeswalkers
players:
  Alice: {battlefield: ["Kasmina, Enigma Sage", Jace Beleren]}
  Bob: {}
script:
  - {activate: Jace Beleren, ability: 5, x: 2}
  - resolve: all
  - expect: {Fractal Token: {pt: 2/2}, Jace Beleren: {counters: {loyalty: 1}}}
---
title: Of another planeswalker's activated abilities, only the loyalty ones are borrowed
cards:
  - {name: Tutor of Tricks, type: Legendary Planeswalker — Jace, loyalty: 3,
     text: "{0}: You gain 5 life.\n[+1]: You gain 1 life."}
players:
  Alice: {battlefield: ["Nicol Bolas, Dragon-God"]}
  Bob: {battlefield: [Tutor of Tricks]}
script:
  - {activate: "Nicol Bolas, Dragon-God", ability: "{0}", refused: true}
  - {activate: "Nicol Bolas, Dragon-God", ability: 4}
  - resolve: all
  - expect: {Alice: {life: 21}}
