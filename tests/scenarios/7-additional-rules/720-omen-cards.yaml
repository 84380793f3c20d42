title: An Omen that resolves is shuffled away, and a countered one is not
players:
  Alice: {battlefield: [2 Wastes, 2 Mountain], hand: [2 Twinmaw Stormbrood]}
  Bob: {battlefield: [2 Craw Wurm, 2 Island], hand: [Counterspell]}
script:
  - {cast: Charring Bite, targets: [Craw Wurm]}
  - resolve: all
  - expect: {Alice: {library: 41, graveyard: 0, exile: 0}}
  - {cast: Charring Bite, targets: [Craw Wurm]}
  - {cast: Counterspell, targets: [Charring Bite], by: Bob}
  - resolve: all
  - expect: {Alice: {library: 41, graveyard: 1}}
---
title: A ban on an Omen's name leaves the Dragon
cards:
  - name: Name Ban
    cost: "{0}"
    type: Enchantment
    text: |-
      As this enchantment enters, choose a card name.
      Spells with the chosen name can't be cast.
players:
  Alice: {hand: [Name Ban, {card: Twinmaw Stormbrood, as: card}], mana: RRWWWW}
  Bob: {battlefield: [Craw Wurm]}
script:
  - expect: {card: {zone: hand, mana_value: 6, is_not: [sorcery, Omen], colors: W}}
  - cast: Name Ban
  - choose: Charring Bite
  - resolve: all
  - {cast: Charring Bite, targets: [Craw Wurm], refused: true}
  - cast: Twinmaw Stormbrood
  - expect: {card: {zone: stack, is: creature, is_not: Omen}}
---
title: An Omen and its copy are only Omens, and the copy shuffles the library
cards:
  - name: Echo Word
    cost: "{0}"
    type: Instant
    text: Copy target spell.
players:
  Alice: {hand: [Twinmaw Stormbrood, Echo Word], mana: RR}
  Bob: {battlefield: [Colossal Dreadmaw]}
script:
  - {cast: Charring Bite, targets: [Colossal Dreadmaw]}
  - expect: {Charring Bite: {zone: stack, is: [sorcery, Omen], is_not: creature, colors: R, mana_value: 2}}
  - {cast: Echo Word, targets: [Charring Bite]}
  - resolve: 2
  - expect: {Colossal Dreadmaw: {damage: 5}, Alice: {library: 40, battlefield: 0}, cites: ["701.24a"]}
---
title: An omen card has no Adventure
players:
  Alice: {battlefield: [Edgewall Innkeeper], hand: [Twinmaw Stormbrood], mana: WWWWWW}
  Bob: {}
script:
  - cast: Twinmaw Stormbrood
  - resolve: all
  - expect: {Alice: {hand: 0}}
---
title: A copy of an omen card has an Omen, and an adventurer has none
cards:
  - name: Sky Banner
    cost: "{0}"
    type: Enchantment
    text: Each creature you control that has an Omen gets +1/+1.
  - name: Duplicate Rite
    cost: "{0}"
    type: Instant
    text: Create a token that's a copy of target permanent.
players:
  Alice: {battlefield: [Sky Banner, Lovestruck Beast], hand: [Duplicate Rite]}
  Bob: {battlefield: [Twinmaw Stormbrood]}
script:
  - {cast: Duplicate Rite, targets: [Twinmaw Stormbrood]}
  - resolve: all
  - expect: {Twinmaw Stormbrood: {is: token, pt: 6/5}, Lovestruck Beast: {pt: 5/5}}
