title: A melded permanent that is bounced is two cards, and a copy of it has no mana value
players:
  Alice:
    battlefield: [Hanweir Garrison, Hanweir Battlements, 3 Wastes, 2 Mountain]
    hand: [{card: Clone, as: twin}]
  Bob: {battlefield: [Island], hand: [Unsummon]}
script:
  - {activate: Hanweir Battlements, ability: 3}
  - resolve: all
  - {cast: Unsummon, targets: [Hanweir, the Writhing Township], by: Bob}
  - resolve: all
  - expect: {Alice: {hand: 3}}
---
title: Both cards of a banished melded permanent return
players:
  Alice:
    battlefield: [Hanweir Garrison, Hanweir Battlements, 4 Wastes, Plains, 2 Mountain]
    hand: [Disenchant]
  Bob: {battlefield: [2 Wastes, Plains], hand: [Banishing Light]}
script:
  - {activate: Hanweir Battlements, ability: 3}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - {cast: Banishing Light, by: Bob}
  - resolve: all
  - expect: {Alice: {exile: 2}}
  - {cast: Disenchant, targets: [Banishing Light]}
  - resolve: all
  - expect: {Alice: {battlefield: {Hanweir Garrison: 1, Hanweir Battlements: 1}}}
---
title: Both cards of a melded permanent are linked to what exiled it
players:
  Alice:
    battlefield: [Hanweir Garrison, Hanweir Battlements, 4 Wastes, Plains, 2 Mountain]
    hand: [Disenchant]
  Bob: {battlefield: [2 Wastes, Plains], hand: [Oblivion Ring]}
script:
  - {activate: Hanweir Battlements, ability: 3}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - {cast: Oblivion Ring, by: Bob}
  - resolve: all
  - {cast: Disenchant, targets: [Oblivion Ring]}
  - resolve: all
  - expect: {Alice: {battlefield: {Hanweir Garrison: 1, Hanweir Battlements: 1}}}
---
title: Both cards of a melded permanent go to the library
players:
  Alice: {battlefield: [Hanweir Garrison, Hanweir Battlements, 3 Wastes, 2 Mountain]}
  Bob: {battlefield: [Plains], hand: [Condemn]}
script:
  - {activate: Hanweir Battlements, ability: 3}
  - resolve: all
  - attack: [Hanweir, the Writhing Township]
  - resolve: all
  - {cast: Condemn, targets: [Hanweir, the Writhing Township], by: Bob}
  - resolve: all
  - expect: {Alice: {library: 42, life: 24}}
---
title: Two cards meld into one permanent, and die as two cards
players:
  Alice: {battlefield: [Hanweir Garrison, Hanweir Battlements, Blood Artist, 3 Wastes, 2 Mountain]}
  Bob: {battlefield: [Wastes, 2 Swamp], hand: [Murder]}
script:
  - {activate: Hanweir Battlements, ability: 3}
  - resolve: all
  - expect: {Hanweir, the Writhing Township: {pt: 7/4, mana_value: 3}, Alice: {battlefield: 7}}
  - {cast: Murder, targets: [Hanweir, the Writhing Township], by: Bob}
  - choose: Bob
  - resolve: all
  - expect: {Alice: {graveyard: 2, life: 21}}
---
title: A melded permanent that is blinked returns as both cards
players:
  Alice:
    battlefield: [Hanweir Garrison, Hanweir Battlements, 3 Wastes, Plains, 2 Mountain]
    hand: [Cloudshift]
  Bob: {}
script:
  - {activate: Hanweir Battlements, ability: 3}
  - resolve: all
  - {cast: Cloudshift, targets: [Hanweir, the Writhing Township]}
  - resolve: all
  - expect: {Alice: {battlefield: {Hanweir Garrison: 1, Hanweir Battlements: 1}, exile: 0}}
---
title: A copy of half a meld pair is exiled with the other half, and both stay there
players:
  Alice: {battlefield: [Hanweir Battlements, 6 Wastes, Island, 2 Mountain], hand: [Clone]}
  Bob: {battlefield: [Hanweir Garrison]}
script:
  - cast: Clone
  - choose: Hanweir Garrison
  - resolve: all
  - {activate: Hanweir Battlements, ability: 3}
  - resolve: all
  - expect: {Alice: {exile: 2}}
---
title: A meld card is cast by its front, and neither it nor the pair transforms
cards:
  - name: Turn Back
    cost: "{0}"
    type: Instant
    text: Return target creature card from your graveyard to the battlefield transformed.
  - name: Turning Key
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Transform target permanent.
players:
  Alice:
    battlefield: [Graf Rats, Turning Key]
    hand: [Midnight Scavengers, Turn Back]
    graveyard: [Hanweir Garrison]
    mana: BBBBB
  Bob: {}
