title: Rottenmouth Viper's victim chooses for every counter, then gives it all up at once
players:
  Alice: {battlefield: [{card: Rottenmouth Viper, counters: {blight: 1}}]}
  Bob: {battlefield: [Zulaport Cutthroat, Grizzly Bears]}
script:
  - attack: [Rottenmouth Viper]
  - {choose: yes, by: Bob}
  - {choose: Zulaport Cutthroat, by: Bob}
  - {choose: yes, by: Bob}
  - resolve: all
  - expect: {Alice: {life: 18}, Bob: {life: 22, battlefield: 0}}
---
title: No card answers for two of Rottenmouth Viper's counters, and each refusal costs its player life
players:
  Alice: {battlefield: [{card: Rottenmouth Viper, counters: {blight: 2}}]}
  Bob: {hand: [Island, Forest]}
  Carol: {}
script:
  - attack: {Rottenmouth Viper: Bob}
  - {choose: yes, by: Bob}
  - {choose: yes, by: Bob}
  - resolve: all
  - expect: {Bob: {life: 16, hand: 0}, Carol: {life: 8}}
---
title: Inventory Management can't move an Aura onto a creature whose protection is only now leaving
players:
  Alice:
    battlefield:
      - Grizzly Bears
      - Hill Giant
      - {card: Black Ward, attached_to: Grizzly Bears}
      - {card: Unholy Strength, attached_to: Hill Giant}
    hand: [Inventory Management]
    mana: RW
  Bob: {}
script:
  - cast: Inventory Management
  - choose: Hill Giant
  - resolve: all
  - expect: {Black Ward: {attached_to: Hill Giant}, Alice: {graveyard: {Unholy Strength: 1}}}
---
title: Inventory Management moves an Aura onto a creature whose protection is only now arriving
players:
  Alice:
    battlefield:
      - Grizzly Bears
      - Hill Giant
      - Gray Ogre
      - {card: Black Ward, attached_to: Grizzly Bears}
      - {card: Unholy Strength, attached_to: Gray Ogre}
    hand: [Inventory Management]
    mana: RW
  Bob: {}
script:
  - cast: Inventory Management
  - choose: [Hill Giant]
  - choose: yes
  - choose: [Hill Giant]
  - resolve: all
  - expect: {Black Ward: {attached_to: Hill Giant}, Alice: {graveyard: {Unholy Strength: 1}}}
