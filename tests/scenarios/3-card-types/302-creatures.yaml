title: 302.3 (1) A Goblin Wizard is both a Goblin and a Wizard
cards:
  - name: Twin Banner
    cost: "{1}"
    type: Enchantment
    text: |-
      Goblins get +1/+0.
      Wizards get +0/+2.
players:
  Alice: {battlefield: [Twin Banner, Goblin Electromancer]}
  Bob: {}
script:
  - expect: {Goblin Electromancer: {pt: 3/4}}
