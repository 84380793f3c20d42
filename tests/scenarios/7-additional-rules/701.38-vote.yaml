title: A tied vote goes the way that the card says
players:
  Alice: {battlefield: [4 Island], hand: [Plea for Power]}
  Bob: {}
script:
  - cast: Plea for Power
  - choose: {option: time}
  - {choose: {option: knowledge}, by: Bob}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Alice: {hand: 3}, Bob: {hand: 1}}
---
title: Each vote counts
players:
  Alice: {battlefield: [5 Plains], hand: [Lieutenants of the Guard]}
  Bob: {}
  Carol: {}
script:
  - cast: Lieutenants of the Guard
  - choose: {option: strength}
  - {choose: {option: numbers}, by: Bob}
  - {choose: {option: strength}, by: Carol}
  - resolve: all
  - expect: {Lieutenants of the Guard: {pt: 4/4}, Alice: {battlefield: 7}}
---
title: Each permanent with the most votes is exiled, though it has hexproof
players:
  Alice: {battlefield: [3 Plains], hand: [Council's Judgment]}
  Bob: {battlefield: [Gladecover Scout, Sol Ring]}
  Carol: {battlefield: [Hill Giant]}
script:
  - cast: Council's Judgment
  - resolve: all
  - choose: Gladecover Scout
  - {choose: Hill Giant, by: Bob}
  - {choose: Gladecover Scout, by: Carol}
  - expect: {anyone: {exile: 1}, Bob: {exile: {Gladecover Scout: 1}}}
---
title: Cards that tie for the most votes are all returned
players:
  Alice: {battlefield: [5 Plains], hand: [Custodi Squire], graveyard: [Sol Ring, Hill Giant, Grizzly Bears]}
  Bob: {}
script:
  - cast: Custodi Squire
  - resolve: all
  - choose: Sol Ring
  - {choose: Grizzly Bears, by: Bob}
  - expect: {Alice: {hand: {Sol Ring: 1, Grizzly Bears: 1}, graveyard: 1}}
---
title: A player with more votes casts them together, and may pass up an optional one
players:
  Alice: {battlefield: [Brago's Representative, 2 Ballot Broker, 4 Island], hand: [Plea for Power]}
  Bob: {battlefield: [Brago's Representative]}
script:
  - cast: Plea for Power
  - resolve: all
  - choose: {option: time}
  - choose: {option: time}
  - choose: yes
  - choose: {option: time}
  - choose: no
  - {choose: {option: knowledge}, by: Bob}
  - {choose: {option: knowledge}, by: Bob}
  - go_to: {turn: 2, step: upkeep}
  - expect: {active: Alice, Alice: {hand: 0}}
---
title: Expropriate takes a permanent that each money voter owns
players:
  Alice: {battlefield: [9 Island], hand: [Expropriate]}
  Bob: {battlefield: [Hill Giant]}
  Carol: {battlefield: [Sol Ring]}
script:
  - cast: Expropriate
  - resolve: all
  - choose: {option: time}
  - {choose: {option: money}, by: Bob}
  - {choose: {option: time}, by: Carol}
  - go_to: {turn: 3, step: upkeep}
  - expect: {active: Alice, Hill Giant: {controller: Alice}, Sol Ring: {controller: Carol}}
---
title: What watches for voting sees who disagreed, and sees no other kind of choice
players:
  Alice: {battlefield: [Grudge Keeper, 8 Island], hand: [Plea for Power, Fact or Fiction]}
  Bob: {}
  Carol: {}
script:
  - cast: Fact or Fiction
  - resolve: 1
  - expect: {stack: 0}
  - cast: Plea for Power
  - resolve: all
  - choose: {option: knowledge}
  - {choose: {option: time}, by: Bob}
  - {choose: {option: knowledge}, by: Carol}
  - expect: {Bob: {life: 18}, Carol: {life: 20}}
---
title: With two votes, an opponent can both agree and disagree
players:
  Alice: {battlefield: [Grudge Keeper, Erestor of the Council, 4 Island], hand: [Plea for Power]}
  Bob: {battlefield: [Brago's Representative]}
script:
  - cast: Plea for Power
  - resolve: all
  - choose: {option: time}
  - {choose: {option: time}, by: Bob}
  - {choose: {option: knowledge}, by: Bob}
  - expect: {Bob: {life: 18, battlefield: {Treasure: 1}}, Alice: {hand: 1}}
---
title: Illusion of Choice chooses every vote
players:
  Alice: {battlefield: [5 Island], hand: [Illusion of Choice, Plea for Power]}
  Bob: {}
script:
  - cast: Illusion of Choice
  - resolve: all
  - cast: Plea for Power
  - resolve: all
  - choose: {option: time}
  - choose: {option: knowledge}
  - expect: {Alice: {hand: 4}}
---
title: Secret votes for players are counted for each
players:
  Alice: {battlefield: [4 Mountain], hand: [Mob Verdict]}
  Bob: {battlefield: [Hill Giant]}
  Carol: {battlefield: [Grizzly Bears]}
script:
  - cast: Mob Verdict
  - resolve: all
  - choose: Bob
  - {choose: Alice, by: Bob}
  - {choose: Bob, by: Carol}
  - expect: {Bob: {life: 16, battlefield: 0}, Carol: {life: 20, battlefield: 1}, Alice: {life: 20, hand: 1}}
---
title: A creature gets a stun counter for each of its votes
players:
  Alice: {battlefield: [3 Island], hand: [Trap the Trespassers]}
  Bob: {battlefield: [Hill Giant, Grizzly Bears]}
script:
  - cast: Trap the Trespassers
  - resolve: all
  - choose: Hill Giant
  - {choose: Hill Giant, by: Bob}
  - expect: {Hill Giant: {tapped: true, counters: {stun: 2}}, Grizzly Bears: {tapped: false}}
