title: That much, after a die roll, is the result
players:
  Alice: {battlefield: [Non-Human Cannonball, 2 Mountain], hand: [Lightning Bolt]}
  Bob: {}
script:
  - {cast: Lightning Bolt, targets: [Non-Human Cannonball]}
  - choose: {roll: 3}
  - resolve: all
  - expect: {Alice: {life: 17}}
---
title: A die's table picks a row
cards:
  - {name: Fortune, cost: "{0}", type: Instant, text: "Roll a d20.\n1—9 | You lose 1 life.\n10—20 | You gain 7 life."}
players:
  Alice: {hand: [2 Fortune]}
  Bob: {}
script:
  - cast: Fortune
  - cast: Fortune
  - resolve: all
  - choose: {roll: 9}
  - choose: {roll: 10}
  - expect: {Alice: {life: 26}}
---
title: Rolling again uses the same die and table
players:
  Alice: {battlefield: ["Delina, Wild Mage"]}
  Bob: {}
script:
  - attack: ["Delina, Wild Mage"]
  - choose: {roll: 20}
  - choose: yes
  - choose: {roll: 15}
  - choose: yes
  - choose: {roll: 14}
  - resolve: all
  - expect: {Alice: {battlefield: 4}}
---
title: A table is part of the ability that rolls, and a result outside it does nothing
cards:
  - name: Fate Wheel
    cost: "{0}"
    type: Artifact
    text: |-
      {0}: Roll a d20.
      1 | You gain 1 life.
      2—9 | You gain 10 life.
players:
  Alice: {battlefield: [Fate Wheel]}
  Bob: {}
script:
  - activate: Fate Wheel
  - choose: {roll: 1}
  - resolve: 1
  - expect: {stack: 0, Alice: {life: 21}}
  - activate: Fate Wheel
  - choose: {roll: 12}
  - resolve: all
  - activate: Fate Wheel
  - choose: {roll: 9}
  - resolve: all
  - expect: {Alice: {life: 31}}
---
title: What is added to a roll counts for the table, past the die's size
players:
  Alice: {hand: [Diviner's Portent, 3 Forest], mana: UUUUU}
  Bob: {}
script:
  - {cast: Diviner's Portent, x: 2}
  - choose: {roll: 19}
  - resolve: all
  - expect: {Alice: {hand: 5}, cites: ["701.22"]}
---
title: A low roll may reach a higher row by what is added
cards:
  - name: Lucky Hand
    cost: "{0}"
    type: Instant
    text: |-
      Roll a d20 and add the number of cards in your hand.
      1—14 | You lose 1 life.
      15+ | You gain 15 life.
players:
  Alice: {hand: [Lucky Hand, 3 Forest]}
  Bob: {}
script:
  - cast: Lucky Hand
  - choose: {roll: 12}
  - resolve: all
  - expect: {Alice: {life: 35}}
---
title: An ignored roll never happened, and each extra die ignores one more
cards:
  - name: Undo
    cost: "{0}"
    type: Instant
    text: Destroy target permanent.
players:
  Alice: {battlefield: [2 Pixie Guide, Brazen Dwarf, Non-Human Cannonball], hand: [Undo]}
  Bob: {}
script:
  - {cast: Undo, targets: [Non-Human Cannonball]}
  - choose: {roll: 1}
  - choose: {roll: 2}
  - choose: {roll: 4}
  - resolve: all
  - expect: {Alice: {life: 16}, Bob: {life: 19}}
---
title: A modifier may be paid for, here once each turn, and triggers see the modified result
cards:
  - {name: Luck, cost: "{0}", type: Instant, text: "Roll a d6. You gain life equal to the result."}
players:
  Alice: {battlefield: [Night Shift of the Living Dead], hand: [2 Luck]}
  Bob: {}
script:
  - cast: Luck
  - resolve: all
  - choose: {roll: 5}
  - choose: yes
  - choose: increase
  - expect: {Alice: {life: 25, battlefield: {Zombie: 1}}}
  - cast: Luck
  - resolve: all
  - choose: {roll: 5}
  - expect: {Alice: {life: 30, battlefield: {Zombie: 1}}}
---
title: A die is rerolled before its result is raised or lowered
cards:
  - {name: Luck, cost: "{0}", type: Instant, text: "Roll a d6. You gain life equal to the result."}
  - {name: Charm, cost: "{0}", type: Artifact, text: "Once each turn, you may pay {1} to reroll one or more dice you rolled."}
players:
  Alice: {battlefield: [{card: Xenosquirrels, counters: {+1/+1: 2}}, Charm, Island], hand: [Luck]}
  Bob: {}
script:
  - cast: Luck
  - resolve: all
  - choose: {roll: 1}
  - choose: yes
  - choose: {roll: 6}
  - choose: yes
  - choose: increase
  - expect: {Alice: {life: 27, tapped: 1}, Xenosquirrels: {counters: {+1/+1: 1}}}
---
title: Celebr-8000 has double strike only for doubles
players:
  Alice: {battlefield: [Celebr-8000]}
  Bob: {}
script:
  - go_to: main2
  - choose: {roll: 1}
  - choose: {roll: 5}
  - expect: {Celebr-8000: {pt: 4/4, has: [flying], lacks: [double strike, menace]}}
  - go_to: {turn: 3, step: main2}
  - choose: {roll: 1}
  - choose: {roll: 1}
  - expect: {Celebr-8000: {pt: 5/5, has: [double strike], lacks: [flying]}}
---
title: Two dice are one roll, to which one die is added, and either result may be chosen
cards:
  - {name: Abacus, cost: "{0}", type: Artifact,
     text: "Whenever you roll one or more dice, put a charge counter on this artifact."}
players:
  Alice: {battlefield: [Pixie Guide, Abacus, 7 Mountain], hand: [Reckless Endeavor]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: Reckless Endeavor}
  - resolve: all
  - choose: {roll: 9}
  - choose: {roll: 1}
  - choose: {roll: 2}
  - choose: 2
  - expect: {Alice: {battlefield: {Treasure: 9}}, Hill Giant: {damage: 2}, Abacus: {counters: {charge: 1}}}
---
title: Stored results stay on their permanent until they are rerolled
players:
  Alice: {battlefield: [5 Forest], hand: [Centaur of Attention]}
  Bob: {battlefield: [Centaur of Attention]}
script:
  - cast: Centaur of Attention
  - resolve: all
  - choose: {roll: 4}
  - choose: {roll: 2}
  - choose: {roll: 4}
  - choose: {roll: 6}
  - choose: {roll: 1}
  - expect: {Alice's Centaur of Attention: {pt: 5/5}, Bob's Centaur of Attention: {pt: 3/3}}
  - go_to: main2
  - choose: yes
  - choose: yes
  - choose: no
  - choose: no
  - choose: no
  - choose: yes
  - choose: {roll: 4}
  - choose: {roll: 4}
  - expect: {Alice's Centaur of Attention: {pt: 7/7}}
