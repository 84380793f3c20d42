title: An extra counter is not a copiable value
players:
  Alice: {battlefield: [{card: Grizzly Bears, as: real}, 8 Island], hand: [{card: Spark Double, as: first}, {card: Spark Double, as: second}]}
  Bob: {}
script:
  - cast: first
  - resolve: all
  - choose: real
  - cast: second
  - resolve: all
  - choose: first
  - expect: {first: {pt: 3/3}, second: {pt: 3/3, counters: {+1/+1: 1}}}
---
title: 707.2 (1) A copy of an animated artifact is just the artifact, with its ability
players:
  Alice:
    battlefield: [{card: Chimeric Staff, as: staff}]
    hand: [{card: Clone, as: clone}]
    mana: UUUUUUUUUUU
  Bob: {}
script:
  - {activate: staff, x: 5}
  - resolve: all
  - cast: clone
  - resolve: all
  - expect: {clone: {is: [artifact], is_not: [creature]}}
  - {activate: clone, x: 2}
  - resolve: all
  - expect: {clone: {pt: 2/2}}
---
title: 707.2 (2) A copy of a face-down creature is a face-up blank 2/2
players:
  Alice:
    battlefield: [{card: Grinning Demon, face_down: true}]
    hand: [{card: Clone, as: clone}]
    mana: UUUUBBBB
  Bob: {}
script:
  - cast: clone
  - resolve: all
  - expect:
      clone: {pt: 2/2, colors: "", mana_value: 0, is_not: [face down, Demon, Shapeshifter], lacks: [morph]}
  - {special: clone, refused: "116.2"}
---
title: 707.3 (1) A copy of a copy takes over its exceptions
players:
  Alice:
    battlefield: [Runeclaw Bear]
    hand: [{card: Vesuvan Doppelganger, as: double}, {card: Clone, as: clone}]
    mana: UUUUUUUUU
  Bob: {}
script:
  - cast: double
  - resolve: all
  - cast: clone
  - resolve: all
  - choose: double
  - expect: {clone: {pt: 2/2, colors: U, is: [Bear]}, Alice: {battlefield: {Runeclaw Bear: 3}}}
  - go_to: {turn: 3, step: upkeep}
  - expect: {stack: 2}
---
title: 707.3 (2) A flipped permanent that copies a flip card shows its flipped half
cards:
  - name: Mimic Glass
    cost: "{1}"
    type: Artifact
    text: "{0}: Target creature becomes a copy of another target creature."
players:
  Alice:
    battlefield:
      - Mimic Glass
      - {card: Jushi Apprentice, as: monk, marked: {flipped: true}}
      - Akki Lavarunner
  Bob: {}
script:
  - {activate: Mimic Glass, targets: [monk, Akki Lavarunner]}
  - resolve: all
  - expect: {Alice: {battlefield: {"Tok-Tok, Volcano Born": 1, Akki Lavarunner: 1}}}
---
title: 707.3 (3) A face-down copy stays blank, and turns up for the copied morph cost
cards:
  - name: Mimic Glass
    cost: "{1}"
    type: Artifact
    text: "{0}: Target creature becomes a copy of another target creature."
players:
  Alice:
    battlefield:
      - Mimic Glass
      - {card: Grinning Demon, as: demon, face_down: true}
      - Branchsnap Lorian
    mana: G
  Bob: {}
script:
  - {activate: Mimic Glass, targets: [demon, Branchsnap Lorian]}
  - resolve: all
  - expect: {demon: {pt: 2/2, colors: "", lacks: [trample]}}
  - special: demon
  - expect: {demon: {pt: 4/1, colors: G, has: [trample]}}
---
title: 707.3 (4) A face-down copy of a card without morph turns up only by an effect
cards:
  - name: Mimic Glass
    cost: "{1}"
    type: Artifact
    text: "{0}: Target creature becomes a copy of another target creature."
players:
  Alice: {battlefield: [Mimic Glass, Wandering Ones], hand: [Break Open], mana: RR}
  Bob: {battlefield: [{card: Grinning Demon, as: demon, face_down: true}], mana: BBBB}
script:
  - {activate: Mimic Glass, targets: [demon, Wandering Ones]}
  - resolve: all
  - expect: {demon: {pt: 2/2}}
  - {special: demon, by: Bob, refused: "116.2"}
  - {cast: Break Open, targets: [demon]}
  - resolve: all
  - expect: {demon: {pt: 1/1, colors: U, is: [Spirit]}}
