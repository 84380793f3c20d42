title: Flesh Duplicate gets vanishing 3, and enters with its counters, if the original lacks it
players:
  Alice: {battlefield: [2 Island], hand: [{card: Flesh Duplicate, as: copy}]}
  Bob: {battlefield: [Serra Angel]}
script:
  - cast: Flesh Duplicate
  - resolve: all
  - expect: {copy: {pt: 4/4, counters: {time: 3}}}
---
title: Flesh Duplicate gets no second vanishing
players:
  Alice: {battlefield: [2 Island], hand: [{card: Flesh Duplicate, as: copy}]}
  Bob: {battlefield: [Calciderm]}
script:
  - cast: Flesh Duplicate
  - resolve: all
  - expect: {copy: {pt: 5/5, counters: {time: 4}}}
---
title: Undercover Operative has a shield counter only if the original is yours
players:
  Alice:
    battlefield: [8 Island, Grizzly Bears]
    hand: [{card: Undercover Operative, as: first}, {card: Undercover Operative, as: second}]
  Bob: {battlefield: [Serra Angel]}
script:
  - cast: first
  - resolve: all
  - choose: Grizzly Bears
  - cast: second
  - resolve: all
  - choose: Serra Angel
  - expect: {first: {counters: {shield: 1}}, second: {pt: 4/4, counters: {shield: 0}}}
---
title: Moritte is a bigger changeling as a creature
players:
  Alice: {battlefield: [Grizzly Bears], mana: GUUUU, hand: [{card: Moritte of the Frost, as: copy}]}
  Bob: {}
script:
  - cast: copy
  - resolve: all
  - expect: {copy: {pt: 4/4, is: [legendary, snow, Elf]}}
---
title: Moritte gets no counters and no changeling as a land
players:
  Alice: {battlefield: [Forest], mana: GUUUU, hand: [{card: Moritte of the Frost, as: copy}]}
  Bob: {}
script:
  - cast: copy
  - resolve: all
  - expect: {copy: {is: [legendary, snow, land], is_not: [Elf], counters: {+1/+1: 0}}}
---
title: Hulking Metamorph keeps the size that it was cast with, and an anthem counts once
players:
  Alice: {battlefield: [4 Island, Sol Ring, Glorious Anthem], hand: [{card: Hulking Metamorph, as: copy}]}
  Bob: {}
script:
  - {cast: copy, with: prototype}
  - resolve: all
  - expect: {copy: {pt: 4/4, is: [creature]}, Alice: {battlefield: {Sol Ring: 2}}}
---
title: The Mimeoplasm copies one exiled card, and takes counters from the other
players:
  Alice: {mana: BGUUU, graveyard: [Grizzly Bears], hand: [{card: The Mimeoplasm, as: copy}]}
  Bob: {graveyard: [Serra Angel]}
script:
  - cast: copy
  - resolve: all
  - choose: [Grizzly Bears, Serra Angel]
  - choose: [Serra Angel]
  - expect: {copy: {pt: 6/6, has: [flying]}, anyone: {exile: 2}}
---
title: The Mimeoplasm can't exile just one card
players:
  Alice: {mana: BGUUU, graveyard: [Grizzly Bears], hand: [The Mimeoplasm]}
  Bob: {}
script:
  - cast: The Mimeoplasm
  - resolve: all
  - expect: {Alice: {graveyard: 2, exile: 0}}
---
title: The token of a kicked Jace, Mirror Mage starts with one loyalty
players:
  Alice: {battlefield: [5 Island], hand: [{card: "Jace, Mirror Mage", as: jace}]}
  Bob: {}
script:
  - {cast: jace, with: kicker}
  - resolve: all
  - expect: {jace: {counters: {loyalty: 4}}, "Jace, Mirror Mage": {is: [token], counters: {loyalty: 1}}}
---
title: The copy of Ob Nixilis, the Adversary starts with the X chosen for casualty
players:
  Alice: {battlefield: [Serra Angel], mana: BRR, hand: [{card: "Ob Nixilis, the Adversary", as: ob}]}
  Bob: {}
script:
  - {cast: ob, with: casualty, x: 5, refused: true}
  - {cast: ob, with: casualty, x: 4}
  - resolve: all
  - expect:
      ob: {counters: {loyalty: 3}}
      "Ob Nixilis, the Adversary": {is: [token], counters: {loyalty: 4}}
---
title: Myrkul copies the card, and not what it was a copy of as it died
players:
  Alice:
    battlefield: [Serra Angel, "Myrkul, Lord of Bones", {card: Phantasmal Image, as: image, choices: [yes, Serra Angel]}, Viscera Seer]
  Bob: {}
script:
  - activate: Viscera Seer
  - choose: image
  - resolve: all
  - choose: yes
  - choose: no
  - expect: {Alice: {battlefield: {Serra Angel: 1, Phantasmal Image: 1}}, Phantasmal Image: {is_not: [creature]}}
---
title: Benthic Anomaly's token has the total size of the chosen creatures
players:
  Alice: {battlefield: [7 Island], hand: [Benthic Anomaly]}
  Bob: {battlefield: [Serra Angel]}
  Carol: {battlefield: [Grizzly Bears]}
script:
  - cast: Benthic Anomaly
  - resolve: 1
  - expect: {Eldrazi: {pt: 6/6, colors: "", is: [token]}}
---
title: Court of Vantress becomes a copy of its target when you are not the monarch
start: upkeep
players:
  Alice: {battlefield: [Court of Vantress]}
  Bob: {battlefield: [Sol Ring], monarch: true}
