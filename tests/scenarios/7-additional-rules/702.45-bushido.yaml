title: Bushido X counts the attackers
players:
  Alice: {battlefield: [Fumiko the Lowblood, Grizzly Bears]}
  Bob: {battlefield: [Ornithopter]}
script:
  - attack: [Fumiko the Lowblood, Grizzly Bears]
  - {block: {Ornithopter: Fumiko the Lowblood}, by: Bob}
  - resolve: all
  - expect: {Fumiko the Lowblood: {pt: 5/4}}
