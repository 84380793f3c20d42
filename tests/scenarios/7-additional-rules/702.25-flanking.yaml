title: Flanking shrinks each blocker that lacks it
players:
  Alice: {battlefield: [Shadow Rider]}
  Bob: {battlefield: [Llanowar Elves, Grizzly Bears, {card: Shadow Rider, as: rival}]}
script:
  - attack: [Shadow Rider]
  - block: {Llanowar Elves: Alice's Shadow Rider, Grizzly Bears: Alice's Shadow Rider, rival: Alice's Shadow Rider}
  - resolve: all
  - expect: {Bob: {graveyard: 1}, Grizzly Bears: {pt: 1/1}, rival: {pt: 3/3}}