script:
  - resolve: all
  - expect: {Alice: {battlefield: {Sol Ring: 1, Court of Vantress: 0}}}
---
title: Niko's Shards are copies until the next end step, whoever's that is
players:
  Alice: {}
  Bob: {battlefield: ["Niko, Light of Hope", Serra Angel, {token: Shard}, 2 Island]}
script:
  - {activate: "Niko, Light of Hope", targets: [Serra Angel], by: Bob}
  - resolve: all
  - expect: {Bob: {battlefield: {Serra Angel: 1}, exile: 1}}
  - go_to: end
  - expect: {Bob: {battlefield: {Serra Angel: 0}}}
  - resolve: all
  - expect: {Bob: {exile: 0}}
---
title: Vesuvan Duplimancy copies the first target, though the spell has been redirected
players:
  Alice: {battlefield: [Vesuvan Duplimancy, Serra Angel, Forest], hand: [Giant Growth]}
  Bob: {battlefield: [Spellskite, Island]}
script:
  - {cast: Giant Growth, targets: [Serra Angel]}
  - {activate: Spellskite, targets: [Giant Growth], by: Bob}
  - resolve: all
  - expect: {Alice: {battlefield: {Serra Angel: 2, Spellskite: 0}}, Spellskite: {pt: 3/7}}
---
title: Orvar copies only a permanent of yours among the spell's targets
players:
  Alice: {battlefield: ["Orvar, the All-Form", Grizzly Bears, Forest], hand: [Prey Upon]}
  Bob: {battlefield: [Serra Angel]}
script:
  - {cast: Prey Upon, targets: [Grizzly Bears, Serra Angel]}
  - resolve: 1
  - {choose: Serra Angel, refused: true}
  - expect: {Alice: {battlefield: {Grizzly Bears: 2}}}
---
title: Mardu Siegebreaker sends a copy at each opponent
players:
  Alice: {battlefield: [{card: Mardu Siegebreaker, entering: true}, Grizzly Bears]}
  Bob: {}
  Carol: {}
script:
  - resolve: all
  - attack: {Mardu Siegebreaker: Bob}
  - go_to: main2
  - expect: {Bob: {life: 14}, Carol: {life: 18}}
---
title: Shelob makes Food of a creature that a Spider damaged
players:
  Alice: {battlefield: ["Shelob, Child of Ungoliant", Forest], hand: [Prey Upon]}
  Bob: {battlefield: [Serra Angel]}
script:
  - {cast: Prey Upon, targets: ["Shelob, Child of Ungoliant", Serra Angel]}
  - resolve: all
  - expect: {Serra Angel: {controller: Alice, is: [Food, artifact], is_not: [creature]}}
---
title: Mimeoplasm, Revered One can go on copying the cards that it exiled
players:
  Alice:
    mana: BGUUUUUUU
    graveyard: [Serra Angel, Grizzly Bears]
    hand: [{card: "Mimeoplasm, Revered One", as: ooze}]
  Bob: {}
script:
  - {cast: ooze, x: 2}
  - resolve: all
  - {activate: ooze, targets: [Serra Angel]}
  - resolve: all
  - expect: {ooze: {pt: 6/6, has: [flying]}}
  - {activate: ooze, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {ooze: {pt: 6/6, lacks: [flying]}}
---
title: Penumbra Umbra copies the creature that it last enchanted
players:
  Alice: {battlefield: [Serra Angel, {card: Penumbra Umbra, attached_to: Serra Angel}, 2 Swamp], hand: [Terror]}
  Bob: {}
script:
  - {cast: Terror, targets: [Serra Angel]}
  - resolve: all
  - expect: {Serra Angel: {is: [token], colors: B}}
---
title: Espers to Magicite copies only a card that it has exiled
players:
  Alice: {battlefield: [4 Swamp], hand: [Espers to Magicite]}
  Bob: {exile: [Grizzly Bears], graveyard: [Serra Angel]}
script:
  - cast: Espers to Magicite
  - resolve: all
  - {choose: Grizzly Bears, refused: true}
  - expect: {Serra Angel: {controller: Alice, is: [artifact], is_not: [creature]}}
---
title: Wall of Stolen Identity keeps the creature that it copies tapped
players:
  Alice: {battlefield: [4 Island], hand: [{card: Wall of Stolen Identity, as: wall}]}
  Bob: {battlefield: [{card: Serra Angel, as: angel}]}
script:
  - cast: wall
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {angel: {tapped: true}, wall: {is: [Wall, Angel], has: [defender]}}
---
title: A copy that its own ability will make a creature gets the counter for creatures too
players:
  Alice: {mana: UUUU, battlefield: [Gideon Blackblade], hand: [Spark Double]}
  Bob: {}
script:
  - cast: Spark Double
  - resolve: all
  - expect: {Gideon Blackblade (2): {counters: {loyalty: 5, +1/+1: 1}}}
---
title: A copy of a God that will be no creature gets no counters
players:
  Alice: {mana: GGGUU, battlefield: ["Purphoros, God of the Forge"], hand: [Moritte of the Frost]}
  Bob: {}
script:
  - cast: Moritte of the Frost
  - resolve: all
  - choose: ["Purphoros, God of the Forge"]
  - choose: ["Purphoros, God of the Forge (2)"]
  - expect:
      "Purphoros, God of the Forge": {is: snow, counters: {+1/+1: 0}, lacks: changeling}
