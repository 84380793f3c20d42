title: Enthralling Hold needs a tapped target as it is cast, but not as it resolves
players:
  Alice: {hand: [Enthralling Hold], mana: UUUUU}
  Bob: {battlefield: [Hill Giant, {card: Grizzly Bears, tapped: true}, Forest], hand: [Vitalize]}
script:
  - {cast: Enthralling Hold, targets: [Hill Giant], refused: true}
  - {cast: Enthralling Hold, targets: [Grizzly Bears]}
  - {cast: Vitalize, by: Bob}
  - resolve: all
  - expect: {Grizzly Bears: {controller: Alice, tapped: false}}
