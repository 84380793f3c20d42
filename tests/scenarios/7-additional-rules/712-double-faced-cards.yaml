title: 712.9 (1) A Clone of a double-faced card can't transform
cards:
  - name: Turning Key
    cost: "{1}"
    type: Artifact
    text: "{0}: Transform target creature."
players:
  Alice:
    battlefield: [Turning Key, Stonewing Antagonizer]
    hand: [{card: Clone, as: clone}]
    mana: UUUU
  Bob: {}
script:
  - cast: clone
  - resolve: all
  - {activate: Turning Key, targets: [clone]}
  - resolve: all
  - expect: {clone: {pt: 4/2}, Alice: {battlefield: {Stonewing Antagonizer: 2}}}
---
title: 712.9 (2) A double-faced card transforms underneath a copy effect
cards:
  - name: Turning Key
    cost: "{1}"
    type: Artifact
    text: "{0}: Transform target creature."
players:
  Alice:
    battlefield: [Turning Key, {card: Thraben Gargoyle, as: card}, Elite Vanguard]
    hand: [Cytoshape]
    mana: GGU
  Bob: {}
script:
  - {cast: Cytoshape, targets: [card]}
  - resolve: all
  - choose: Elite Vanguard
  - {activate: Turning Key, targets: [card]}
  - resolve: all
  - expect: {card: {pt: 2/1, is: [Soldier]}}
  - go_to: {turn: 2, step: upkeep}
  - expect: {Stonewing Antagonizer: {pt: 4/2}, Alice: {battlefield: {Thraben Gargoyle: 0}}}
---
title: 712.13a (1) A spell that would enter with a sorcery face up goes to the graveyard
daytime: day
cards:
  - name: Echo Collar
    cost: "{0}"
    type: Enchantment — Aura
    text: |-
      Enchant creature
      Creatures you control enter as a copy of enchanted creature.
  - name: Nightfall
    cost: "{0}"
    type: Sorcery
    text: It becomes night.
players:
  Alice:
    battlefield: [Bird Admirer]
    hand: [{card: Clone, as: clone}, Nightfall, Echo Collar, Selfless Glyphweaver]
    mana: UUUUWWW
  Bob: {}
script:
  - cast: clone
  - resolve: all
  - cast: Nightfall
  - resolve: all
  - {cast: Echo Collar, targets: [clone]}
  - resolve: all
  - expect: {clone: {has: [daybound]}}
  - cast: Selfless Glyphweaver
  - resolve: all
  - expect: {Alice: {graveyard: {Selfless Glyphweaver: 1}, battlefield: 3}}
---
title: 712.18 (1) A boost lasts through transforming
cards:
  - name: Turning Key
    cost: "{1}"
    type: Artifact
    text: "{0}: Transform target creature."
players:
  Alice:
    battlefield: [Turning Key, {card: Thraben Gargoyle, as: card}]
    hand: [Giant Growth]
    mana: G
  Bob: {}
script:
  - {cast: Giant Growth, targets: [card]}
  - resolve: all
  - {activate: Turning Key, targets: [card]}
  - resolve: all
  - expect: {card: {pt: 7/5}}
---
title: 712.21 (1) A melded permanent dies as one creature and two cards
cards:
  - name: Grave Tally
    cost: "{1}"
    type: Artifact
    text: Whenever a card is put into a graveyard from anywhere, you gain 10 life.
  - name: Trapdoor
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Destroy target permanent.
      {0}: Exile target permanent.
      {0}: Return target permanent to its owner's hand.
  - name: Death Watcher
    cost: "{1}"
    type: Enchantment
    text: Whenever a creature dies, you gain 3 life.
players:
  Alice: {battlefield: [Midnight Scavengers, Graf Rats, Death Watcher, Grave Tally, Trapdoor]}
  Bob: {}
