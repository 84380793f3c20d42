title: 118.12 An owner who takes the option is dealt damage
cards:
  - name: Tug
    cost: "{0}"
    type: Instant
    text: |-
      Choose target nonland permanent. Its owner may put it on top of their library. If they do, Tug deals 2 damage to them. If they didn't put the card on top of their library, they put it on the bottom.
players:
  Alice: {hand: [Tug]}
  Bob: {battlefield: [Runeclaw Bear]}
script:
  - {cast: Tug, targets: [Runeclaw Bear]}
  - resolve: all
  - {choose: yes, by: Bob}
  - expect: {Bob: {life: 18, battlefield: 0}}
---
title: 118.12 An owner who declines puts it on the bottom
cards:
  - name: Tug
    cost: "{0}"
    type: Instant
    text: |-
      Choose target nonland permanent. Its owner may put it on top of their library. If they do, Tug deals 2 damage to them. If they didn't put the card on top of their library, they put it on the bottom.
players:
  Alice: {hand: [Tug]}
  Bob: {battlefield: [Runeclaw Bear]}
script:
  - {cast: Tug, targets: [Runeclaw Bear]}
  - resolve: all
  - {choose: no, by: Bob}
  - expect: {Bob: {life: 20, battlefield: 0}}
---
title: 608.2c A card that has been moved is not still on top
cards:
  - name: Ponder On
    cost: "{0}"
    type: Sorcery
    text: |-
      Reveal the top card of your library. You may cast that card without paying its mana cost if that spell's mana value is equal to or less than the number of lands you control. If it's a land card, you may put it onto the battlefield tapped. If that card is still on top of your library, draw a card.
players:
  Alice: {hand: [Ponder On], library: [Forest, Island]}
  Bob: {}
script:
  - cast: Ponder On
  - resolve: all
  - choose: yes
  - expect: {Alice: {hand: 0, battlefield: 1}}
---
title: 608.2c A card that was left is still on top
cards:
  - name: Ponder On
    cost: "{0}"
    type: Sorcery
    text: |-
      Reveal the top card of your library. You may cast that card without paying its mana cost if that spell's mana value is equal to or less than the number of lands you control. If it's a land card, you may put it onto the battlefield tapped. If that card is still on top of your library, draw a card.
players:
  Alice: {hand: [Ponder On], library: [Shock, Island]}
  Bob: {}
script:
  - cast: Ponder On
  - resolve: all
  - expect: {Alice: {hand: {Shock: 1}}}
---
title: 701.25a A surveilled card is found in the graveyard
cards:
  - name: Peer
    cost: "{0}"
    type: Sorcery
    text: |-
      Surveil 1. If you put a card with mana value 1 or less into your graveyard this way, put that card into your hand.
players:
  Alice: {hand: [Peer], library: [Shock]}
  Bob: {}
script:
  - cast: Peer
  - resolve: all
  - choose: Shock
  - expect: {Alice: {hand: {Shock: 1}}}
---
title: 701.25a A surveilled card that fails the test stays
cards:
  - name: Peer
    cost: "{0}"
    type: Sorcery
    text: |-
      Surveil 1. If you put a card with mana value 1 or less into your graveyard this way, put that card into your hand.
players:
  Alice: {hand: [Peer], library: [Runeclaw Bear]}
  Bob: {}
script:
  - cast: Peer
  - resolve: all
  - choose: Runeclaw Bear
  - expect: {Alice: {hand: 0, graveyard: 2}}
---
title: 608.2c Counters put this way are counted as they were really put
cards:
  - name: Counsel
    cost: "{0}"
    type: Sorcery
    text: |-
      Put a +1/+1 counter on each creature you control. If you put two or more +1/+1 counters on creatures this way, draw a card.
players:
  Alice: {hand: [Counsel], battlefield: [Runeclaw Bear, Hardened Scales]}
  Bob: {}
script:
  - cast: Counsel
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: 608.2c One counter is too few
cards:
  - name: Counsel
    cost: "{0}"
    type: Sorcery
    text: |-
      Put a +1/+1 counter on each creature you control. If you put two or more +1/+1 counters on creatures this way, draw a card.
players:
  Alice: {hand: [Counsel], battlefield: [Runeclaw Bear]}
  Bob: {}
script:
  - cast: Counsel
  - resolve: all
  - expect: {Alice: {hand: 0}}
---
title: 608.2c "It" is the spell, and not the card that was drawn
cards:
  - name: Teller
    cost: "{0}"
    type: Creature — Elf
    pt: 2/2
    text: |-
      Whenever you cast an enchantment spell, draw a card. If it's an Aura spell, Teller deals 2 damage to each opponent.
players:
  Alice: {battlefield: [Teller, Plains], hand: [Holy Strength]}
  Bob: {}
script:
  - {cast: Holy Strength, targets: [Teller]}
  - resolve: all
  - expect: {Bob: {life: 18}, Alice: {hand: 1}}
---
title: 701.72b One of the revealed cards is assimilated, and the others go to the bottom
cards:
  - name: Perfect
    cost: "{0}"
    type: Sorcery
    text: |-
      Each opponent reveals cards from the top of their library until they reveal a creature card. Assimilate one of the creature cards revealed this way. Then each opponent puts the other cards they revealed this way on the bottom of their library in a random order.
      Each opponent mills a card.
