title: A permanent can't support itself
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Relief Captain], mana: WWWW}
  Bob: {}
script:
  - cast: Relief Captain
  - resolve: all
  - expect: {Grizzly Bears: {pt: 3/3}, Relief Captain: {pt: 3/2}}
