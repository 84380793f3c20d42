title: A creature that untaps by a replacement effect does so together with the others
players:
  Alice: {battlefield: [{card: Bewitching Leechcraft, attached_to: Grizzly Bears, count: 2}]}
  Bob:
    battlefield:
      - {card: Grizzly Bears, tapped: true, counters: {+1/+1: 3}}
      - {card: Forest, tapped: true}
      - The Millennium Calendar
script:
  - go_to: {turn: 2, step: upkeep}
  - expect: {stack: 1, Grizzly Bears: {tapped: false, pt: 3/3}}
  - resolve: all
  - expect: {The Millennium Calendar: {counters: {time: 2}}}