---
title: 707.4 (1) Becoming a copy leaves other effects in place
players:
  Alice:
    battlefield: [{card: Unstable Shapeshifter, as: shifter}]
    hand: [Giant Growth, Runeclaw Bear]
    mana: GGG
  Bob: {}
script:
  - {cast: Giant Growth, targets: [shifter]}
  - resolve: all
  - cast: Runeclaw Bear
  - resolve: all
  - expect: {shifter: {pt: 5/5, is: [Bear]}}
---
title: 707.5 (1) What enters as a copy gets the original's ways of entering
players:
  Alice: {hand: [{card: Clone, as: clone}], mana: UUUU}
  Bob: {battlefield: [{card: Skyshroud Behemoth, counters: {fade: 1}}]}
script:
  - cast: clone
  - resolve: all
  - expect: {clone: {tapped: true, counters: {fade: 2}}}
---
title: 707.5 (2) What enters as a copy gets the original's enters trigger
players:
  Alice: {hand: [Clone], mana: UUUU}
  Bob: {battlefield: [Wall of Omens]}
script:
  - cast: Clone
  - resolve: all
  - expect: {Alice: {hand: 1}, Bob: {hand: 0}}
---
title: 707.6 (1) A copy makes its own choice as it enters
players:
  Alice: {hand: [{card: Clone, as: clone}], mana: UUUU}
  Bob: {battlefield: [Adaptive Automaton]}
script:
  - {choose: Goblin, by: Bob}
  - cast: clone
  - resolve: all
  - choose: Elf
  - expect: {clone: {is: [Elf], is_not: [Goblin]}}
---
title: 707.8a (1) A token copy of a double-faced permanent has both faces, and the same one up
cards:
  - name: Trapdoor
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Destroy target permanent.
      {0}: Exile target permanent.
      {0}: Return target permanent to its owner's hand.
  - name: Turning Key
    cost: "{1}"
    type: Artifact
    text: "{0}: Transform target creature."
players:
  Alice:
    battlefield: [Turning Key, {card: Stonewing Antagonizer, as: card}, Trapdoor]
    hand: [Cackling Counterpart]
    mana: UUU
  Bob: {}
script:
  - {cast: Cackling Counterpart, targets: [card]}
  - resolve: all
  - {activate: Trapdoor, targets: [card]}
  - resolve: all
  - {activate: Turning Key, targets: [Stonewing Antagonizer]}
  - resolve: all
  - expect: {Thraben Gargoyle: {pt: 2/2, is: [token]}}
---
title: 707.8a (2) A token made as a Clone has one face, whatever it then copies
cards:
  - name: Grave Echo
    cost: "{0}"
    type: Sorcery
    text: Create a token that's a copy of target creature card in your graveyard. You gain 1 life.
  - name: Trapdoor
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Destroy target permanent.
      {0}: Exile target permanent.
      {0}: Return target permanent to its owner's hand.
  - name: Turning Key
    cost: "{1}"
    type: Artifact
    text: "{0}: Transform target creature."
players:
  Alice:
    battlefield: [Turning Key, {card: Thraben Gargoyle, as: card}, Trapdoor]
    graveyard: [Clone]
    hand: [Grave Echo]
  Bob: {}
script:
  - {cast: Grave Echo, targets: [Clone]}
  - resolve: all
  - {activate: Trapdoor, targets: [card]}
  - resolve: all
  - {activate: Turning Key, targets: [Thraben Gargoyle]}
  - resolve: all
  - expect: {Thraben Gargoyle: {pt: 2/2, is: [token]}}
---
title: 707.9a (1) An ability added in copying is copied in turn
players:
  Alice:
    battlefield: [{card: Unstable Shapeshifter, as: shifter}]
    hand: [Quirion Elves, {card: Clone, as: clone}, Hill Giant]
    mana: GGUUUURRRR
  Bob: {}
script:
  - cast: Quirion Elves
  - resolve: all
  - cast: clone
  - resolve: all
  - choose: shifter
  - expect: {clone: {is: [Elf]}}
  - cast: Hill Giant
  - resolve: all
  - expect: {clone: {pt: 3/3, is: [Giant]}}
---
title: 707.9b (1) A type added in copying is copied in turn
players:
  Alice:
    battlefield: [Juggernaut]
    hand: [{card: Copy Artifact, as: copy}, {card: Clone, as: clone}]
    mana: UUUUUU
  Bob: {}
