# Made-up cards that any template may name.
- {name: Free Instant, type: Instant, cost: "{0}", text: You gain 1 life.}
- {name: Free Sorcery, type: Sorcery, cost: "{0}", text: You gain 1 life.}
- {name: Free Creature, type: Creature — Bear, cost: "{0}", pt: 2/2}
- {name: Free Artifact, type: Artifact, cost: "{0}"}
- {name: Free Enchantment, type: Enchantment, cost: "{0}"}
- {name: Free Growth, type: Instant, cost: "{0}", text: Target creature gets +0/+1 until end of turn.}
- {name: Free Counterspell, type: Instant, cost: "{0}", text: Counter target spell.}
- {name: Free Clone, type: Creature — Shapeshifter, cost: "{0}", pt: 0/0,
   text: You may have this creature enter as a copy of any permanent on the battlefield.}
- {name: Kicked Drain, type: Sorcery, cost: "{0}",
   text: "Kicker {1}\nEach opponent loses 1 life. If this spell was kicked, each opponent loses 4 life."}
- {name: Variable Drain, type: Sorcery, cost: "{X}", text: Each opponent loses X life. You gain 1 life.}
- {name: Tax, type: Enchantment, cost: "{0}", text: "Spells cost {3} more to cast."}
- {name: Rebate, type: Enchantment, cost: "{0}", text: "Spells cost {1} less to cast."}
- {name: Waiver, type: Enchantment, cost: "{0}", text: You may cast spells without paying their mana costs.}
- {name: Cast Watcher, type: Enchantment, cost: "{0}",
   text: "Whenever a player casts a spell, you get a poison counter."}
- {name: Free Land, type: Land}
- {name: Free Wall, type: Creature — Wall, cost: "{0}", pt: 0/30}
- {name: Free Giant, type: Creature — Giant, cost: "{0}", pt: 15/30}
- {name: Free Legend, type: Legendary Creature — Bear, cost: "{0}", pt: 2/2}
- {name: Free Changeling, type: Creature — Shapeshifter, cost: "{0}", pt: 2/2, text: Changeling}
- {name: Free Walker, type: Planeswalker, cost: "{0}", loyalty: 30}
- {name: Free Siege, type: Battle — Siege, cost: "{0}", defense: 30}
- {name: Free Aura, type: Enchantment — Aura, cost: "{0}", text: Enchant creature}
- {name: Free Equipment, type: Artifact — Equipment, cost: "{0}", text: "Equip {0}"}
- {name: Hidden Bear, type: Creature — Bear, cost: "{1}{G}", pt: 3/3,
   text: "When this creature enters, you get a poison counter."}
- {name: Entry Watcher, type: Enchantment, cost: "{0}",
   text: "Whenever a creature enters, you get an experience counter."}
- {name: Token Doubler, type: Enchantment, cost: "{0}",
   text: "If one or more tokens would be created, twice that many of those tokens are created instead."}
