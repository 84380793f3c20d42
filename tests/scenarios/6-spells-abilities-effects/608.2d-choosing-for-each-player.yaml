title: With black and red spent on Mythos of Snapdax, its caster chooses what an opponent keeps
players:
  Alice: {hand: [Mythos of Snapdax], mana: WWBR}
  Bob: {battlefield: [Serra Angel, Grizzly Bears, Forest]}
script:
  - cast: Mythos of Snapdax
  - resolve: all
  - {choose: [Grizzly Bears], by: Alice}
  - expect: {Bob: {battlefield: {Grizzly Bears: 1, Forest: 1}, graveyard: {Serra Angel: 1}}}
