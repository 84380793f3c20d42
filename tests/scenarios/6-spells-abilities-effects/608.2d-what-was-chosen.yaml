title: Call to the Void destroys what each player chose in secret, once each
players:
  Alice: {battlefield: [5 Swamp, Savannah Lions, Serra Angel], hand: [Call to the Void]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - cast: Call to the Void
  - resolve: all
  - choose: Savannah Lions
  - {choose: Grizzly Bears, by: Bob}
  - {choose: Serra Angel, by: Bob}
  - expect: {Alice: {battlefield: 5}, Bob: {battlefield: {Hill Giant: 1, Grizzly Bears: 0}}}
---
title: Prisoner's Dilemma punishes only the silent when the opponents differ
players:
  Alice: {battlefield: [12 Mountain], hand: ["Prisoner's Dilemma"]}
  Bob: {}
  Carol: {}
script:
  - cast: "Prisoner's Dilemma"
  - resolve: all
  - {choose: {option: silence}, by: Bob}
  - {choose: {option: snitch}, by: Carol}
  - expect: {Bob: {life: 8}, Carol: {life: 20}}
  - {cast: "Prisoner's Dilemma", with: flashback}
  - resolve: all
  - {choose: {option: silence}, by: Bob}
  - {choose: {option: silence}, by: Carol}
  - expect: {Bob: {life: 4}, Carol: {life: 16}}
---
title: Burning-Rune Demon finds two cards or none
players:
  Alice: {battlefield: [{card: Burning-Rune Demon, entering: true}], library: [2 Opt], filler: none}
  Bob: {}
script:
  - resolve: all
  - expect: {Alice: {hand: 0, graveyard: 0, library: 2}}
---
title: Ecological Appreciation puts onto the battlefield what is left, from either zone
players:
  Alice:
    battlefield: [7 Forest]
    hand: [Ecological Appreciation]
    library: [Grizzly Bears, Savannah Lions]
    graveyard: [Hill Giant, Llanowar Elves]
  Bob: {}
script:
  - {cast: Ecological Appreciation, x: 4}
  - resolve: all
  - {choose: [Grizzly Bears, Hill Giant], by: Bob}
  - expect: {Alice: {battlefield: {Savannah Lions: 1, Llanowar Elves: 1, Grizzly Bears: 0}, graveyard: 0}}
---
title: Disorienting Choice finds a land for each permanent that stays
players:
  Alice: {battlefield: [4 Forest], hand: [Disorienting Choice]}
  Bob: {battlefield: [Sol Ring]}
  Carol: {battlefield: [Mind Stone]}
script:
  - {cast: Disorienting Choice, targets: [Sol Ring, Mind Stone]}
  - resolve: all
  - {choose: [Sol Ring], by: Bob}
  - {choose: [], by: Carol}
  - expect: {Alice: {battlefield: 5}, Bob: {exile: 1}, Carol: {battlefield: 1}}
---
title: Celestial Judgment spares one creature of each power
players:
  Alice: {battlefield: [6 Plains, Savannah Lions], hand: [Celestial Judgment]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - cast: Celestial Judgment
  - resolve: all
  - choose: [Savannah Lions, Hill Giant]
  - expect: {Bob: {graveyard: {Grizzly Bears: 1}, battlefield: 1}, Alice: {battlefield: 7}}
---
title: Dream Tides untaps none of the chosen creatures unless all are paid for
players:
  Alice: {battlefield: [Dream Tides]}
  Bob: {battlefield: [2 Plains, {card: Hill Giant, tapped: true}, {card: Serra Angel, tapped: true}]}
script:
  - go_to: {turn: 2, step: main1}
  - {choose: [Hill Giant, Serra Angel], by: Bob}
  - expect: {Bob: {tapped: 2}}
  - go_to: {turn: 4, step: main1}
  - {choose: [Serra Angel], by: Bob}
  - {choose: yes, by: Bob}
  - expect: {Serra Angel: {tapped: false}, Hill Giant: {tapped: true}}
---
title: Turnabout's type and direction are chosen as it resolves
players:
  Alice: {battlefield: [4 Island], hand: [Turnabout]}
  Bob: {}
script:
  - {cast: Turnabout, targets: [Alice]}
  - resolve: all
  - choose: land
  - choose: {option: untap}
  - expect: {Alice: {untapped: 4}}
---
title: Starlight Spectacular gives each creature 1 for each that went before it
players:
  Alice: {battlefield: [Starlight Spectacular, Grizzly Bears, Hill Giant, Savannah Lions]}
  Bob: {}
script:
  - go_to: begin_combat
  - resolve: all
  - choose: {order: [Hill Giant, Savannah Lions, Grizzly Bears]}
  - expect: {Hill Giant: {pt: 3/3}, Savannah Lions: {pt: 3/2}, Grizzly Bears: {pt: 4/4}}
---
title: Deliver Unto Evil returns the targets that the opponent does not choose
players:
  Alice: {battlefield: [3 Swamp], hand: [Deliver Unto Evil], graveyard: [Opt, Shock, Duress]}
  Bob: {}
script:
  - {cast: Deliver Unto Evil, targets: [Opt, Shock, Duress]}
  - resolve: all
  - {choose: [Opt, Duress], by: Bob}
  - expect: {Alice: {hand: {Shock: 1}, graveyard: 2, exile: 1}}
---
title: Spry and Mighty does nothing for a lone creature
players:
  Alice: {battlefield: [5 Forest, Hill Giant], hand: [Spry and Mighty]}
  Bob: {}
script:
  - cast: Spry and Mighty
  - resolve: all
  - expect: {Hill Giant: {lacks: [trample]}}
---
title: Gollum's opponent can't guess right about an empty library
players:
  Alice: {battlefield: ["Gollum, Scheming Guide"], filler: none}
  Bob: {}
script:
  - attack: ["Gollum, Scheming Guide"]
  - resolve: all
  - {choose: {option: it is not}, by: Bob}
  - expect: {winner: Bob}
---
title: The Seventh Doctor investigates after a right guess
players:
  Alice: {battlefield: [The Seventh Doctor], hand: [Serra Angel]}
  Bob: {}
script:
  - attack: [The Seventh Doctor]
  - resolve: all
  - {choose: {option: it is so}, by: Bob}
  - expect: {Alice: {hand: 1, battlefield: {Clue: 1}}}
---
title: Zurzoth triggers once for an attack on two players
players:
  Alice: {battlefield: ["Zurzoth, Chaos Rider", Vexing Devil]}
  Bob: {}
  Carol: {}
  Dave: {}
script:
  - attack: {"Zurzoth, Chaos Rider": Bob, Vexing Devil: Carol}
  - resolve: all
  - expect: {Alice: {graveyard: 1}, Bob: {graveyard: 1}, Carol: {graveyard: 1}, Dave: {graveyard: 0}}
