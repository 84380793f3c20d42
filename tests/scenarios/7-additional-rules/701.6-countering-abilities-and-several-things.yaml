title: Whirlwind Denial counters what is not paid for, and nothing of yours
players:
  Alice: {battlefield: [6 Mountain], hand: [Shock, Lightning Bolt]}
  Bob: {battlefield: [3 Island, Prodigal Sorcerer], hand: [Whirlwind Denial]}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: Lightning Bolt, targets: [Bob]}
  - {activate: Prodigal Sorcerer, targets: [Alice], by: Bob}
  - {cast: Whirlwind Denial, by: Bob}
  - resolve: all
  - choose: no
  - choose: yes
  - expect: {Alice: {life: 19}, Bob: {life: 17}}
---
title: Trickbind stops the permanent's abilities for the turn
players:
  Alice: {battlefield: [Shivan Dragon, 2 Mountain]}
  Bob: {battlefield: [2 Island], hand: [Trickbind]}
script:
  - activate: Shivan Dragon
  - {cast: Trickbind, targets: [Shivan Dragon], by: Bob}
  - resolve: all
  - {activate: Shivan Dragon, refused: true}
  - expect: {Shivan Dragon: {pt: 5/5}}
---
title: Teferi's Response destroys the source of the ability
players:
  Alice: {battlefield: [Icy Manipulator, Mountain]}
  Bob: {battlefield: [2 Island], hand: [Teferi's Response]}
script:
  - {activate: Icy Manipulator, targets: [Island]}
  - {cast: Teferi's Response, targets: [Icy Manipulator], by: Bob}
  - resolve: all
  - expect: {Alice: {graveyard: {Icy Manipulator: 1}}, Bob: {hand: 2}}
---
title: Glen Elendra's Answer counts only what was countered
players:
  Alice: {battlefield: [Prodigal Sorcerer], mana: RBG, hand: [Shock, Abrupt Decay]}
  Bob: {battlefield: [4 Island, Ornithopter], hand: [Glen Elendra's Answer]}
script:
  - {cast: Abrupt Decay, targets: [Ornithopter]}
  - {cast: Shock, targets: [Bob]}
  - {activate: Prodigal Sorcerer, targets: [Bob]}
  - {cast: Glen Elendra's Answer, by: Bob}
  - resolve: all
  - expect: {Bob: {life: 20, battlefield: {Faerie: 2, Ornithopter: 0}}}
---
title: Unsettled Mariner taxes a spell that targets its controller
players:
  Alice: {battlefield: [Mountain], hand: [Shock]}
  Bob: {battlefield: [Unsettled Mariner]}
script:
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 20}}
---
title: Wash Away can't target a spell cast from a hand, unless it is cleaved
players:
  Alice: {hand: [Ornithopter]}
  Bob: {battlefield: [3 Island], hand: [Wash Away]}
script:
  - cast: Ornithopter
  - {cast: Wash Away, targets: [Ornithopter], pay: [Island], by: Bob, refused: true}
  - {cast: Wash Away, with: cleave, targets: [Ornithopter], by: Bob}
---
title: Hinder's controller chooses the end of the library
players:
  Alice: {hand: [Ornithopter], library: [Island], filler: none}
  Bob: {battlefield: [3 Island], hand: [Hinder]}
script:
  - cast: Ornithopter
  - {cast: Hinder, targets: [Ornithopter], by: Bob}
  - resolve: all
  - {choose: {option: bottom}, by: Bob}
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {hand: {Island: 1}, library: {Ornithopter: 1}}}
---
title: Planar Chaos counters the spell of a player who loses the flip
players:
  Alice: {hand: [Ornithopter]}
  Bob: {battlefield: [Planar Chaos]}
script:
  - cast: Ornithopter
  - resolve: all
  - choose: {flip: lose}
  - expect: {Alice: {graveyard: 1}}
---
title: Chancellor of the Annex taxes only each opponent's first spell
start: pregame
players:
  Alice: {library: [2 Ornithopter]}
  Bob: {library: [Chancellor of the Annex]}
script:
  - go_to: main1
  - cast: Ornithopter
  - resolve: all
  - cast: Ornithopter
  - resolve: all
  - expect: {Alice: {graveyard: 1, battlefield: 1}}
---
title: Perplexing Chimera is exchanged for a spell, which then resolves for its new controller
players:
  Alice: {battlefield: [2 Forest], hand: [Grizzly Bears]}
  Bob: {battlefield: [Perplexing Chimera]}
script:
  - cast: Grizzly Bears
  - resolve: all
  - expect: {Grizzly Bears: {controller: Bob}, Perplexing Chimera: {controller: Alice}}
---
title: Sudden Substitution lets the spell's new controller aim it
players:
  Alice: {battlefield: [Mountain], hand: [Shock]}
  Bob: {battlefield: [4 Island, Ornithopter], hand: [Sudden Substitution]}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: Sudden Substitution, targets: [Shock, Ornithopter], by: Bob}
  - resolve: all
  - {choose: Alice, by: Bob}
  - expect: {Alice: {life: 18, battlefield: {Ornithopter: 1}}}
---
title: Silver Wyvern can send a spell only to a creature
players:
  Alice: {battlefield: [Mountain, Grizzly Bears], hand: [Shock]}
  Bob: {battlefield: [Island, Silver Wyvern]}
script:
  - {cast: Shock, targets: [Silver Wyvern]}
  - {activate: Silver Wyvern, targets: [Shock], by: Bob}
  - resolve: all
  - expect: {Alice: {life: 20, graveyard: {Grizzly Bears: 1}}}
---
title: Phyresis Outbreak shrinks each creature by its own controller's poison
players:
  Alice: {battlefield: [3 Swamp], hand: [Phyresis Outbreak]}
  Bob: {battlefield: [{card: Serra Angel, as: bobs}], counters: {poison: 2}}
  Carol: {battlefield: [{card: Serra Angel, as: carols}]}
script:
  - cast: Phyresis Outbreak
  - resolve: all
  - expect: {bobs: {pt: 1/1}, carols: {pt: 3/3}}
---
title: A spell that Perplexing Chimera takes is aimed at its new controller's opponent
players:
  Alice: {battlefield: [Swamp], hand: [Duress, Shock]}
  Bob: {battlefield: [Perplexing Chimera], hand: [Opt]}
script:
  - {cast: Duress, targets: [Bob]}
  - resolve: all
  - {choose: Alice, by: Bob}
  - expect: {Alice: {hand: 0}, Bob: {hand: 1}}
