title: Neither flying nor reach blocks horsemanship, and horsemanship blocks no flier
rulings: [6jpgd4]
ability: ^Horsemanship
cards: [{name: Bird, type: Creature — Bird, pt: 0/9, text: "Flying, reach, vigilance"}]
Bob: {battlefield: [Bird]}
given: [{attack: $card}]
script:
  - {block: {Bird: $card}, legal: no}
  - go_to: {turn: 2, step: main1}
  - do: Untap target creature.
  - attack: Bird
  - {block: {$card: Bird}, legal: no}
