title: Two creatures without a name do not have the same name
players:
  Alice: {hand: [Bile Blight], mana: BB}
  Bob: {battlefield: [{card: Branchsnap Lorian, face_down: true, as: first}, {card: Branchsnap Lorian, face_down: true}]}
script:
  - {cast: Bile Blight, targets: [first]}
  - resolve: all
  - expect: {Bob: {battlefield: 1}}
---
title: A creature without a name has no different name, though others differ from it
cards:
  - {name: Odd One Out, cost: "{0}", type: Instant, text: "Destroy each creature with a different name than target creature."}
players:
  Alice: {hand: [Odd One Out]}
  Bob: {battlefield: [{card: Branchsnap Lorian, face_down: true, as: first}, {card: Branchsnap Lorian, face_down: true}, Memnite]}
script:
  - {cast: Odd One Out, targets: [first]}
  - resolve: all
  - expect: {Bob: {battlefield: 2, graveyard: {Memnite: 1}}}
---
title: A token's name can't be chosen, and that of a card outside the game can
cards:
  - {name: Name Ban, cost: "{0}", type: Artifact, text: "As this artifact enters, choose a card name.\nSpells with the chosen name can't be cast."}
players:
  Alice: {hand: [Name Ban]}
  Bob: {battlefield: [{token: Treasure}]}
script:
  - cast: Name Ban
  - {choose: Treasure, refused: true}
  - choose: Black Lotus
  - resolve: all
---
title: One half of a split card is named, and the other can be cast
cards:
  - {name: Name Ban, cost: "{0}", type: Artifact, text: "As this artifact enters, choose a card name.\nSpells with the chosen name can't be cast."}
players:
  Alice: {hand: [Name Ban, Fire // Ice], mana: UURR}
  Bob: {}
script:
  - cast: Name Ban
  - {choose: Fire // Ice, refused: true}
  - choose: Ice
  - resolve: all
  - {cast: Ice, targets: [Name Ban], refused: true}
  - {cast: Fire, targets: [Bob], dry_run: true}
---
title: A flip card's other name is judged by that half
cards:
  - {name: Other Ban, cost: "{0}", type: Artifact, text: "As this artifact enters, choose a noncreature card name.\nSpells with the chosen name can't be cast."}
players:
  Alice: {hand: [Other Ban, "Rune-Tail, Kitsune Ascendant"]}
  Bob: {}
script:
  - cast: Other Ban
  - {choose: "Rune-Tail, Kitsune Ascendant", refused: true}
  - choose: Rune-Tail's Essence
  - resolve: all
---
title: A back face's name is judged by that face
cards:
  - {name: Other Ban, cost: "{0}", type: Artifact, text: "As this artifact enters, choose a noncreature card name.\nSpells with the chosen name can't be cast."}
players:
  Alice: {hand: [Other Ban, "Valki, God of Lies", Tangled Florahedron]}
  Bob: {}
script:
  - cast: Other Ban
  - {choose: Tangled Florahedron, refused: true}
  - choose: Tangled Vale
  - resolve: all
---
title: The name of a melded pair can be chosen, by what the pair is
cards:
  - {name: Creature Ban, cost: "{0}", type: Artifact, text: "As this artifact enters, choose a creature card name.\nSpells with the chosen name can't be cast."}
players:
  Alice: {hand: [Creature Ban, Hanweir Battlements]}
  Bob: {}
script:
  - cast: Creature Ban
  - {choose: Hanweir Battlements, refused: true}
  - choose: "Hanweir, the Writhing Township"
  - resolve: all
---
title: An Adventure's name is judged by the Adventure, and bans it alone
cards:
  - {name: Other Ban, cost: "{0}", type: Artifact, text: "As this artifact enters, choose a noncreature card name.\nSpells with the chosen name can't be cast."}
players:
  Alice: {hand: [Other Ban, Bonecrusher Giant], mana: RRR}
  Bob: {}
script:
  - cast: Other Ban
  - {choose: Bonecrusher Giant, refused: true}
  - choose: Stomp
  - resolve: all
  - {cast: Stomp, targets: [Bob], refused: true}
  - {cast: Bonecrusher Giant, dry_run: true}
---
title: A card's own name, in full or short, means that object alone
cards:
  - {name: Old Tam, cost: "{0}", type: Creature — Human, pt: 1/1, text: "{0}: Old Tam gets +1/+1 until end of turn."}
  - {name: Ada of the Hill, cost: "{0}", type: Legendary Creature — Human, pt: 1/1, text: "{0}: Ada gets +1/+1 until end of turn."}
players:
  Alice: {battlefield: [{card: Old Tam, as: first}, {card: Old Tam, as: second}, Ada of the Hill]}
  Bob: {}
script:
  - activate: first
  - activate: Ada of the Hill
  - resolve: all
  - expect: {first: {pt: 2/2}, second: {pt: 1/1}, Ada of the Hill: {pt: 2/2}}