script:
  - go_to: begin_combat
  - resolve: all
  - expect: {Alice: {battlefield: 4}, Chittering Host: {mana_value: 7}}
  - {activate: Trapdoor, targets: [Chittering Host]}
  - resolve: all
  - expect: {Alice: {life: 43, graveyard: 2}}
---
title: "712.21b (1) Whoever exiles a melded permanent says which card was last: the Rats"
cards:
  - name: Soul Jar
    cost: "{0}"
    type: Artifact
    text: |-
      When this artifact enters, exile target creature.
      {0}: You gain life equal to the mana value of the last card exiled with this artifact.
players:
  Alice: {battlefield: [Midnight Scavengers, Graf Rats], hand: [Soul Jar]}
  Bob: {}
script:
  - go_to: main2
  - cast: Soul Jar
  - resolve: all
  - choose: {order: [Midnight Scavengers, Graf Rats]}
  - activate: Soul Jar
  - resolve: all
  - expect: {Alice: {life: 22}}
---
title: "712.21b (1) Whoever exiles a melded permanent says which card was last: the Scavengers"
cards:
  - name: Soul Jar
    cost: "{0}"
    type: Artifact
    text: |-
      When this artifact enters, exile target creature.
      {0}: You gain life equal to the mana value of the last card exiled with this artifact.
players:
  Alice: {battlefield: [Midnight Scavengers, Graf Rats], hand: [Soul Jar]}
  Bob: {}
script:
  - go_to: main2
  - cast: Soul Jar
  - resolve: all
  - choose: {order: [Graf Rats, Midnight Scavengers]}
  - activate: Soul Jar
  - resolve: all
  - expect: {Alice: {life: 25}}
---
title: 712.21c (1) A delayed return brings back both cards, each with the counter
players:
  Alice: {battlefield: [Midnight Scavengers, Graf Rats, 2 Plains], hand: [Otherworldly Journey]}
  Bob: {}
