title: The X of a disguise cost is the X of the ability that triggers
cards:
  - {name: Masked Healer, cost: "{0}", type: Creature — Beast, pt: 1/1,
     text: "Disguise {X}{W}\nWhen this creature is turned face up, you gain X life."}
players:
  Alice: {battlefield: [{card: Masked Healer, face_down: true, as: healer}], mana: WWWW}
  Bob: {}
script:
  - special: healer
  - choose: 3
  - resolve: all
  - expect: {Alice: {life: 23}}
