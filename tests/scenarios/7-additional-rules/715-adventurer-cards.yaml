title: Adventure goes with both instant and sorcery
players:
  Alice: {battlefield: [Lucky Clover, 3 Island], hand: [Divination]}
  Bob: {}
script:
  - cast: Divination
  - expect: {stack: 1}
---
title: An adventurer cast from exile is not cast from the hand
players:
  Alice: {battlefield: [Appa, Steadfast Guardian, 3 Wastes, 2 Mountain], hand: [Bonecrusher Giant]}
  Bob: {}
script:
  - {cast: Stomp, targets: [Bob]}
  - resolve: all
  - cast: Bonecrusher Giant
  - resolve: all
  - expect: {Alice: {battlefield: {Ally Token: 1}}}
---
title: An Adventure cast from exile by an effect may come back as a creature
players:
  Alice:
    battlefield: [5 Wastes, 3 Mountain]
    hand: [Light Up the Stage]
    library: [Bonecrusher Giant]
  Bob: {}
script:
  - cast: Light Up the Stage
  - resolve: all
  - {cast: Stomp, targets: [Bob]}
  - resolve: all
  - go_to: {turn: 5, step: main1}
  - cast: Bonecrusher Giant
  - resolve: all
  - expect: {Alice: {battlefield: {Bonecrusher Giant: 1}}}
---
title: Retrace given to a permanent card lets it be cast as an Adventure
players:
  Alice: {battlefield: [Six, 2 Wastes, Mountain], hand: [Forest], graveyard: [Bonecrusher Giant]}
  Bob: {}
script:
  - {cast: Bonecrusher Giant, with: retrace}
  - resolve: all
  - expect: {Alice: {battlefield: {Bonecrusher Giant: 1}}}
---
title: An Adventure that resolves leaves its card to be cast from exile, as a creature only
players:
  Alice: {battlefield: [4 Wastes, 3 Mountain], hand: [Bonecrusher Giant]}
  Bob: {}
script:
  - {cast: Stomp, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {exile: 1}, Bob: {life: 18}}
  - {cast: Stomp, targets: [Bob], refused: true}
  - cast: Bonecrusher Giant
  - resolve: all
  - expect: {Bonecrusher Giant: {pt: 4/3}}
---
title: An Adventure with no target left goes to the graveyard
players:
  Alice: {battlefield: [3 Wastes, 2 Mountain], hand: [Bonecrusher Giant]}
  Bob: {battlefield: [Grizzly Bears, Island], hand: [Unsummon]}
script:
  - {cast: Stomp, targets: [Grizzly Bears]}
  - {cast: Unsummon, targets: [Grizzly Bears], by: Bob}
  - resolve: all
  - expect: {Alice: {graveyard: 1, exile: 0}}
  - {cast: Bonecrusher Giant, refused: true}
---
title: A card exiled in another way is on no adventure
players:
  Alice: {battlefield: [Bonecrusher Giant, 2 Wastes, Mountain]}
  Bob: {battlefield: [Plains], hand: [Swords to Plowshares]}
script:
  - {cast: Swords to Plowshares, targets: [Bonecrusher Giant], by: Bob}
  - resolve: all
  - expect: {Bob: {life: 18}}
  - {cast: Bonecrusher Giant, refused: "601.3"}
---
title: An adventurer is a creature card in a graveyard, and an instant on the stack
players:
  Alice: {battlefield: [Wastes, Mountain], hand: [Bonecrusher Giant]}
  Bob: {battlefield: [Wastes, Island], hand: [Negate]}
script:
  - {cast: Stomp, targets: [Bob]}
  - {cast: Negate, targets: [Stomp], by: Bob}
  - resolve: all
  - expect: {Bonecrusher Giant: {zone: graveyard, is: creature, is_not: instant, mana_value: 3}}
---
title: A copy of an Adventure leaves nothing in exile
players:
  Alice: {battlefield: [Wastes, 2 Island, Mountain], hand: [Bonecrusher Giant, Twincast]}
  Bob: {}
