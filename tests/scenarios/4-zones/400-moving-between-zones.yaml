title: A taken card goes to its owner's hand, library or graveyard
cards:
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target permanent."}
  - {name: Bounce, cost: "{0}", type: Instant, text: "Return target permanent to its owner's hand."}
players:
  Alice: {battlefield: [{card: Grizzly Bears, owner: Bob}, {card: Hill Giant, owner: Bob}, {card: Craw Wurm, owner: Bob}], hand: [Bounce, Slay, Time Ebb], mana: UUU}
  Bob: {}
script:
  - {cast: Time Ebb, targets: [Craw Wurm]}
  - {cast: Bounce, targets: [Grizzly Bears]}
  - {cast: Slay, targets: [Hill Giant]}
  - resolve: all
  - expect: {Bob: {hand: {Grizzly Bears: 1}, graveyard: {Hill Giant: 1}, library: 41}, Alice: {hand: 0, graveyard: 3, library: 40}}
---
title: Hands and libraries are hidden, and the other zones are not
cards:
  - {name: Sip, cost: "{0}", type: Instant, text: "You gain 1 life."}
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Hill Giant, Sip], library: [Craw Wurm], graveyard: [Shock], exile: [Opt]}
  Bob: {}
script:
  - cast: Sip
  - expect: {Hill Giant: {zone: hand, seen_by: [Alice]}, Craw Wurm: {zone: library, seen_by: []}, Shock: {zone: graveyard, seen_by: [Alice, Bob]}}
  - expect: {Opt: {zone: exile, seen_by: [Alice, Bob]}, Sip: {zone: stack, seen_by: [Alice, Bob]}}
---
title: An instant or a sorcery that would enter the battlefield stays where it is
cards:
  - {name: Raise, cost: "{0}", type: Sorcery, text: "Return target card from your graveyard to the battlefield."}
players:
  Alice: {hand: [2 Raise], graveyard: [Shock, Divination]}
  Bob: {}
script:
  - {cast: Raise, targets: [Shock]}
  - resolve: all
  - {cast: Raise, targets: [Divination]}
  - resolve: all
  - expect: {Alice: {battlefield: 0, graveyard: {Shock: 1, Divination: 1}}}
---
title: A permanent that leaves and returns has no damage, counters, boost or spell aimed at it
cards:
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target permanent."}
  - {name: Boost, cost: "{0}", type: Instant, text: "Target creature gets +2/+2 until end of turn."}
  - {name: Blink, cost: "{0}", type: Instant, text: "Exile target permanent, then return it to the battlefield under its owner's control."}
players:
  Alice: {battlefield: [{card: Hill Giant, damage: 2, tapped: true, counters: {+1/+1: 1}}], hand: [Boost, Blink]}
  Bob: {hand: [Slay]}
script:
  - {cast: Boost, targets: [Hill Giant]}
  - resolve: all
  - {cast: Slay, targets: [Hill Giant], by: Bob}
  - {cast: Blink, targets: [Hill Giant]}
  - resolve: all
  - expect: {Hill Giant: {pt: 3/3, damage: 0, tapped: false}}
  - {attack: [Hill Giant], refused: "302.6"}
---
title: A spell's new color and new controller are the permanent's
cards:
  - {name: Spell Theft, cost: "{0}", type: Instant, text: "Gain control of target creature spell."}
players:
  Alice: {hand: [Memnite]}
  Bob: {hand: [Deathlace, Spell Theft], mana: B}
script:
  - cast: Memnite
  - {cast: Deathlace, targets: [Memnite], by: Bob}
  - {cast: Spell Theft, targets: [Memnite], by: Bob}
  - resolve: all
  - expect: {Memnite: {colors: B, controller: Bob}}
---
title: Damage from a chosen spell is prevented when the permanent deals it
players:
  Alice: {hand: [Raging Goblin], mana: R}
  Bob: {battlefield: ["Circle of Protection: Red", Plains]}
script:
  - cast: Raging Goblin
  - {activate: "Circle of Protection: Red", by: Bob}
  - {choose: Raging Goblin, by: Bob}
  - resolve: all
  - attack: [Raging Goblin]
  - go_to: main2
  - expect: {Bob: {life: 20}}
---
title: A permanent knows that its spell was kicked, and one that returns does not
cards:
  - {name: Blink, cost: "{0}", type: Instant, text: "Exile target permanent, then return it to the battlefield under its owner's control."}
players:
  Alice: {hand: [Kavu Titan, Blink], mana: GGGGG}
  Bob: {}
script:
  - {cast: Kavu Titan, with: kicker}
  - resolve: all
  - expect: {Kavu Titan: {pt: 5/5}}
  - {cast: Blink, targets: [Kavu Titan]}
  - resolve: all
  - expect: {Kavu Titan: {pt: 2/2}}
---
title: A trigger finds what left in a graveyard, and not in a hand
cards:
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target permanent."}
  - {name: Bounce, cost: "{0}", type: Instant, text: "Return target permanent to its owner's hand."}
  - {name: Homing Ox, cost: "{0}", type: Creature — Ox, pt: 1/1, text: "When this creature leaves the battlefield, exile it."}
