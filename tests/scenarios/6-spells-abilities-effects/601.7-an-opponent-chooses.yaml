title: 601.7 The opponent whom the caster picks chooses a target, during the casting
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Forced Gift, cost: "{0}", type: Sorcery,
     text: "Destroy target land. Destroy target creature of an opponent's choice."}
players:
  Alice: {hand: [Forced Gift], battlefield: [Ox, Grizzly Bears]}
  Bob: {battlefield: [Forest]}
  Carol: {}
script:
  - {cast: Forced Gift, targets: [Forest]}
  - choose: Carol
  - {choose: Grizzly Bears, by: Carol}
  - resolve: all
  - expect: {Alice: {battlefield: {Ox: 1, Grizzly Bears: 0}}, Bob: {battlefield: 0}}
---
title: 602.3 An opponent's choice of target is still the activator's target
players:
  Alice: {battlefield: [Cuombajj Witches, Gladecover Scout]}
  Bob: {}
  Carol: {}
script:
  - {activate: Cuombajj Witches, targets: [Bob]}
  - choose: Carol
  - {choose: Gladecover Scout, by: Carol}
  - resolve: all
  - expect: {Alice: {graveyard: 1}, Bob: {life: 19}}