script:
  - {cast: Stomp, targets: [Bob]}
  - {cast: Twincast, targets: [Stomp]}
  - choose: no
  - resolve: all
  - expect: {Bob: {life: 16}, Alice: {exile: 1}}
---
title: An adventurer in the graveyard counts once
players:
  Alice:
    battlefield: [2 Wastes, Mountain]
    hand: [Hearth Elemental]
    graveyard: [Bonecrusher Giant, Lightning Bolt, Divination, Grizzly Bears]
  Bob: {}
script:
  - cast: Hearth Elemental
  - resolve: all
  - expect: {Alice: {battlefield: {Hearth Elemental: 1}}}
---
title: From the graveyard it is cast only as an Adventure
players:
  Alice: {battlefield: [Mosswood Dreadknight, 2 Wastes, Swamp, Mountain, Forest], hand: [Shock]}
  Bob: {}
script:
  - {cast: Shock, targets: [Mosswood Dreadknight]}
  - resolve: all
  - {cast: Mosswood Dreadknight, refused: true}
  - cast: Dread Whispers
  - resolve: all
  - cast: Mosswood Dreadknight
  - resolve: all
  - expect: {Alice: {life: 19, battlefield: {Mosswood Dreadknight: 1}}}
---
title: A creature spell that has an Adventure (715.2a)
players:
  Alice: {battlefield: [Edgewall Innkeeper], hand: [Bonecrusher Giant], mana: RRR}
  Bob: {}
script:
  - cast: Bonecrusher Giant
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: '"If it''s an instant or sorcery spell" goes by the face that is cast (715.3a)'
start: upkeep
players:
  Alice: {battlefield: [Galvanoth], library: [Bonecrusher Giant]}
  Bob: {}
script:
  - choose: Bob
  - resolve: all
  - expect: {Bob: {life: 18}, Alice: {exile: 1}}
---
title: A copy of an adventurer has an Adventure
cards:
  - name: Road Banner
    cost: "{0}"
    type: Enchantment
    text: Each creature you control that has an Adventure gets +1/+1.
  - name: Duplicate Rite
    cost: "{0}"
    type: Instant
    text: Create a token that's a copy of target permanent.
players:
  Alice: {battlefield: [Road Banner, Grizzly Bears], hand: [Duplicate Rite]}
  Bob: {battlefield: [Lovestruck Beast]}
script:
  - {cast: Duplicate Rite, targets: [Lovestruck Beast]}
  - resolve: all
  - expect: {Lovestruck Beast: {is: token, pt: 6/6}, Grizzly Bears: {pt: 2/2}}
---
title: A ban on an Adventure's name leaves the creature
cards:
  - name: Name Ban
    cost: "{0}"
    type: Enchantment
    text: |-
      As this enchantment enters, choose a card name.
      Spells with the chosen name can't be cast.
players:
  Alice: {hand: [Name Ban, Bonecrusher Giant], mana: RRR}
  Bob: {}
script:
  - cast: Name Ban
  - choose: Stomp
  - resolve: all
  - {cast: Stomp, targets: [Bob], refused: true}
  - {cast: Bonecrusher Giant, dry_run: true}
---
title: A spell that is cast as an Adventure does not have an Adventure
cards:
  - {name: Errand Bell, type: Artifact, text: "Whenever you cast a spell that has an Adventure, you gain 1 life."}
players:
  Alice: {battlefield: [Errand Bell, 5 Mountain], hand: [Bonecrusher Giant]}
  Bob: {}
script:
  - {cast: Stomp, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {life: 20}}
  - cast: Bonecrusher Giant
  - resolve: all
  - expect: {Alice: {life: 21}}
---
title: An Adventure that its player lets another effect exile can't be cast from there
players:
  Alice: {battlefield: [5 Mountain], hand: [Bonecrusher Giant]}
  Bob: {battlefield: [Rest in Peace]}
script:
  - {cast: Stomp, targets: [Bob]}
  - resolve: all
  - choose: no
  - {cast: Bonecrusher Giant, refused: "601.3"}
