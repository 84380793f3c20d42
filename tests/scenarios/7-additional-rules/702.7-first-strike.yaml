title: Gaining or losing first strike between the steps leaves each creature one blow
cards:
  - {name: Hasten, cost: "{0}", type: Instant,
     text: "Target creature gains first strike until end of turn."}
  - {name: Quick Blank, cost: "{0}", type: Instant, text: "Target creature loses all abilities until end of turn."}
players:
  Alice: {battlefield: [Youthful Knight, Hill Giant], hand: [Hasten, Quick Blank]}
  Bob: {}
script:
  - attack: [Youthful Knight, Hill Giant]
  - go_to: first_strike
  - {cast: Hasten, targets: [Hill Giant]}
  - {cast: Quick Blank, targets: [Youthful Knight]}
  - resolve: all
  - go_to: main2
  - expect: {Bob: {life: 15}}
