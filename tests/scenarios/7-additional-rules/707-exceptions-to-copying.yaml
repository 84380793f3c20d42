title: Sakashima of a Thousand Faces copies a legend, and both stay until it leaves
players:
  Alice:
    battlefield: ["Isamaru, Hound of Konda"]
    hand: [{card: Sakashima of a Thousand Faces, as: Sakashima}, "Isamaru, Hound of Konda", Unsummon]
    mana: UUUUUW
  Bob: {}
script:
  - {cast: "Isamaru, Hound of Konda", dry_run: true}
  - cast: Sakashima
  - resolve: all
  - cast: "Isamaru, Hound of Konda"
  - resolve: all
  - expect: {Alice: {battlefield: 3}, Sakashima: {pt: 2/2}}
  - {cast: Unsummon, targets: [Sakashima]}
  - resolve: all
  - expect: {Alice: {battlefield: 1, graveyard: {"Isamaru, Hound of Konda": 1}}, cites: ["704.5j"]}
---
title: A copy of Sakashima of a Thousand Faces has its other abilities too
players:
  Alice:
    battlefield: ["Isamaru, Hound of Konda"]
    hand: [{card: Sakashima of a Thousand Faces, as: Sakashima}, Clone, Unsummon]
    mana: UUUUUUUUU
  Bob: {}
script:
  - cast: Sakashima
  - resolve: all
  - cast: Clone
  - resolve: all
  - choose: Sakashima
  - {cast: Unsummon, targets: [Sakashima]}
  - resolve: all
  - expect: {Alice: {battlefield: {"Isamaru, Hound of Konda": 2}}}
---
title: Sakashima of a Thousand Faces can't copy an opponent's creature
players:
  Alice: {hand: [Sakashima of a Thousand Faces], mana: UUUU}
  Bob: {battlefield: [Hill Giant]}
script:
  - cast: Sakashima of a Thousand Faces
  - resolve: all
  - expect: {Sakashima of a Thousand Faces: {pt: 3/1}}
---
title: Sakashima the Impostor keeps its name beside the legend that it copies, and can go home
players:
  Alice: {battlefield: ["Isamaru, Hound of Konda"], hand: [Sakashima the Impostor], mana: UUUUUUUU}
  Bob: {}
script:
  - cast: Sakashima the Impostor
  - resolve: all
  - expect: {Sakashima the Impostor: {pt: 2/2, colors: W, is: [legendary]}, Alice: {battlefield: 2}}
  - activate: Sakashima the Impostor
  - resolve: all
  - expect: {Alice: {hand: 0}}
  - go_to: end
  - resolve: all
  - expect: {Alice: {hand: {Sakashima the Impostor: 1}}}
---
title: Sakashima the Impostor has no way home if it copies nothing
players:
  Alice: {hand: [Sakashima the Impostor], mana: UUUUUUUU}
  Bob: {battlefield: [Hill Giant]}
script:
  - cast: Sakashima the Impostor
  - resolve: all
  - choose: no
  - expect: {Sakashima the Impostor: {pt: 3/1}}
  - {activate: Sakashima the Impostor, refused: true}
---
title: Imposter Mech copies no creature type, and has none when it is crewed
players:
  Alice: {battlefield: [Hill Giant], hand: [{card: Imposter Mech, as: Mech}], mana: UU}
  Bob: {battlefield: [Serra Angel]}
script:
  - cast: Mech
  - resolve: all
  - expect: {Mech: {is: [artifact, Vehicle], is_not: [creature, Angel], has: [flying]}}
  - activate: Mech
  - resolve: all
  - expect: {Mech: {is: [artifact, creature], is_not: [Angel], pt: 4/4}, Hill Giant: {tapped: true}}
---
title: Imposter Mech loses every other card type of what it copies
players:
  Alice: {hand: [{card: Imposter Mech, as: Mech}], mana: UU}
  Bob: {battlefield: [Courser of Kruphix]}
script:
  - cast: Mech
  - resolve: all
  - expect: {Mech: {is: [artifact], is_not: [creature, enchantment], colors: G}}
---
title: The tokens from Auton Soldier's myriad have its exceptions, so they are not legendary
players:
  Alice: {battlefield: [Fervor], hand: [{card: Auton Soldier, as: Auton}], mana: UUUUUU}
  Bob: {battlefield: ["Isamaru, Hound of Konda"]}
  Carol: {}
  Dave: {}
script:
  - cast: Auton
  - resolve: all
  - expect: {Auton: {is: [artifact, creature], is_not: [legendary], pt: 2/2}}
  - attack: {Auton: Bob}
  - resolve: all
  - expect: {Alice: {battlefield: {"Isamaru, Hound of Konda": 3}}}
  - go_to: main2
  - expect: {Bob: {life: 18}, Carol: {life: 18}, Dave: {life: 18}, Alice: {battlefield: 2}}
---
title: Brudiclad makes every other token a copy of the chosen one, for good and without counters
players:
  Alice:
    battlefield:
      - "Brudiclad, Telchor Engineer"
      - {token: Treasure}
      - {token: 4/4 red Dragon creature with flying, counters: {+1/+1: 1}, as: Model}
    hand: [Murder]
  Bob: {battlefield: [{token: Food}]}
script:
  - go_to: begin_combat
  - resolve: all
  - choose: Model
  - expect: {Alice: {battlefield: {Dragon: 3, Treasure: 0, Myr: 0}}, Bob: {battlefield: {Food: 1}}}
  - attack: [Dragon, Dragon, Dragon]
  - go_to: {turn: 2, step: main1}
  - expect: {Bob: {life: 7}, Alice: {battlefield: {Dragon: 3}}}
---
title: Brudiclad can make its new Myr into a Treasure
players:
  Alice: {battlefield: ["Brudiclad, Telchor Engineer", {token: Treasure}]}
  Bob: {}
script:
  - go_to: begin_combat
  - resolve: all
  - choose: Treasure
  - expect: {Alice: {battlefield: {Treasure: 2, Myr: 0}}}
---
title: A copy that doesn't copy color keeps its own, and has no devoid
players:
  Alice:
    battlefield: [Eldrazi Skyspawner]
    hand: [{card: Vesuvan Doppelganger, as: double}]
    mana: UUUUU
  Bob: {}
script:
  - cast: double
  - resolve: all
  - expect: {double: {colors: U, pt: 2/1, lacks: devoid}}
---
title: A copy with a set color leaves behind the ability that defines color
players:
  Alice: {battlefield: [Transguild Courier], hand: [Croaking Counterpart], mana: GGU}
  Bob: {}
script:
  - {cast: Croaking Counterpart, targets: [Transguild Courier]}
  - resolve: all
  - expect: {Transguild Courier: {is: token, colors: G}}
---
title: A copy that is given other creature types has no changeling
players:
  Alice: {graveyard: [Woodland Changeling], battlefield: [The Scarab God], mana: UUBB}
  Bob: {}
script:
  - {activate: The Scarab God, targets: [Woodland Changeling]}
  - resolve: all
  - expect: {Woodland Changeling: {is: [token, Zombie], is_not: Elf, lacks: changeling}}
---
title: A second copy effect drops the trigger that is linked to the first
players:
  Alice:
    battlefield: [Grizzly Bears]
    graveyard: [Clone]
    hand: [{card: Superior Spider-Man, as: spider}]
    mana: UUBB
  Bob: {}
script:
  - cast: spider
  - choose: Clone
  - choose: Grizzly Bears
  - resolve: all
  - expect: {spider: {pt: 2/2}, Alice: {graveyard: {Clone: 1}, exile: 0}}