players:
  Alice: {hand: [Perfect]}
  Bob: {library: [Shock, Runeclaw Bear, Island]}
script:
  - cast: Perfect
  - resolve: all
  - expect: {Runeclaw Bear: {controller: Alice, pt: 3/3}, Bob: {graveyard: {Island: 1}}}
---
title: 118.12 A spell exiles itself with other cards
cards:
  - name: Approach
    cost: "{0}"
    type: Instant
    text: |-
      You may exile this spell and two cards named Shock from your graveyard. If you do, you gain 5 life.
players:
  Alice: {hand: [Approach], graveyard: [2 Shock]}
  Bob: {}
script:
  - cast: Approach
  - resolve: all
  - choose: yes
  - expect: {Alice: {life: 25, exile: 3, graveyard: 0}}
---
title: 118.3 With too few cards, the spell is not exiled
cards:
  - name: Approach
    cost: "{0}"
    type: Instant
    text: |-
      You may exile this spell and two cards named Shock from your graveyard. If you do, you gain 5 life.
players:
  Alice: {hand: [Approach], graveyard: [Shock]}
  Bob: {}
script:
  - cast: Approach
  - resolve: all
  - expect: {Alice: {life: 20, exile: 0, graveyard: 2}}
---
title: 400.11b An opponent chooses one of two cards from outside the game
cards:
  - name: Guesswork
    cost: "{0}"
    type: Sorcery
    text: |-
      You may reveal exactly two cards you own with different names from outside the game. An opponent chooses one of them. You put that card into your hand.
players:
  Alice: {hand: [Guesswork], sideboard: [Shock, Island]}
  Bob: {}
script:
  - cast: Guesswork
  - resolve: all
  - choose: yes
  - {choose: Island, by: Bob}
  - expect: {Alice: {hand: {Island: 1}}}
---
title: 701.72c The permanent that was assimilated with the source is found again
cards:
  - name: Cube
    cost: "{0}"
    type: Artifact
    text: |-
      {0}: Assimilate target creature an opponent controls.
      {0}: Exile the Borg assimilated with this artifact, then return it to the battlefield under its owner's control.
players:
  Alice: {battlefield: [Cube]}
  Bob: {battlefield: [Runeclaw Bear]}
script:
  - {activate: Cube, ability: 1, targets: [Runeclaw Bear]}
  - resolve: all
  - expect: {Runeclaw Bear: {controller: Alice}}
  - {activate: Cube, ability: 2}
  - resolve: all
  - expect: {Runeclaw Bear: {controller: Bob, pt: 2/2}}
---
title: 608.2d Each permanent goes to a different opponent
cards:
  - name: Largesse
    cost: "{0}"
    type: Sorcery
    text: |-
      Reveal cards from the top of your library until you reveal X creature cards, where X is the number of opponents you have. Put those creature cards onto the battlefield, then shuffle. They're goaded for the rest of the game. For each of those permanents, choose a different opponent. Each opponent gains control of the permanent for which they were chosen.
players:
  Alice: {hand: [Largesse], library: [Runeclaw Bear, Shock, Gray Ogre]}
  Bob: {}
  Carol: {}
script:
  - cast: Largesse
  - resolve: all
  - choose: Carol
  - expect: {Runeclaw Bear: {controller: Carol}, Gray Ogre: {controller: Bob}}
---
title: 107.1a Only whole groups count
cards:
  - name: Tithe Roll
    cost: "{0}"
    type: Sorcery
    text: |-
      Draw a card for every two lands you control.
players:
  Alice: {hand: [Tithe Roll], battlefield: [5 Island]}
  Bob: {}
script:
  - cast: Tithe Roll
  - resolve: all
  - expect: {Alice: {hand: 2}}
---
title: 611.2f The next spell of each of two kinds is affected
cards:
  - name: Cue
    cost: "{0}"
    type: Sorcery
    text: |-
      The next artifact spell and the next creature spell you cast this turn have undaunted.
players:
  Alice: {hand: [Cue, Millstone, Runeclaw Bear], battlefield: [2 Forest]}
  Bob: {}
script:
  - cast: Cue
  - resolve: all
  - cast: Millstone
  - resolve: all
  - cast: Runeclaw Bear
  - resolve: all
  - expect: {Alice: {battlefield: 4}}
---
title: 500.7 A player has begun an extra turn
cards:
  - name: Slingshot
    cost: "{0}"
    type: Artifact
    text: |-
      {0}: If you control a Forest and haven't begun an extra turn this game, take an extra turn after this one.
players:
  Alice: {battlefield: [Slingshot, Forest]}
  Bob: {}
script:
  - activate: Slingshot
  - resolve: all
  - go_to: end
  - go_to: main1
  - expect: {active: Alice}
  - activate: Slingshot
  - resolve: all
  - go_to: end
  - go_to: main1
  - expect: {active: Bob}
---
title: 401.2 Each library keeps its own bottom card
cards:
  - name: Erase
    cost: "{0}"
    type: Sorcery
    text: |-
      Exile all but the bottom card of each opponent's library.
players:
  Alice: {hand: [Erase]}
  Bob: {library: [3 Island]}
  Carol: {library: [5 Island]}
script:
  - cast: Erase
  - resolve: all
  - expect: {Bob: {library: 1}, Carol: {library: 1}}
