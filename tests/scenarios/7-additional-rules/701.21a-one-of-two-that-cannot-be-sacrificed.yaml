title: "701.21a One is still chosen, and only the other is returned"
players:
  Alice: {hand: [Barrin's Spite], mana: UUBB}
  Bob: {battlefield: [Grizzly Bears, Hill Giant, Tajuru Preserver]}
script:
  - {cast: Barrin's Spite, targets: [Grizzly Bears, Hill Giant]}
  - {choose: Hill Giant, by: Bob}
  - resolve: all
  - {expect: {Bob: {hand: {Grizzly Bears: 1}, battlefield: 2}}}