script:
  - cast: copy
  - resolve: all
  - cast: clone
  - resolve: all
  - choose: copy
  - expect:
      copy: {is: [artifact, creature, enchantment]}
      clone: {pt: 5/3, is: [artifact, creature, enchantment]}
---
title: 707.9d (1) A copy with a set size leaves behind the ability that defines size
players:
  Alice:
    battlefield: [Tarmogoyf]
    graveyard: [Shock]
    hand: [{card: Quicksilver Gargantuan, as: copy}]
    mana: UUUUUUU
  Bob: {}
script:
  - cast: copy
  - resolve: all
  - expect: {copy: {pt: 7/7, is: [Lhurgoyf]}}
---
title: 707.9d (2) A copy with added types keeps changeling
players:
  Alice: {battlefield: [Woodland Changeling], hand: [{card: Glasspool Mimic, as: copy}], mana: UUU}
  Bob: {}
script:
  - cast: Glasspool Mimic
  - resolve: all
  - expect: {copy: {has: [changeling], is: [Rogue, Goblin, Wall]}}
---
title: 707.9e (1) A second copy effect drops the counters of the first
players:
  Alice:
    battlefield: [Glorious Anthem]
    hand: [{card: Clone, as: clone}, {card: Altered Ego, as: ego}, Runeclaw Bear]
    mana: UUUUUUUUGGGG
  Bob: {}
script:
  - cast: clone
  - resolve: all
  - cast: Runeclaw Bear
  - resolve: all
  - {cast: ego, x: 2}
  - resolve: all
  - choose: clone
  - choose: Runeclaw Bear
  - expect: {ego: {is: [Bear], counters: {+1/+1: 0}}}
---
title: 707.9f (1) An exception for creatures looks at what the copy will be
cards:
  - name: Wax Twin
    cost: "{0}"
    type: Creature — Shapeshifter
    pt: 0/0
    text: You may have this creature enter as a copy of a permanent you control, except it enters with three additional +1/+1 counters on it if it's a creature.
players:
  Alice: {battlefield: [{card: Mutavault, as: land}], hand: [{card: Wax Twin, as: copy}], mana: C}
  Bob: {}
script:
  - {activate: land, ability: 2}
  - resolve: all
  - cast: copy
  - resolve: all
  - expect: {copy: {is: [land], is_not: [creature], counters: {+1/+1: 0}}}
---
title: 707.9f (1) A copy that will be a creature gets the exception
cards:
  - name: Wax Twin
    cost: "{0}"
    type: Creature — Shapeshifter
    pt: 0/0
    text: You may have this creature enter as a copy of a permanent you control, except it enters with three additional +1/+1 counters on it if it's a creature.
players:
  Alice: {battlefield: [Runeclaw Bear], hand: [{card: Wax Twin, as: copy}]}
  Bob: {}
script:
  - cast: copy
  - resolve: all
  - expect: {copy: {pt: 5/5}}
---
title: 707.11 (1) A copied ability finds its source after the source has changed again
players:
  Alice:
    battlefield: [{card: Unstable Shapeshifter, as: shifter}]
    hand: [{card: Olivia Voldaren, as: olivia}, Ashcoat Bear]
    mana: BBBRRRGG
  Bob: {battlefield: [Hill Giant]}
script:
  - cast: olivia
  - resolve: 1
  - resolve: all
  - choose: shifter
  - {activate: shifter, targets: [Hill Giant], ability: "{1}{R}"}
  - cast: Ashcoat Bear
  - resolve: all
  - expect:
      shifter: {pt: 3/3, is: [Bear], counters: {+1/+1: 1}}
      Hill Giant: {damage: 1, is: [Vampire]}
---
title: The copy is an artifact for a turn
players:
  Alice:
    battlefield: [{card: Mirror of the Forebears, as: mirror}, Grizzly Bears, Hill Giant, Wastes]
  Bob: {}