script:
  - go_to: main2
  - {cast: Otherworldly Journey, targets: [Chittering Host]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {Midnight Scavengers: {counters: {+1/+1: 1}}, Graf Rats: {counters: {+1/+1: 1}}}
---
title: 712.21c (2) A dies trigger that returns "that card" returns both
cards:
  - name: Trapdoor
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Destroy target permanent.
      {0}: Exile target permanent.
      {0}: Return target permanent to its owner's hand.
players:
  Alice: {battlefield: [Midnight Scavengers, Graf Rats, 3 Island, Trapdoor], hand: [False Demise]}
  Bob: {}
script:
  - go_to: main2
  - {cast: False Demise, targets: [Chittering Host]}
  - resolve: all
  - {activate: Trapdoor, targets: [Chittering Host]}
  - resolve: all
  - expect: {Alice: {battlefield: {Midnight Scavengers: 1, Graf Rats: 1}}}
---
title: 712.21c (3) One choice exiles both cards
cards:
  - name: Trapdoor
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Destroy target permanent.
      {0}: Exile target permanent.
      {0}: Return target permanent to its owner's hand.
players:
  Alice: {battlefield: [Midnight Scavengers, Graf Rats, Mimic Vat, Trapdoor]}
  Bob: {}
script:
  - go_to: main2
  - {activate: Trapdoor, targets: [Chittering Host]}
  - resolve: 1
  - expect: {stack: 1}
  - resolve: all
  - choose: yes
  - expect: {Alice: {exile: 2, graveyard: 0}}
---
title: 712.21d (1) One replacement effect is chosen for both cards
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
    battlefield:
      - Midnight Scavengers
      - Graf Rats
      - Trapdoor
      - {card: Wheel of Sun and Moon, attached_to: Alice}
  Bob: {battlefield: [Leyline of the Void]}
script:
  - go_to: main2
  - {activate: Trapdoor, targets: [Chittering Host]}
  - resolve: all
  - choose: {order: [Leyline of the Void]}
  - expect: {Alice: {exile: 2, library: 40}}
---
title: 712.21d (1) The other replacement effect takes both cards too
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
    battlefield:
      - Midnight Scavengers
      - Graf Rats
      - Trapdoor
      - {card: Wheel of Sun and Moon, attached_to: Alice}
  Bob: {battlefield: [Leyline of the Void]}
script:
  - go_to: main2
  - {activate: Trapdoor, targets: [Chittering Host]}
  - resolve: all
  - choose: {order: [Wheel of Sun and Moon]}
  - expect: {Alice: {exile: 0, library: 42}}
---
title: A back face has its front's mana value, and a copy of it has none
players:
  Alice:
    battlefield: [{card: Insectile Aberration, as: real}, 3 Wastes, Island]
    hand: [{card: Clone, as: twin}]
  Bob: {}
script:
  - cast: Clone
  - choose: real
  - resolve: all
  - expect: {real: {mana_value: 1, colors: U}, twin: {mana_value: 0, pt: 3/2}}
---
title: A permanent that transforms keeps its counters and its Equipment
start: upkeep
players:
  Alice:
    battlefield: [{card: Delver of Secrets, counters: {+1/+1: 1}}, {card: Bonesplitter, attached_to: Delver of Secrets}]
    library: [Lightning Bolt]
  Bob: {}
script:
  - resolve: all
  - expect: {Insectile Aberration: {pt: 6/3, has: flying}, Alice: {library: {Lightning Bolt: 1}}}
---
title: A one-faced card that copies a double-faced one can't transform
players:
  Alice:
    battlefield: [3 Wastes, Island]
    hand: [{card: Clone, as: twin}]
    library: [Lightning Bolt]
  Bob: {battlefield: [Delver of Secrets]}
script:
  - cast: Clone
  - choose: Delver of Secrets
  - resolve: all
  - go_to: {turn: 3, step: upkeep}
  - resolve: all
  - expect: {twin: {pt: 1/1}}
---
title: A token copy of a double-faced permanent can transform
players:
  Alice:
    battlefield: [Delver of Secrets, Wastes, 2 Island]
    hand: [Cackling Counterpart]
    library: [Lightning Bolt]
  Bob: {}
script:
  - {cast: Cackling Counterpart, targets: [Delver of Secrets]}
  - resolve: all
  - go_to: {turn: 3, step: upkeep}
  - resolve: all
  - expect: {Alice: {battlefield: {Insectile Aberration: 2}}}
---
title: A transformed permanent that is blinked comes back front face up
players:
  Alice: {battlefield: [Insectile Aberration, Plains], hand: [Cloudshift]}
  Bob: {}
script:
  - {cast: Cloudshift, targets: [Insectile Aberration]}
  - resolve: all
  - expect: {Delver of Secrets: {pt: 1/1}}
---
title: A planeswalker that transforms keeps its loyalty and has had its activation
players:
  Alice: {battlefield: [Arlinn Kord]}
  Bob: {}
script:
  - {activate: Arlinn Kord, ability: 2}
  - resolve: all
  - expect: {Arlinn, Embraced by the Moon: {counters: {loyalty: 3}}, Alice: {battlefield: {Wolf: 1}}}
  - {activate: Arlinn, Embraced by the Moon, ability: 1, refused: "606.3"}
---
title: A modal land is played by either face, and has only that face's ability
players:
  Alice: {hand: [Hengegate Pathway]}
  Bob: {}
script:
  - play: Mistgate Pathway
  - expect: {Mistgate Pathway: {could_produce: U}}
---
title: Leave to play lands from a graveyard covers a land on the back
players:
  Alice:
    battlefield: [Crucible of Worlds, 2 Wastes, Forest]
    graveyard: [Bala Ged Recovery, Grizzly Bears]
  Bob: {}
script:
  - {cast: Bala Ged Recovery, targets: [Grizzly Bears], refused: true}
  - play: Bala Ged Sanctuary
  - expect: {Bala Ged Sanctuary: {tapped: true, mana_value: 0}}
---
title: A land with a sorcery on its front stays in exile when it should return
players:
  Alice: {battlefield: [Wastes, 2 Plains], hand: [Flickerwisp]}
  Bob: {battlefield: [Bala Ged Sanctuary]}
script:
  - cast: Flickerwisp
  - choose: Bala Ged Sanctuary
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {Bob: {battlefield: 0, exile: 1}}
---
title: He returns with loyalty for each spell, the one on the stack too
players:
  Alice: {battlefield: [Ral, Monsoon Mage, 2 Island], hand: [2 Opt]}
  Bob: {}
script:
  - cast: Opt
  - choose: {flip: lose}
  - resolve: all
  - cast: Opt
  - choose: {flip: win}
  - resolve: all
  - expect: {Ral, Leyline Prodigy: {counters: {loyalty: 4}}, Alice: {life: 19}}
---
title: A Cat's death turns him, and a red permanent lets him strike
players:
  Alice: {battlefield: [Hill Giant, Wastes, Plains, Mountain], hand: [Ajani, Nacatl Pariah, Shock]}
  Bob: {}
script:
  - cast: Ajani, Nacatl Pariah
  - resolve: all
  - {cast: Shock, targets: [Cat Warrior Token]}
  - resolve: all
  - {activate: Ajani, Nacatl Avenger, ability: 2}
  - choose: Bob
  - resolve: all
  - expect: {Bob: {life: 18}}
---
title: The third card turns her, and her first ability shrinks attackers
players:
  Alice: {battlefield: [Tamiyo, Inquisitive Student, Island], hand: [Ancestral Recall]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Ancestral Recall, targets: [Alice]}
  - resolve: all
  - {activate: Tamiyo, Seasoned Scholar, ability: 1}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - attack: {Grizzly Bears: Tamiyo, Seasoned Scholar}
  - go_to: {turn: 2, step: main2}
  - expect: {Tamiyo, Seasoned Scholar: {counters: {loyalty: 3}}}
---
title: A found modal card may be cast by its dear face
players:
  Alice:
    battlefield: [3 Wastes, Island, Forest]
    hand: [Bring to Light]
    library: [Valki, God of Lies]
  Bob: {}
script:
  - cast: Bring to Light
  - choose: {option: Tibalt}
  - resolve: all
  - expect: {Tibalt, Cosmic Impostor: {counters: {loyalty: 5}}}
---
title: It transforms before the spell resolves
players:
  Alice:
    battlefield: [{card: Thing in the Ice, counters: {ice: 1}}, Grizzly Bears, Forest]
    hand: [Giant Growth]
  Bob: {}
script:
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Awoken Horror: {pt: 7/8}, Alice: {hand: {Grizzly Bears: 1}}}
---
title: Transforming gives mana for dear spells only
players:
  Alice: {battlefield: [Ashling, Rekindled, 2 Wastes, Island], hand: [Grizzly Bears, Hill Giant]}
  Bob: {}
