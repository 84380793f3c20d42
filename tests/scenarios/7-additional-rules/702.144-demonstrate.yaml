title: The opponent's demonstrated copy resolves first
players:
  Alice: {battlefield: [Grizzly Bears, 3 Wastes, Plains], hand: [Excavation Technique]}
  Bob: {battlefield: [Hill Giant, Craw Wurm]}
script:
  - {cast: Excavation Technique, targets: [Hill Giant]}
  - choose: yes
  - choose: yes
  - choose: Craw Wurm
  - {choose: yes, by: Bob}
  - {choose: Grizzly Bears, by: Bob}
  - resolve: 1
  - resolve: 1
  - expect: {Alice: {graveyard: {Grizzly Bears: 1}}, Bob: {graveyard: 0}}
  - resolve: all
  - expect: {Bob: {graveyard: 2, battlefield: {Treasure: 4}}}