script:
  - choose: Bear
  - {activate: Mirror of the Forebears, targets: [Hill Giant], refused: true}
  - {activate: Mirror of the Forebears, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {mirror: {pt: 2/2, is: artifact}}
  - go_to: {turn: 2, step: main1}
  - expect: {mirror: {is_not: creature}}
---
title: It copies a land card, with its trigger
players:
  Alice: {hand: [{card: Echoing Deeps, as: cave}], graveyard: [Bojuka Bog]}
  Bob: {graveyard: [Lightning Bolt]}
script:
  - play: Echoing Deeps
  - choose: Bojuka Bog
  - choose: Bob
  - resolve: all
  - expect: {cave: {is: Cave, tapped: true, could_produce: B}, Bob: {exile: 1}}
---
title: It is the card until the turn ends
players:
  Alice:
    battlefield: [{card: Shifting Woodland, as: wood}, 2 Wastes, 2 Forest]
    graveyard: [Ornithopter, Lightning Bolt, Forest, Craw Wurm]
  Bob: {}
script:
  - {activate: Shifting Woodland, targets: [Craw Wurm], ability: 2}
  - resolve: all
  - attack: [wood]
  - go_to: {turn: 2, step: main1}
  - expect: {wood: {is: land}, Bob: {life: 14}}
---
title: Copies of two creatures gain haste, and are exiled
players:
  Alice: {battlefield: [4 Mountain], hand: [Hate Mirage]}
  Bob: {battlefield: [Craw Wurm, Hill Giant]}
script:
  - {cast: Hate Mirage, targets: [Craw Wurm, Hill Giant]}
  - resolve: all
  - attack: [Alice's Craw Wurm, Alice's Hill Giant]
  - go_to: end
  - resolve: all
  - expect: {Bob: {life: 11}, Alice: {battlefield: 4}}
---
title: It enters as a copy for one turn
players:
  Alice: {battlefield: [3 Mountain], hand: [Cursed Mirror]}
  Bob: {battlefield: [Triskelion]}
script:
  - cast: Cursed Mirror
  - resolve: all
  - expect: {Triskelion: {controller: Alice, pt: 4/4, has: [haste]}}
  - go_to: {turn: 2, step: main1}
  - expect: {Cursed Mirror: {is_not: [creature], counters: {+1/+1: 3}}}
---
title: It takes the size and the creature types of the exiled card
players:
  Alice: {battlefield: [6 Wastes], hand: [Duplicant]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - cast: Duplicant
  - choose: Craw Wurm
  - resolve: all
  - expect: {Duplicant: {pt: 6/4, is: [Wurm, Shapeshifter]}}
---
title: The life lost is by the card, not by what it copies
players:
  Alice: {battlefield: [Craw Wurm, Swamp], hand: [Reanimate]}
  Bob: {graveyard: [Clone]}
script:
  - {cast: Reanimate, targets: [Clone]}
  - resolve: all
  - expect: {Alice: {life: 16}}
---
title: The copy has no ice, and the legend rule keeps it
players:
  Alice:
    battlefield: [{card: Dark Depths, as: real}, {card: Thespian's Stage, as: stage}, 2 Wastes]
  Bob: {}
script:
  - {activate: Thespian's Stage, targets: [real], ability: 2}
  - choose: stage
  - resolve: all
  - expect: {Marit Lage: {pt: 20/20}, Alice: {graveyard: 2}}
---
title: It becomes an artifact of the mana value paid, for good
players:
  Alice: {battlefield: [{card: The Mycosynth Gardens, as: garden}, Sol Ring, 2 Wastes]}
  Bob: {}
script:
  - {activate: The Mycosynth Gardens, targets: [Sol Ring], ability: 3, x: 2, refused: true}
  - {activate: The Mycosynth Gardens, targets: [Sol Ring], ability: 3, x: 1}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {garden: {is_not: land, mana_value: 1}}
---
title: The copy is an artifact too, for a turn
players:
  Alice: {battlefield: [Saheeli, Sublime Artificer, {card: Sol Ring, as: ring}, Craw Wurm]}
  Bob: {}
script:
  - {activate: Saheeli, Sublime Artificer, targets: [Sol Ring, Craw Wurm]}
  - resolve: all
  - expect: {ring: {pt: 6/4, is: artifact}}
  - go_to: {turn: 2, step: main1}
  - expect: {ring: {is_not: creature}}
---
title: He becomes the exiled card, which returns when he leaves
players:
  Alice:
    battlefield: [5 Wastes, Swamp, Mountain]
    hand: [{card: Valki, God of Lies, as: god}, Lightning Bolt]
  Bob: {hand: [Hill Giant]}
script:
  - cast: Valki, God of Lies
  - resolve: all
  - {activate: Valki, God of Lies, x: 4}
  - resolve: all
  - expect: {god: {pt: 3/3}}
  - {cast: Lightning Bolt, targets: [god]}
  - resolve: all
  - expect: {Bob: {hand: {Hill Giant: 1}}}
---
title: The mana spent limits what is copied
players:
  Alice: {battlefield: [Wastes, Island], hand: [{card: Mockingbird, as: bird}]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {cast: Mockingbird, x: 1}
  - {choose: Hill Giant, refused: true}
  - choose: Grizzly Bears
  - resolve: all
  - expect: {bird: {pt: 2/2, has: flying, is: [Bird, Bear]}}
---
title: Exiled creatures come as small flying Spirits
players:
  Alice: {battlefield: [Ghost Vacuum, 6 Wastes]}
  Bob: {graveyard: [Craw Wurm]}
script:
  - {activate: Ghost Vacuum, targets: [Craw Wurm], ability: 1}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - {activate: Ghost Vacuum, ability: 2}
  - resolve: all
  - expect: {Craw Wurm: {pt: 1/1, has: flying, is: [Spirit, Wurm], controller: Alice}}
---
title: He copies a card in a graveyard, with its trigger, and exiles it
players:
  Alice: {battlefield: [2 Wastes, Island, Swamp], hand: [Superior Spider-Man]}
  Bob: {graveyard: [Mulldrifter]}
script:
  - cast: Superior Spider-Man
  - resolve: all
  - expect: {Superior Spider-Man: {pt: 4/4, has: flying, is: [Spider, Elemental], is_not: legendary}, Alice: {hand: 2}, Bob: {exile: 1}}
---
title: A copy has the color of an indicator, and each ability once
players:
  Alice:
    battlefield: [Dryad Arbor, Soul Warden]
    hand: [{card: Clone, as: warden}, {card: Clone, as: arbor}]
    mana: UUUUUUUU
  Bob: {}
script:
  - cast: warden
  - choose: Soul Warden
  - resolve: all
  - cast: arbor
  - choose: Dryad Arbor
  - resolve: all
  - expect: {arbor: {colors: G}, warden: {colors: W}, Alice: {life: 23}}
---
title: A copy stays as it is when the original becomes something else
cards:
  - name: Mimic Glass
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Target permanent becomes a copy of another target permanent.
players:
  Alice:
    battlefield: [{card: Grizzly Bears, as: real}, {card: Sol Ring, as: twin}, Hill Giant, Mimic Glass]
  Bob: {}
script:
  - {activate: Mimic Glass, targets: [twin, real]}
  - resolve: all
  - {activate: Mimic Glass, targets: [real, Hill Giant]}
  - resolve: all
  - expect: {real: {pt: 3/3}, twin: {pt: 2/2}}
---
title: A copy's linked abilities know nothing of what an earlier pair exiled
cards:
  - name: Jailer
    cost: "{0}"
    type: Artifact
    text: |-
      {0}: Exile target creature.
      {1}: Return each card exiled with this artifact to its owner's hand.
  - name: Warden Box
    cost: "{0}"
    type: Artifact
    text: |-
      {0}: Exile target creature.
      {1}: Return each card exiled with this artifact to the battlefield under your control.
  - name: Mimic Glass
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Target permanent becomes a copy of another target permanent.
players:
  Alice: {battlefield: [{card: Jailer, as: box}, Warden Box, Mimic Glass], mana: C}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {activate: box, ability: 1, targets: [Grizzly Bears]}
  - resolve: all
  - {activate: Mimic Glass, targets: [box, Warden Box]}
  - resolve: all
  - {activate: box, ability: 1, targets: [Hill Giant]}
  - resolve: all
  - {activate: box, ability: 2}
  - resolve: all
  - expect: {Hill Giant: {controller: Alice}, Grizzly Bears: {zone: exile}}
---
title: A copy of a two-faced token has the exceptions on both faces
cards:
  - name: Hatch
    cost: "{0}"
    type: Instant
    text: Incubate 2.
  - name: Winged Twin
    cost: "{0}"
    type: Instant
    text: Create a token that's a copy of target permanent, except it has flying.
  - name: Turning Key
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Transform target permanent.
  - name: Undo
    cost: "{0}"
    type: Instant
    text: Destroy target permanent.
players:
  Alice: {battlefield: [Turning Key, Glorious Anthem], hand: [Hatch, Winged Twin, Undo]}
  Bob: {}
script:
  - cast: Hatch
  - resolve: all
  - {cast: Winged Twin, targets: [Incubator]}
  - resolve: all
  - {cast: Undo, targets: [Incubator]}
  - resolve: all
  - {activate: Turning Key, targets: [Incubator]}
  - resolve: all
  - expect: {Phyrexian: {has: flying, pt: 1/1}}
---
title: A token copy of a one-faced copy of a two-faced token has one face
cards:
  - name: Hatch
    cost: "{0}"
    type: Instant
    text: Incubate 2.
  - name: Turning Key
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Transform target permanent.
  - name: Mimic Glass
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Target permanent becomes a copy of another target permanent.
  - name: Undo
    cost: "{0}"
    type: Instant
    text: Destroy target permanent.
  - name: Duplicate Rite
    cost: "{0}"
    type: Instant
    text: Create a token that's a copy of target permanent.
players:
  Alice:
    battlefield: [Turning Key, Mimic Glass, {card: Sol Ring, as: ring}]
    hand: [Hatch, Duplicate Rite, 2 Undo]
  Bob: {}
script:
  - cast: Hatch
  - resolve: all
  - {activate: Mimic Glass, targets: [ring, Incubator]}
  - resolve: all
  - {cast: Duplicate Rite, targets: [ring]}
  - resolve: all
  - {cast: Undo, targets: [ring]}
  - resolve: all
  - {cast: Undo, targets: [Incubator]}
  - resolve: all
  - {activate: Turning Key, targets: [Incubator]}
  - resolve: all
  - expect: {Incubator: {is_not: creature}}
---
title: A one-faced token that enters as a copy of a two-faced token can't transform
cards:
  - name: Hatch
    cost: "{0}"
    type: Instant
    text: Incubate 2.
  - name: Grave Echo
    cost: "{0}"
    type: Sorcery
    text: Create a token that's a copy of target artifact card in your graveyard.
  - name: Turning Key
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Transform target permanent.
  - name: Undo
    cost: "{0}"
    type: Instant
    text: Destroy target permanent.
players:
  Alice:
    battlefield: [Turning Key]
    graveyard: [Sculpting Steel]
    hand: [Hatch, Grave Echo, Undo]
  Bob: {}
script:
  - cast: Hatch
  - resolve: all
  - {cast: Grave Echo, targets: [Sculpting Steel]}
  - choose: Incubator
  - resolve: all
  - {cast: Undo, targets: [Incubator]}
  - resolve: all
  - {activate: Turning Key, targets: [Incubator]}
  - resolve: all
  - expect: {Incubator: {is_not: creature}}
---
title: An Aura's copy effect keeps the values that were chosen, and goes with the Aura
players:
  Alice: {battlefield: [Grizzly Bears, 5 Island], hand: [Metamorphic Alteration, Unsummon, Boomerang]}
  Bob: {battlefield: [Serra Angel]}
script:
  - {cast: Metamorphic Alteration, targets: [Grizzly Bears]}
  - resolve: all
  - choose: Serra Angel
  - {cast: Unsummon, targets: [Bob's Serra Angel]}
  - resolve: all
  - expect: {Alice's Serra Angel: {pt: 4/4, has: [flying]}}
  - {cast: Boomerang, targets: [Metamorphic Alteration]}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 2/2}}
---
title: Garth copies each card once, by its name
format: commander
players:
  Alice: {battlefield: [Garth One-Eye]}
  Bob: {}
script:
  - activate: Garth One-Eye
  - resolve: all
  - choose: {option: Black Lotus}
  - choose: yes
  - expect: {Black Lotus: {is: [token]}}
  - go_to: {turn: 3, step: main1}
  - activate: Garth One-Eye
  - resolve: all
  - {choose: {option: Black Lotus}, refused: true}
  - choose: {option: Shivan Dragon}
  - choose: no
  - expect: {Alice: {battlefield: 2, sideboard: 0, exile: 0}}
---
title: A copy of a copier that copied nothing chooses again, but not for ever
players:
  Alice: {battlefield: [3 Island], hand: [Sculpting Steel]}
  Bob: {battlefield: [Sculpting Steel]}
script:
  - cast: Alice's Sculpting Steel
  - resolve: all
  - choose: yes
  - choose: yes
  - expect: {Alice: {battlefield: 4}, stack: 0}
