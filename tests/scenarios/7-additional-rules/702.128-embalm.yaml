title: Embalmed and eternalized tokens have no cost, and a new color and type
players:
  Alice: {battlefield: [4 Wastes, Plains, 2 Island], graveyard: [Sacred Cat, Proven Combatant]}
  Bob: {}
script:
  - activate: Sacred Cat
  - resolve: all
  - activate: Proven Combatant
  - resolve: all
  - expect: {Sacred Cat: {is: [Zombie, Cat, token], mana_value: 0, has: lifelink}, Proven Combatant: {pt: 4/4, colors: B, is: [Zombie, Human]}}
