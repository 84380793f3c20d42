title: An offspring is a small copy, made even if the parent has died
players:
  Alice: {battlefield: [3 Wastes, Mountain], hand: [Steampath Charger]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Steampath Charger, with: offspring}
  - resolve: 1
  - {cast: Shock, targets: [Steampath Charger], by: Bob}
  - choose: Bob
  - resolve: all
  - expect: {Steampath Charger: {pt: 1/1, is: token, mana_value: 2}, Alice: {battlefield: {Steampath Charger: 1}}}
