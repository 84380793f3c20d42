title: 701.23b (1) A search must find a card in a graveyard, and may miss those in a library
players:
  Alice: {hand: [Splinter], mana: GGGG}
  Bob:
    battlefield: [Howling Mine]
    graveyard: [{card: Howling Mine, as: buried}]
    library: [{card: Howling Mine, as: upper}, {card: Howling Mine, as: lower}]
script:
  - {cast: Splinter, targets: [Howling Mine]}
  - resolve: all
  - choose: [upper]
  - expect: {Bob: {exile: 3, graveyard: 0, library: {lower: 1}}}
---
title: 701.23c (1) A search for a name that was never chosen finds nothing
players:
  Alice: {hand: [Lobotomy], mana: UUBB}
  Bob: {graveyard: [Shock], library: [Shock]}
script:
  - {cast: Lobotomy, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {exile: 0, graveyard: 1, library: 41}, cites: ["701.23a", "701.24a"]}
---
title: 701.23f (1) A search of only the top cards still ends in a shuffle
cards:
  - name: Trapdoor
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Destroy target permanent.
      {0}: Exile target permanent.
      {0}: Return target permanent to its owner's hand.
players:
  Alice:
    battlefield: [Veteran Explorer, Trapdoor]
    library: [Shock, Forest, Shock, Shock, Island]
    filler: Shock
  Bob: {battlefield: [Aven Mindcensor]}
script:
  - {activate: Trapdoor, targets: [Veteran Explorer]}
  - resolve: all
  - {choose: [Island], refused: true}
  - {choose: no, by: Bob}
  - expect: {Alice: {battlefield: {Forest: 1, Island: 0}}, cites: ["701.24a"]}
---
title: The two lands share a type
players:
  Alice: {battlefield: [Myriad Landscape, 2 Wastes], library: [2 Forest, Island]}
  Bob: {}
script:
  - {activate: Myriad Landscape, ability: 2}
  - {choose: [Forest, Island], refused: true}
  - {choose: [Wastes, Wastes], refused: true}
  - choose: [Forest, Forest]
  - resolve: all
  - expect: {Alice: {battlefield: {Forest: 2}}}
---
title: Stacked searches end with the last Dragon found
players:
  Alice:
    battlefield: [{card: Scion of the Ur-Dragon, as: scion}, 4 Wastes]
    library: [Shivan Dragon, Savage Ventmaw]
  Bob: {}
script:
  - activate: Scion of the Ur-Dragon
  - activate: Scion of the Ur-Dragon
  - choose: Savage Ventmaw
  - choose: Shivan Dragon
  - resolve: all
  - expect: {scion: {pt: 5/5}, Alice: {graveyard: 2}}
  - go_to: {turn: 2, step: main1}
  - expect: {scion: {colors: WUBRG}}
---
title: Copies in the graveyard may be left, since any number is found
players:
  Alice: {hand: [Surgical Extraction]}
  Bob: {hand: [Lightning Bolt], graveyard: [2 Lightning Bolt, Forest]}
script:
  - {cast: Surgical Extraction, targets: [Forest], refused: true}
  - {cast: Surgical Extraction, targets: [Lightning Bolt]}
  - resolve: all
  - expect: {Bob: {exile: 3}, Alice: {life: 18}}
---
title: The found creature is exactly one dearer
players:
  Alice:
    battlefield: [Grizzly Bears, Island, Forest]
    hand: [Neoform]
    library: [Llanowar Elves, Gray Ogre]
  Bob: {}
script:
  - cast: Neoform
  - {choose: Llanowar Elves, refused: true}
  - resolve: all
  - expect: {Gray Ogre: {counters: {+1/+1: 1}}}
---
title: Every card with the name goes
players:
  Alice: {battlefield: [Grizzly Bears], graveyard: [Cabal Therapy]}
  Bob: {hand: [2 Lightning Bolt, Shock]}
script:
  - {cast: Cabal Therapy, targets: [Bob], with: flashback}
  - choose: Lightning Bolt
  - resolve: all
  - expect: {Bob: {graveyard: 2}}
