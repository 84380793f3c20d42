title: Jetsam casts one spell from each opponent's graveyard
players:
  Alice: {battlefield: [6 Swamp], hand: [Flotsam // Jetsam]}
  Bob: {graveyard: [Hill Giant, Grizzly Bears]}
  Carol: {graveyard: [Gray Ogre]}
script:
  - cast: Jetsam
  - resolve: all
  - choose: Hill Giant
  - expect: {Alice: {battlefield: {Hill Giant: 1, Gray Ogre: 1, Grizzly Bears: 0}}}
---
title: Invasion of Alara leaves in exile what is neither cast nor kept
players:
  Alice: {mana: WUBRG, hand: [Invasion of Alara], library: [Grizzly Bears, Craw Wurm, Hill Giant]}
  Bob: {}
script:
  - cast: Invasion of Alara
  - resolve: all
  - choose: no
  - choose: Hill Giant
  - expect: {Alice: {hand: {Hill Giant: 1}, exile: {Grizzly Bears: 1, Craw Wurm: 0}}}
---
title: Guff Rewrites History gives each player a new spell
players:
  Alice: {battlefield: [3 Mountain, Sol Ring], hand: [Guff Rewrites History]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: Guff Rewrites History, targets: [Sol Ring, Hill Giant]}
  - resolve: 1
  - expect: {stack: [Hill Giant, Sol Ring], anyone: {exile: 0}}
  - resolve: all
  - expect: {Hill Giant: {controller: Bob}}
---
title: Etrata exiles a sorcery that can't be turned face up, and casts it
players:
  Alice: {battlefield: ["Etrata, Deadly Fugitive", 2 Island, 2 Swamp, Plains, Forest], hand: [Soul Summons], library: [Divination]}
  Bob: {}
script:
  - {cast: Soul Summons, pay: [Plains, Forest]}
  - resolve: all
  - activate: Divination
  - resolve: all
  - expect: {Alice: {hand: 2, graveyard: {Divination: 1}}}
---
title: Ziatora's Envoy puts a card that costs too much into the hand
players:
  Alice: {battlefield: ["Ziatora's Envoy"], library: [Craw Wurm]}
  Bob: {}
script:
  - attack: ["Ziatora's Envoy"]
  - go_to: main2
  - expect: {Alice: {hand: {Craw Wurm: 1}}}
---
title: A land that is played with Ziatora's Envoy counts as done
players:
  Alice: {battlefield: ["Ziatora's Envoy"], library: [Forest]}
  Bob: {}
script:
  - attack: ["Ziatora's Envoy"]
  - go_to: main2
  - expect: {Alice: {hand: 0, battlefield: {Forest: 1}}}
---
title: Bre keeps a card that costs more than the life gained
players:
  Alice: {battlefield: [Bre of Clan Stoutarm, Soul Warden], hand: [Ornithopter], library: [Grizzly Bears]}
  Bob: {}
script:
  - cast: Ornithopter
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {Alice: {hand: {Grizzly Bears: 1}}}
---
title: Kylox exiles as many cards as the power that was sacrificed
players:
  Alice: {battlefield: ["Kylox, Visionary Inventor", Hill Giant], library: [Divination, Forest, Craw Wurm]}
  Bob: {}
script:
  - attack: ["Kylox, Visionary Inventor"]
  - resolve: all
  - expect: {Alice: {exile: 2, hand: 2}}
---
title: Hama's card is cast by tapping creatures, and only on its controller's turn
players:
  Alice: {battlefield: [5 Island, 2 Grizzly Bears], hand: ["Hama, the Bloodbender"]}
  Bob: {graveyard: [Divination]}
script:
  - cast: "Hama, the Bloodbender"
  - resolve: all
  - {cast: Divination, with: other cost}
  - resolve: all
  - expect: {Alice: {hand: 2, untapped: 0}}
---
title: Thranduil's Decree keeps a permanent spell, and buries any other
players:
  Alice: {battlefield: [12 Island], hand: ["2 Thranduil's Decree"]}
  Bob: {battlefield: [Mountain, 3 Forest], hand: [Shock, Ashcoat Bear]}
script:
  - {cast: Shock, by: Bob, targets: [Alice]}
  - {cast: "Thranduil's Decree", targets: [Shock]}
  - resolve: all
  - {cast: Ashcoat Bear, by: Bob}
  - {cast: "Thranduil's Decree", targets: [Ashcoat Bear]}
  - resolve: all
  - {cast: Ashcoat Bear, with: free}
  - resolve: all
  - expect: {Ashcoat Bear: {controller: Alice}, Bob: {graveyard: {Shock: 1}}}
---
title: Eye of Duskmantle is for cards that were surveilled, not milled
players:
  Alice: {battlefield: [Eye of Duskmantle, 2 Island], hand: [Consider, Thought Scour], library: [Hill Giant, Wastes, Gray Ogre]}
  Bob: {}
script:
  - cast: Consider
  - resolve: all
  - choose: [Hill Giant]
  - {cast: Thought Scour, targets: [Alice]}
  - resolve: all
  - {cast: Gray Ogre, with: life, refused: true}
  - {cast: Hill Giant, with: life}
  - expect: {Alice: {life: 16}}
---
title: Wheel of Potential lets its caster play only their own cards
players:
  Alice: {battlefield: [3 Mountain], counters: {energy: 4}, hand: [Wheel of Potential, Ornithopter]}
  Bob: {hand: [Memnite]}
script:
  - cast: Wheel of Potential
  - resolve: all
  - choose: yes
  - choose: 7
  - expect: {Alice: {hand: 7}, Bob: {hand: 7}}
  - {cast: Memnite, refused: true}
  - cast: Ornithopter
---
title: Daredevil may play the card though it is no Hero
players:
  Alice: {battlefield: ["Daredevil, Man Without Fear"], library: [Forest]}
  Bob: {}
script:
  - attack: ["Daredevil, Man Without Fear"]
  - go_to: main2
  - play: Forest
---
title: Shadow Urchin exiles a card for each counter of any kind
players:
  Alice: {battlefield: [Shadow Urchin, {card: Hill Giant, counters: {"+1/+1": 2, flying: 1}}, 3 Swamp], hand: [Murder]}
  Bob: {}
script:
  - {cast: Murder, targets: [Hill Giant]}
  - resolve: all
  - expect: {Alice: {exile: 3}}
---
title: Flameskull lets just one of the two cards be played
players:
  Alice: {battlefield: [Flameskull, 4 Mountain], hand: [Shock], library: [Forest]}
  Bob: {}
script:
  - {cast: Shock, targets: [Flameskull]}
  - resolve: all
  - {cast: Flameskull, dry_run: true}
  - play: Forest
  - {cast: Flameskull, refused: true}
---
title: Lady Loki deals the difference, with X as it was on the stack
players:
  Alice: {battlefield: ["Lady Loki, Agent of Chaos", 6 Mountain], hand: [Blaze], library: [Forest, Grizzly Bears]}
  Bob: {}
script:
  - {cast: Blaze, x: 5, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 16}, Alice: {battlefield: {Grizzly Bears: 1}, exile: 2}}
---
title: Evolving Door finds a creature with one color more
players:
  Alice: {battlefield: [Evolving Door, Grizzly Bears, Wastes], library: [Hill Giant, Watchwolf]}
  Bob: {}
script:
  - activate: Evolving Door
  - resolve: all
  - expect: {Alice: {exile: {Watchwolf: 1}}}
---
title: Three Wishes buries what was not played
players:
  Alice: {battlefield: [3 Island], hand: [Three Wishes], library: [Forest, Craw Wurm, Hill Giant]}
  Bob: {}
script:
  - cast: Three Wishes
  - resolve: all
  - play: Forest
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {graveyard: 3, battlefield: {Forest: 1}}}
---
title: Psychic Theft returns the card if it has not been cast
players:
  Alice: {battlefield: [2 Island], hand: [Psychic Theft]}
  Bob: {hand: [Shock]}
