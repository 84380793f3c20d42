title: An unpaid recovery exiles the card
players:
  Alice:
    battlefield: [Grizzly Bears, Wastes, Plains, Mountain]
    hand: [Shock]
    graveyard: [2 Sun's Bounty]
  Bob: {}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - choose: yes
  - choose: no
  - resolve: all
  - expect: {Alice: {hand: {Sun's Bounty: 1}, exile: {Sun's Bounty: 1}}}