players:
  Alice: {battlefield: [2 Homing Ox], hand: [Bounce, Slay]}
  Bob: {}
script:
  - {cast: Bounce, targets: [Homing Ox]}
  - resolve: all
  - expect: {Alice: {hand: {Homing Ox: 1}, exile: 0}}
  - {cast: Slay, targets: [Homing Ox]}
  - resolve: all
  - expect: {Alice: {exile: 1}}
---
title: An Aura's trigger finds it in the graveyard, whether it went with its host or after
cards:
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target permanent."}
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant, {card: Angelic Destiny, attached_to: Grizzly Bears}, {card: Angelic Destiny, attached_to: Hill Giant}], hand: [Slay, Planar Cleansing], mana: WWWWWW}
  Bob: {}
script:
  - {cast: Slay, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {hand: {Angelic Destiny: 1}}}
  - cast: Planar Cleansing
  - resolve: all
  - expect: {Alice: {hand: {Angelic Destiny: 2}}}
---
title: Flashback that was given to a card exiles the spell
players:
  Alice: {hand: [Snapcaster Mage], graveyard: [Shock], mana: UUR}
  Bob: {}
script:
  - cast: Snapcaster Mage
  - resolve: all
  - {cast: Shock, targets: [Bob], with: flashback}
  - resolve: all
  - expect: {Alice: {exile: {Shock: 1}}, Bob: {life: 18}}
---
title: The effect that lets a card be cast finds the spell, and exiles it
cards:
  - {name: Sip, cost: "{0}", type: Instant, text: "You gain 1 life."}
players:
  Alice: {hand: [Torrential Gearhulk], graveyard: [Sip], mana: UUUUUU}
  Bob: {}
script:
  - cast: Torrential Gearhulk
  - resolve: all
  - expect: {Alice: {life: 21, exile: {Sip: 1}}}
---
title: An effect finds the card that it has moved, and boosts it
cards:
  - {name: Rally the Dead, cost: "{0}", type: Sorcery, text: "Return target creature card from your graveyard to the battlefield. It gets +2/+2 until end of turn."}
players:
  Alice: {hand: [Rally the Dead], graveyard: [Grizzly Bears]}
  Bob: {}
script:
  - {cast: Rally the Dead, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 4/4}}
---
title: A card that is exiled from exile is no longer the one that was to return
cards:
  - {name: Exile Anew, cost: "{0}", type: Instant, text: "Exile target card you own in exile."}
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Otherworldly Journey, Exile Anew], mana: WW}
  Bob: {}
script:
  - {cast: Otherworldly Journey, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Exile Anew, targets: [Grizzly Bears]}
  - resolve: all
  - go_to: {turn: 2, step: upkeep}
  - expect: {Alice: {exile: {Grizzly Bears: 1}}}
---
title: An effect on cards that aren't on the battlefield does not reach a sideboard
players:
  Alice: {battlefield: [Mycosynth Lattice, "Karn, the Great Creator"], sideboard: [Forest, Sol Ring]}
  Bob: {}
script:
  - {activate: "Karn, the Great Creator", ability: 2}
  - {choose: Forest, refused: true}
  - choose: Sol Ring
  - resolve: all
  - expect: {Alice: {hand: {Sol Ring: 1}}}
---
title: What is done to a graveyard is done to its cards, and the graveyard goes on
cards:
  - {name: Sip, cost: "{0}", type: Instant, text: "You gain 1 life."}
players:
  Alice: {battlefield: [Tormod's Crypt]}
  Bob: {graveyard: [Shock, Opt], hand: [Sip]}
script:
  - {cast: Sip, by: Bob}
  - {activate: Tormod's Crypt, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {exile: 2, graveyard: 1}}
---
title: A spell that names no zone leaves the cards in other zones alone
cards:
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target permanent."}
players:
  Alice: {battlefield: [Forest, Sol Ring, Grizzly Bears], hand: [Upheaval, Slay], graveyard: [Hill Giant], exile: [Craw Wurm], mana: UUUUUU}
  Bob: {}
script:
  - {cast: Slay, targets: [Hill Giant], refused: true}
  - cast: Upheaval
  - resolve: all
  - expect: {Alice: {battlefield: 0, hand: 4, graveyard: {Hill Giant: 1}, exile: 1}}
---
title: The owner arranges the cards that go on a library together, unseen
cards:
  - {name: Bury Both, cost: "{0}", type: Sorcery, text: "Put all creatures on top of their owners' libraries."}
players:
  Alice: {hand: [Bury Both]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - cast: Bury Both
  - {choose: {order: [Grizzly Bears, Hill Giant]}, by: Bob}
  - resolve: all
  - expect: {Grizzly Bears: {zone: library, seen_by: [Bob]}}
---
title: Third from the top of a library of one is the bottom
players:
  Alice: {battlefield: ["Teferi, Hero of Dominaria"]}
  Bob: {battlefield: [Grizzly Bears], library: [Opt], filler: none}
script:
  - {activate: "Teferi, Hero of Dominaria", targets: [Grizzly Bears], ability: 2}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Bob: {hand: {Opt: 1}, library: {Grizzly Bears: 1}}}