script:
  - {cast: Psychic Theft, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {exile: 1}}
  - go_to: end
  - resolve: all
  - expect: {Bob: {hand: {Shock: 1}}}
---
title: Grinning Totem does not trigger once the card is played
players:
  Alice: {battlefield: [Grinning Totem, 2 Island]}
  Bob: {library: [Forest]}
script:
  - {activate: Grinning Totem, targets: [Bob]}
  - resolve: all
  - choose: Forest
  - play: Forest
  - go_to: {turn: 3, step: upkeep}
  - expect: {stack: 0}
---
title: Grinning Totem buries a card that is not played
players:
  Alice: {battlefield: [Grinning Totem, 2 Island]}
  Bob: {library: [Forest]}
script:
  - {activate: Grinning Totem, targets: [Bob]}
  - resolve: all
  - choose: Forest
  - go_to: {turn: 3, step: main1}
  - expect: {Bob: {graveyard: {Forest: 1}}}
---
title: Twinning Glass casts only a namesake of a spell of this turn
players:
  Alice: {battlefield: [Twinning Glass, Wastes], hand: [Hill Giant, Shock]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Shock, by: Bob, targets: [Alice]}
  - resolve: all
  - activate: Twinning Glass
  - resolve: 1
  - expect: {stack: [Shock]}
---
title: Cemetery Illuminator casts a spell that shares a type with what it exiled
players:
  Alice: {battlefield: [7 Island], hand: [Cemetery Illuminator], library: [Ornithopter, Memnite], graveyard: [Sol Ring]}
  Bob: {}
script:
  - cast: Cemetery Illuminator
  - resolve: all
  - cast: Ornithopter
  - resolve: all
  - {cast: Memnite, refused: true}
---
title: Rod of Absorption casts no more than X's worth
players:
  Alice: {battlefield: [Rod of Absorption, 3 Mountain], hand: [2 Shock]}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {exile: 2}}
  - {activate: Rod of Absorption, x: 1}
  - resolve: all
  - expect: {Alice: {exile: 1}}
---
title: Spawnsire of Ulamog casts Eldrazi from outside the game
players:
  Alice: {battlefield: [Spawnsire of Ulamog, 20 Wastes], sideboard: ["Ulamog's Crusher", Hill Giant]}
  Bob: {}
script:
  - {activate: Spawnsire of Ulamog, ability: 2}
  - resolve: all
  - expect: {Alice: {battlefield: {"Ulamog's Crusher": 1, Hill Giant: 0}}}
---
title: Dragon's Approach needs all four other cards
players:
  Alice: {battlefield: [6 Mountain], hand: ["2 Dragon's Approach"], graveyard: ["3 Dragon's Approach"], library: [Shivan Dragon]}
  Bob: {}
script:
  - cast: "Dragon's Approach"
  - resolve: all
  - expect: {Alice: {exile: 0}}
  - cast: "Dragon's Approach"
  - resolve: all
  - choose: yes
  - expect: {Alice: {exile: 5, battlefield: {Shivan Dragon: 1}}}
---
title: The Parting of the Ways suspends each nonland card
players:
  Alice: {battlefield: [6 Mountain], hand: [The Parting of the Ways], library: [Hill Giant, Forest, Shock]}
  Bob: {}
script:
  - cast: The Parting of the Ways
  - resolve: all
  - expect: {Hill Giant: {zone: exile, counters: {time: 4}, has: [suspend]}, Shock: {zone: exile, has: [suspend]}, Forest: {zone: exile, lacks: [suspend]}}
