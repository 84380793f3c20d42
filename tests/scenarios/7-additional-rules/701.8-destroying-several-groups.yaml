title: In Garruk's Wake destroys the others' creatures and planeswalkers at one time
players:
  Alice: {battlefield: [Grizzly Bears, Jace Beleren], hand: ["In Garruk's Wake"], mana: BBBBBBBBB}
  Bob: {battlefield: [Cruel Celebrant, Troll Ascetic, Garruk Wildspeaker, Glorious Anthem]}
script:
  - cast: "In Garruk's Wake"
  - resolve: all
  - expect: {Alice: {battlefield: 2, life: 17}, Bob: {battlefield: 1, graveyard: 3}}