script:
  - choose: yes
  - choose: red
  - resolve: all
  - expect: {Alice: {mana: RR}}
  - cast: Hill Giant
  - resolve: all
  - expect: {Alice: {battlefield: {Hill Giant: 1, Ashling, Rimebound: 1}}}
---
title: Cast from a graveyard, it returns as a Saga and is exiled at its end
players:
  Alice: {battlefield: [3 Wastes, Forest], graveyard: [Esper Origins], library: [Forest]}
  Bob: {}
script:
  - {cast: Esper Origins, with: flashback}
  - resolve: all
  - expect: {Alice: {battlefield: {"Summon: Esper Maduin": 1}, hand: {Forest: 1}}}
  - go_to: {turn: 6, step: main1}
  - expect: {Alice: {exile: 1}}
---
title: Two departures transform him only once
players:
  Alice:
    battlefield: [Aang, at the Crossroads, 2 Llanowar Elves, Wastes, Mountain]
    hand: [Pyroclasm]
  Bob: {}
script:
  - cast: Pyroclasm
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Aang, Destined Savior: {pt: 4/4}}
---
title: He turns when life falls to half
players:
  Alice: {battlefield: [Cecil, Dark Knight], life: 12}
  Bob: {}
script:
  - attack: [Cecil, Dark Knight]
  - go_to: main2
  - expect: {Cecil, Redeemed Paladin: {tapped: false}, Alice: {life: 10}}
