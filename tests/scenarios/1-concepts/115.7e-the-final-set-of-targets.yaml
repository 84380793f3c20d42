title: Only the final set of new targets must be legal
players:
  Alice: {battlefield: [Cloven Casting, Mountain, Forest, Plains, Wastes], hand: [Fiery Justice]}
  Bob: {battlefield: [{card: Colossal Dreadmaw, as: A}, {card: Enormous Baloth, as: B}]}
script:
  - {cast: Fiery Justice, targets: [A, B, Bob], pay: [Mountain, Forest, Plains]}
  - choose: {divide: {A: 4, B: 1}}
  - resolve: all
  - choose: yes
  - choose: yes
  - choose: B
  - choose: A
  - expect: {A: {damage: 5}, B: {damage: 5}}
---
title: The two targets of Arc Trail can change places
players:
  Alice: {hand: [Arc Trail], mana: RR}
  Bob: {battlefield: [Grizzly Bears, Llanowar Elves], hand: [Redirect], mana: UU}
script:
  - {cast: Arc Trail, targets: [Grizzly Bears, Llanowar Elves]}
  - {cast: Redirect, by: Bob, targets: [Arc Trail]}
  - resolve: all
  - {choose: Llanowar Elves, by: Bob}
  - {choose: Grizzly Bears, by: Bob}
  - expect: {Grizzly Bears: {damage: 1}, Bob: {graveyard: {Llanowar Elves: 1}}}
---
title: A target can't stay if a new one has made it illegal
players:
  Alice: {hand: [Arc Trail], mana: RR}
  Bob: {battlefield: [Hill Giant], hand: [Redirect], mana: UU}
script:
  - {cast: Arc Trail, targets: [Bob, Hill Giant]}
  - {cast: Redirect, by: Bob, targets: [Arc Trail]}
  - resolve: all
  - {choose: Hill Giant, by: Bob}
  - expect: {Hill Giant: {damage: 2}, Alice: {life: 19}}
---
title: New targets must together be what the spell asks for
cards:
  - {name: Twin Snare, cost: "{0}", type: Instant, text: "Exile two target cards from a single graveyard."}
players:
  Alice: {hand: [Twin Snare], graveyard: [Forest]}
  Bob: {graveyard: [Swamp, Plains], hand: [Redirect], mana: UU}
script:
  - {cast: Twin Snare, targets: [Swamp, Plains]}
  - {cast: Redirect, by: Bob, targets: [Twin Snare]}
  - resolve: all
  - {choose: Forest, by: Bob, refused: true}
  - expect: {Bob: {exile: 2}}
---
title: If not all the targets can be changed, none is (115.7a)
cards:
  - {name: Twin Bolt Trap, cost: "{0}", type: Instant, text: "Destroy target artifact and two target creatures."}
  - {name: Scramble, cost: "{0}", type: Instant, text: "Change the target of target spell."}
players:
  Alice: {hand: [Twin Bolt Trap], battlefield: [Llanowar Elves]}
  Bob: {battlefield: [Sol Ring, Grizzly Bears, Hill Giant], hand: [Scramble]}
script:
  - {cast: Twin Bolt Trap, targets: [Sol Ring, Grizzly Bears, Hill Giant]}
  - {cast: Scramble, by: Bob, targets: [Twin Bolt Trap]}
  - resolve: all
  - expect: {Bob: {battlefield: 0}, Alice: {battlefield: 1}}
