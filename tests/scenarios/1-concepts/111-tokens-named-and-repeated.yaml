title: A token has the characteristics of the card that it is named for
players:
  Alice: {battlefield: [Disa the Restless], graveyard: [Shock]}
  Bob: {}
script:
  - {attack: [Disa the Restless]}
  - go_to: main2
  - expect: {Tarmogoyf: {pt: 1/2, is: token, mana_value: 2}}
---
title: A land token by name enters tapped
players:
  Alice: {battlefield: [{card: Mutable Explorer, entering: true}]}
  Bob: {}
script:
  - resolve: all
  - expect: {Mutavault: {tapped: true, is: [land, token]}}
---
title: Copies of a card named for several make no more
players:
  Alice: {battlefield: [{card: The Notary Hobbits, entering: true}]}
  Bob: {}
script:
  - resolve: all
  - expect: {Alice: {battlefield: 3}}
---
title: Another token for each corrupted opponent
players:
  Alice: {battlefield: [6 Forest], hand: [Wurmquake]}
  Bob: {counters: {poison: 3}}
script:
  - {cast: Wurmquake}
  - resolve: all
  - expect: {Alice: {battlefield: 8}}
---
title: Treasures for the difference in lands
players:
  Alice: {battlefield: [5 Mountain], hand: [Spiteful Repossession]}
  Bob: {battlefield: [7 Forest]}
script:
  - {cast: Spiteful Repossession}
  - resolve: all
  - expect: {Bob: {life: 18}}
  - expect: {Alice: {battlefield: {Treasure: 2}}}
---
title: An opponent's tokens are a cost
players:
  Alice: {battlefield: [{card: Varchild's War-Riders, counters: {age: 1}}]}
  Bob: {}
script:
  - {go_to: {turn: 3, step: upkeep}}
  - resolve: all
  - choose: yes
  - expect: {Bob: {battlefield: 2}}
---
title: Each player gets tokens for their own mana
players:
  Alice: {battlefield: [Liege of the Hollows, 2 Swamp, 2 Forest], hand: [Terror]}
  Bob: {battlefield: [Forest]}
script:
  - {cast: Terror, targets: [Liege of the Hollows], pay: [Swamp, Swamp]}
  - resolve: all
  - choose: yes
  - choose: 2
  - {choose: yes, by: Bob}
  - {choose: 1, by: Bob}
  - expect: {Alice: {battlefield: {Squirrel: 2}}}
  - expect: {Bob: {battlefield: {Squirrel: 1}}}
---
title: Lands are counted when the tokens are made
players:
  Alice: {battlefield: [{card: Hazezon Tamar, entering: true}, Forest], hand: [Forest]}
  Bob: {}
script:
  - resolve: all
  - {play: Forest}
  - {go_to: {turn: 3, step: main1}}
  - expect: {Alice: {battlefield: 5}}
---
title: A token's name begins with its maker's
players:
  Alice: {battlefield: [{card: Stangg, entering: true}, 2 Swamp], hand: [Terror]}
  Bob: {}
script:
  - resolve: all
  - {cast: Terror, targets: [Stangg Twin]}
  - resolve: all
  - expect: {Alice: {graveyard: {Stangg: 1}}}
---
title: Each token counts its own controller's graveyard
players:
  Alice: {battlefield: [2 Forest], hand: [Elephant Resurgence], graveyard: [2 Gray Ogre]}
  Bob: {}
script:
  - {cast: Elephant Resurgence}
  - resolve: all
  - expect: {Elephant: {pt: 2/2, controller: Alice}}
  - expect: {Bob: {battlefield: 0}}
---
title: An opponent may give a card in place of a token
players:
  Alice: {battlefield: [3 Island, 2 Mountain], hand: [Research // Development]}
  Bob: {}
script:
  - {cast: Development}
  - resolve: all
  - {choose: yes, by: Bob}
  - {choose: no, by: Bob}
  - {choose: no, by: Bob}
  - expect: {Alice: {hand: 1, battlefield: {Elemental: 2}}}