---
title: A double-faced card that is put onto the battlefield can be transformed
players:
  Alice: {battlefield: ["Nick Fury, Agent of S.H.I.E.L.D."], library: [Dowsing Dagger], mana: WUBRG}
  Bob: {}
script:
  - activate: "Nick Fury, Agent of S.H.I.E.L.D."
  - resolve: all
  - expect: {Alice: {battlefield: {Lost Vale: 1}}}
---
title: Only a double-faced card transforms
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Turn Over, cost: "{0}", type: Instant, text: Transform target creature. You gain 1 life.}
players:
  Alice: {battlefield: [Cub], hand: [Turn Over]}
  Bob: {}
script:
  - {cast: Turn Over, targets: [Cub]}
  - resolve: all
  - expect: {Cub: {pt: 2/2}, Alice: {life: 21}}
---
title: A double-faced card is its front face in a graveyard, and returns by it
cards:
  - name: Undo
    cost: "{0}"
    type: Instant
    text: Destroy target permanent.
  - name: Raise Up
    cost: "{0}"
    type: Instant
    text: Return target card from your graveyard to the battlefield.
players:
  Alice: {battlefield: [{card: Insectile Aberration, as: card}], hand: [Undo, Raise Up]}
  Bob: {}
script:
  - {cast: Undo, targets: [card]}
  - resolve: all
  - expect: {card: {zone: graveyard, pt: 1/1, is_not: Insect}}
  - {cast: Raise Up, targets: [card]}
  - resolve: all
  - expect: {card: {pt: 1/1, lacks: flying}}
---
title: A nonmodal card is cast by its back only when an ability of its front says so
players:
  Alice:
    hand: [{card: Baithook Angler, as: held}]
    graveyard: [{card: Baithook Angler, as: dead}]
    mana: UUUU
  Bob: {}
script:
  - {cast: dead, with: disturb}
  - expect: {dead: {zone: stack, pt: 1/2, has: flying, mana_value: 2, is_not: Human}}
  - resolve: all
  - expect: {Hook-Haunt Drifter: {pt: 1/2}}
  - cast: held
  - expect: {held: {zone: stack, pt: 2/1}}
---
title: A ban on a modal card's front leaves its back, which has its own cost
cards:
  - name: Name Ban
    cost: "{0}"
    type: Enchantment
    text: |-
      As this enchantment enters, choose a card name.
      Spells with the chosen name can't be cast.
players:
  Alice: {hand: [Name Ban, {card: "Valki, God of Lies", as: god}], mana: BBBBRRR}
  Bob: {}
script:
  - cast: Name Ban
  - choose: Valki, God of Lies
  - resolve: all
  - {cast: "Valki, God of Lies", refused: true}
  - cast: Tibalt, Cosmic Impostor
  - expect: {god: {zone: stack, mana_value: 7, colors: BR, is_not: creature}}
  - resolve: all
  - expect: {god: {mana_value: 7, is: planeswalker}}
---
title: The name of a back face, or of a melded pair, may be chosen
cards:
  - name: Name Curse
    cost: "{0}"
    type: Enchantment
    text: |-
      As this enchantment enters, choose a card name.
      Creatures with the chosen name get -1/-0.
players:
  Alice:
    battlefield: [Insectile Aberration, Delver of Secrets, Graf Rats, Midnight Scavengers]
    hand: [2 Name Curse]
  Bob: {}
