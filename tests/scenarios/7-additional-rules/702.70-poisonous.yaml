title: Poisonous is a trigger, once for each instance
players:
  Alice:
    battlefield: [Grizzly Bears, {card: Snake Cult Initiation, attached_to: Grizzly Bears, count: 2}]
  Bob: {}
script:
  - attack: [Grizzly Bears]
  - go_to: combat_damage
  - expect: {stack: 2}
  - resolve: all
  - expect: {Bob: {counters: {poison: 6}}}