script:
  - {cast: Turn Back, targets: [Hanweir Garrison]}
  - resolve: all
  - {activate: Turning Key, targets: [Graf Rats]}
  - resolve: all
  - expect: {Graf Rats: {pt: 2/1}, Alice: {battlefield: 2}}
  - cast: Midnight Scavengers
  - expect: {Midnight Scavengers: {zone: stack, pt: 3/3}}
  - resolve: all
  - choose: no
  - go_to: main2
  - {activate: Turning Key, targets: [Chittering Host]}
  - resolve: all
  - expect: {Chittering Host: {pt: 5/6}}
---
title: A copy of a melded permanent has its combined face and no mana value
cards:
  - name: Duplicate Rite
    cost: "{0}"
    type: Instant
    text: Create a token that's a copy of target permanent.
players:
  Alice: {battlefield: [Graf Rats, Midnight Scavengers], hand: [Duplicate Rite]}
  Bob: {}
script:
  - go_to: main2
  - {cast: Duplicate Rite, targets: [Chittering Host]}
  - resolve: all
  - expect: {Chittering Host: {is: token, mana_value: 0, pt: 5/6}}
  - expect: {Chittering Host: {is_not: [token, Rat], mana_value: 7}}
---
title: The owner of a melded permanent orders its cards in the library
cards:
  - name: Tuck
    cost: "{0}"
    type: Instant
    text: Put target creature on top of its owner's library.
players:
  Alice: {battlefield: [Graf Rats, Midnight Scavengers], hand: [Tuck]}
  Bob: {}
script:
  - go_to: main2
  - {cast: Tuck, targets: [Chittering Host]}
  - choose: {order: [Midnight Scavengers, Graf Rats]}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {hand: {Graf Rats: 1}}}
---
title: The owner of a melded permanent may order its cards the other way
cards:
  - name: Tuck
    cost: "{0}"
    type: Instant
    text: Put target creature on top of its owner's library.
players:
  Alice: {battlefield: [Graf Rats, Midnight Scavengers], hand: [Tuck]}
  Bob: {}
script:
  - go_to: main2
  - {cast: Tuck, targets: [Chittering Host]}
  - choose: {order: [Graf Rats, Midnight Scavengers]}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {hand: {Midnight Scavengers: 1}}}
---
title: A melded permanent is one creature destroyed
players:
  Alice: {battlefield: [Graf Rats, Midnight Scavengers, 5 Plains], hand: [Fumigate]}
  Bob: {}
script:
  - go_to: main2
  - cast: Fumigate
  - resolve: all
  - expect: {Alice: {life: 21, graveyard: 3}}
---
title: Graf Rats melds only with its own other half
players:
  Alice: {battlefield: [Graf Rats, Hanweir Garrison], hand: [Midnight Scavengers, Plains]}
  Bob: {battlefield: [Graf Rats, Midnight Scavengers]}
script:
  - go_to: {turn: 2, step: main2}
  - expect: {Chittering Host: {controller: Bob}, Alice: {battlefield: 2}}
---
title: Bruna and Gisela meld
players:
  Alice: {battlefield: ["Bruna, the Fading Light", "Gisela, the Broken Blade"]}
  Bob: {}
script:
  - go_to: end
  - resolve: all
  - expect: {"Brisela, Voice of Nightmares": {pt: 9/10}}
---
title: Titania and Argoth meld
start: upkeep
players:
  Alice:
    battlefield: ["Titania, Voice of Gaea", "Argoth, Sanctum of Nature", Forest]
    graveyard: [4 Forest]
  Bob: {}
script:
  - resolve: all
  - expect: {"Titania, Gaea Incarnate": {pt: 5/5}}
---
title: Mishra melds with the Dragon Engine only if both attack, and goes on attacking
players:
  Alice: {battlefield: ["Mishra, Claimed by Gix", Phyrexian Dragon Engine]}
  Bob: {life: 40}
script:
  - attack: ["Mishra, Claimed by Gix"]
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {battlefield: 2}, Bob: {life: 36}}
  - attack: ["Mishra, Claimed by Gix", Phyrexian Dragon Engine]
  - resolve: 1
  - expect: {Alice: {battlefield: 1}, "Mishra, Lost to Phyrexia": {tapped: true, is: [attacking]}}
---
title: Urza melds with the Mightstone and Weakstone
players:
  Alice: {battlefield: ["Urza, Lord Protector", The Mightstone and Weakstone, 7 Island]}
  Bob: {}
script:
  - activate: "Urza, Lord Protector"
  - resolve: all
  - expect: {Alice: {battlefield: 8}, "Urza, Planeswalker": {counters: {loyalty: 7}}}
---
title: Vanille melds with Fang for a price
start: upkeep
players:
  Alice: {battlefield: ["Vanille, Cheerful l'Cie", "Fang, Fearless l'Cie", 4 Swamp, Forest]}
  Bob: {}
script:
  - go_to: main1
  - choose: yes
  - resolve: all
  - expect: {Alice: {battlefield: {"Ragnarok, Divine Deliverance": 1, "Fang, Fearless l'Cie": 0}, tapped: 5}}