script:
  - go_to: main2
  - cast: Name Curse
  - choose: Insectile Aberration
  - resolve: all
  - cast: Name Curse
  - choose: Chittering Host
  - resolve: all
  - expect: {Insectile Aberration: {pt: 3/2}, Delver of Secrets: {pt: 2/1}, Chittering Host: {pt: 4/6}}
---
title: Neither a card nor its token copy transforms into a sorcery
cards:
  - name: Turning Key
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Transform target permanent.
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
    battlefield: [Turning Key, {card: Selfless Glyphweaver, as: card}]
    hand: [Duplicate Rite, Undo]
  Bob: {}
script:
  - {activate: Turning Key, targets: [card]}
  - resolve: all
  - expect: {card: {pt: 2/3}}
  - {cast: Duplicate Rite, targets: [card]}
  - resolve: all
  - {cast: Undo, targets: [card]}
  - resolve: all
  - {activate: Turning Key, targets: [Selfless Glyphweaver]}
  - resolve: all
  - expect: {Selfless Glyphweaver: {pt: 2/3, is: token}}
---
title: Only a double-faced card returns transformed
cards:
  - name: Turn Back
    cost: "{0}"
    type: Instant
    text: Return target creature card from your graveyard to the battlefield transformed.
players:
  Alice: {graveyard: [Delver of Secrets, Grizzly Bears], hand: [2 Turn Back]}
  Bob: {}
script:
  - {cast: Turn Back, targets: [Delver of Secrets]}
  - {cast: Turn Back, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Insectile Aberration: {pt: 3/2}, Grizzly Bears: {zone: graveyard}}
---
title: A face-down double-faced card is hidden, can't transform, and turns up by its front
cards:
  - name: Turning Key
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Transform target permanent.
players:
  Alice:
    battlefield: [Turning Key]
    library: [{card: Delver of Secrets, as: card}]
    hand: [Soul Summons]
    mana: WWU
  Bob: {}
script:
  - cast: Soul Summons
  - resolve: all
  - {activate: Turning Key, targets: [card]}
  - resolve: all
  - expect: {card: {pt: 2/2, is: face down, seen_by: [Alice]}}
  - special: card
  - expect: {card: {pt: 1/1}}
---
title: A double-faced card that is exiled face down is hidden
cards:
  - name: Bury Deep
    cost: "{0}"
    type: Instant
    text: Exile the top card of your library face down.
players:
  Alice: {library: [{card: Delver of Secrets, as: card}], hand: [Bury Deep]}
  Bob: {}
script:
  - cast: Bury Deep
  - resolve: all
  - expect: {card: {zone: exile, seen_by: []}}
---
title: Double-faced and melded permanents aren't turned face down, and one-faced copies are
cards:
  - name: Mimic Glass
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Target permanent becomes a copy of another target permanent.
  - name: Veil
    cost: "{0}"
    type: Instant
    text: Turn target creature face down.
players:
  Alice:
    battlefield: [{card: Delver of Secrets, as: card}, {card: Sol Ring, as: ring}, Mimic Glass, Graf Rats, Midnight Scavengers]
    hand: [3 Veil]
  Bob: {}
script:
  - go_to: main2
  - {activate: Mimic Glass, targets: [ring, card]}
  - resolve: all
  - {cast: Veil, targets: [card]}
  - {cast: Veil, targets: [ring]}
  - {cast: Veil, targets: [Chittering Host]}
  - resolve: all
  - expect: {card: {is: Wizard}, ring: {is: face down}, Chittering Host: {pt: 5/6}}
---
title: What happens as a permanent transforms uses no stack
cards:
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
  Alice: {battlefield: ["Sephiroth, Fabled SOLDIER", Turning Key], hand: [Undo]}
  Bob: {}
script:
  - {activate: Turning Key, targets: ["Sephiroth, Fabled SOLDIER"]}
  - resolve: 1
  - expect: {stack: 0}
  - {cast: Undo, targets: ["Sephiroth, One-Winged Angel"]}
  - resolve: all
  - expect: {Bob: {life: 19}}
