title: The top creature card of the defending player's graveyard
players:
  Alice: {battlefield: [Bone Dancer], graveyard: [Air Elemental]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant, 2 Mountain], hand: [2 Lightning Bolt]}
script:
  - {cast: Lightning Bolt, by: Bob, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Lightning Bolt, by: Bob, targets: [Hill Giant]}
  - resolve: all
  - attack: [Bone Dancer]
  - go_to: end
  - choose: yes
  - expect: {Hill Giant: {controller: Alice}, Bob: {life: 20}}
