title: A search for a described card may find nothing
rulings: [6of7zh, 664iza]
ability: [search your library for (an?|up to \w+) (?!card), not "]
cards:
  - {name: Any Land, type: Basic Snow Land — Plains Island Swamp Mountain Forest}
  - {name: Any Creature, type: Legendary Artifact Enchantment Creature — Shapeshifter, cost: "{G}", pt: 1/1, text: Changeling}
  - {name: Any Spell, type: Instant Sorcery, cost: "{0}", text: You gain 1 life.}
Alice: {library: [Any Land, Any Creature, Any Spell], filler: none}
given: [use, uncover]
script: [{resolve: 1}, {choose: []}, {change: {Alice: {library: 0}}}]
control: {script: [{resolve: 1}, {change: {Alice: {library: -1}}}]}