---
title: The mana values must differ
players:
  Alice:
    battlefield: [2 Wastes, 3 Swamp]
    hand: [Agadeem's Awakening]
    graveyard: [2 Grizzly Bears, Llanowar Elves, Ornithopter]
  Bob: {}
script:
  - {cast: Agadeem's Awakening, targets: [Grizzly Bears, Grizzly Bears], x: 2, refused: true}
  - {cast: Agadeem's Awakening, targets: [Grizzly Bears, Llanowar Elves, Ornithopter], x: 2}
  - resolve: all
  - expect: {Alice: {graveyard: 2}}
---
title: Five cards from both zones are stacked, and the rest exiled
players:
  Alice:
    battlefield: [3 Swamp]
    hand: [Doomsday, Opt]
    graveyard: [Lightning Bolt, Shock]
    library: [Grizzly Bears]
    life: 7
  Bob: {}
script:
  - cast: Doomsday
  - choose: [Lightning Bolt, Grizzly Bears, Wastes, Wastes, Wastes]
  - resolve: all
  - expect: {Alice: {library: 5, graveyard: 1, exile: 38, life: 3}}
---
title: An opponent still searches by one's own spell
players:
  Alice: {battlefield: [Ashiok, Dream Render, Plains], hand: [Path to Exile]}
  Bob: {battlefield: [Grizzly Bears, Evolving Wilds]}
script:
  - {activate: Evolving Wilds, by: Bob}
  - resolve: all
  - expect: {Bob: {battlefield: 1}}
  - {cast: Path to Exile, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Bob: {battlefield: {Wastes: 1}}}
---
title: The search is of the controller's cards
players:
  Alice: {battlefield: [2 Wastes, 2 Swamp], hand: [The End]}
  Bob:
    battlefield: [Grizzly Bears]
    hand: [Grizzly Bears]
    graveyard: [Grizzly Bears]
    library: [Grizzly Bears]
script:
  - {cast: The End, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Bob: {exile: 4, hand: 1}}
---
title: Both players fetch
players:
  Alice: {battlefield: [Demolition Field, 2 Wastes], library: [Forest]}
  Bob: {battlefield: [Taiga], library: [Island]}
script:
  - {activate: Demolition Field, targets: [Taiga], ability: 2}
  - choose: Forest
  - {choose: Island, by: Bob}
  - resolve: all
  - expect: {Alice: {battlefield: {Forest: 1}}, Bob: {battlefield: {Island: 1}}}
---
title: A library can't be searched (701.23)
players:
  Alice: {battlefield: [Evolving Wilds], library: [Forest]}
  Bob: {hand: [Shadow of Doubt], mana: UU}
script:
  - activate: Evolving Wilds
  - {cast: Shadow of Doubt, by: Bob}
  - resolve: all
  - expect: {Alice: {battlefield: 0}}
---
title: Search, mill and shuffle
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 3/3}
  - {name: Seek, cost: "{0}", type: Sorcery, text: "Mill two cards. Search your library for an Island card, reveal it, put it into your hand, then shuffle."}
players:
  Alice: {hand: [Seek], library: [Island, Cub, Ox, Island]}
  Bob: {}
script:
  - cast: Seek
  - resolve: all
  - expect: {Alice: {hand: {Island: 1}, graveyard: {Island: 1, Cub: 1}, library: 41}}
---
title: A search for any card must find one, and does not show it
players:
  Alice: {hand: [Demonic Tutor], mana: BB, library: [Forest, Shock]}
  Bob: {}
script:
  - cast: Demonic Tutor
  - resolve: all
  - {choose: [], refused: true}
  - choose: Shock
  - expect: {Shock: {zone: hand, seen_by: [Alice]}}
---
title: A search may be chosen though nothing can be done with what it finds
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: You may search your library for a creature card, put it onto the battlefield, then shuffle.
  - name: Probe
    cost: "{1}"
    type: Artifact
    text: |-
      Whenever a player shuffles their library, that player loses 2 life.
players:
  Alice: {battlefield: [Workbench, Grafdigger's Cage]}
  Bob: {battlefield: [Probe]}
script:
  - {activate: Workbench}
  - resolve: all
  - choose: yes
  - expect: {Alice: {life: 18}}
---
title: Two searches before one shuffle are one search
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Search your library for a land card and put it into your hand. Search your library for an instant card and put it into your hand. Then shuffle.
  - name: Snoop
    cost: "{1}"
    type: Enchantment
    text: |-
      Whenever an opponent searches their library, you gain 1 life.
players:
  Alice: {battlefield: [Workbench], library: [Forest, Shock]}
  Bob: {battlefield: [Snoop]}
script:
  - {activate: Workbench}
  - resolve: all
  - expect: {Alice: {hand: 2}, Bob: {life: 21}}
---
title: A search outside the game finds a card there
players:
  Alice: {battlefield: [5 Island], hand: [Invasion of Arcavios], sideboard: [Shock]}
  Bob: {}
script:
  - cast: Invasion of Arcavios
  - resolve: all
  - choose: Shock
  - expect: {Alice: {hand: {Shock: 1}}}
---
title: A player who can't search can't choose to, and so doesn't shuffle
players:
  Alice: {battlefield: [2 Forest], hand: [Gatecreeper Vine]}
  Bob: {battlefield: [Mindlock Orb, Cosi's Trickster]}
script:
  - cast: Gatecreeper Vine
  - resolve: all
  - expect: {Cosi's Trickster: {pt: 1/1}}
