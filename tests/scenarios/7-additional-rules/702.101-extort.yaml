title: Extort, prowess and increment trigger once for each instance
cards:
  - {name: Scholar, cost: "{0}", type: Creature — Beast, pt: 0/1,
     text: "Extort, extort, prowess, prowess\nIncrement, increment"}
players:
  Alice: {battlefield: [Scholar], mana: WWWWWWWW, hand: [Meteorite]}
  Bob: {}
script:
  - cast: Meteorite
  - choose: yes
  - choose: yes
  - choose: Bob
  - resolve: all
  - expect: {Scholar: {pt: 4/5}, Alice: {life: 22}}
