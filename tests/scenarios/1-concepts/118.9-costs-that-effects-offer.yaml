title: Bolas's Citadel plays the top card for life, with X as 0, and never for mana
players:
  Alice:
    battlefield: [Bolas's Citadel, 8 Mountain]
    library: [Forest, Hill Giant, Blaze, Island]
  Bob: {}
script:
  - play: Forest
  - cast: Hill Giant
  - expect: {Alice: {life: 16, tapped: 0}}
  - {cast: Blaze, targets: [Bob], refused: true}
  - resolve: all
  - {cast: Blaze, x: 2, targets: [Bob], refused: true}
  - {cast: Blaze, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {life: 15}, Bob: {life: 20}}
  - {play: Island, refused: "305.2"}
---
title: Under Bolas's Citadel a spell can be kicked, but has no other alternative cost
players:
  Alice: {battlefield: [Bolas's Citadel, 7 Island, 4 Mountain], library: [Burst Lightning, Cyclonic Rift]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Burst Lightning, with: kicker, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {life: 19, tapped: 4}, Bob: {life: 16}}
  - {cast: Cyclonic Rift, with: overload, refused: "601.3"}
---
title: Bolas's Citadel may be one of its ten permanents
players:
  Alice: {battlefield: [Bolas's Citadel, 9 Ornithopter]}
  Bob: {}
script:
  - activate: Bolas's Citadel
  - resolve: all
  - expect: {Alice: {battlefield: 0}, Bob: {life: 10}}
---
title: Life paid in place of a mana cost is not paid for a Phyrexian symbol
cards:
  - {name: Pale Walker, cost: "{1}{G/P}", type: Planeswalker — Vraska, loyalty: 5,
     text: "Compleated\n+1: You gain 1 life."}
players:
  Alice: {battlefield: [Bolas's Citadel], library: [Pale Walker]}
  Bob: {}
script:
  - cast: Pale Walker
  - resolve: all
  - expect: {Alice: {life: 18}, Pale Walker: {counters: {loyalty: 5}}}
---
title: Nashi lets one of the exiled cards be played, a spell only for life
players:
  Alice: {battlefield: ["Nashi, Moon Sage's Scion", 4 Mountain], library: [Forest]}
  Bob: {library: [Hill Giant]}
script:
  - attack: ["Nashi, Moon Sage's Scion"]
  - go_to: end_combat
  - {cast: Hill Giant, refused: "117.1a"}
  - go_to: main2
  - {play: Forest, dry_run: true}
  - cast: Hill Giant
  - resolve: all
  - expect: {Alice: {life: 16, battlefield: {Hill Giant: 1}, tapped: {Mountain: 0}}}
  - {play: Forest, refused: "305.1"}
---
title: Valgavoth exiles an opponent's cards from anywhere, to be cast for life in its player's turn
players:
  Alice: {battlefield: ["Valgavoth, Terror Eater", 8 Mountain], hand: [Tormenting Voice, Shock]}
  Bob: {battlefield: [Mountain, Grizzly Bears], hand: [Burst Lightning]}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - {cast: Burst Lightning, by: Bob, targets: [Alice]}
  - resolve: all
  - expect: {Bob: {graveyard: 0, exile: 2}, Alice: {graveyard: {Shock: 1}, life: 18}}
  - {cast: Burst Lightning, with: kicker, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {life: 17, tapped: 5}, Bob: {life: 16, graveyard: {Burst Lightning: 1}}}
  - cast: Grizzly Bears
  - resolve: all
  - expect: {Alice: {life: 15}, Grizzly Bears: {controller: Alice}}
---
title: Valgavoth's cards can't be cast in another's turn, and other exiled cards never
players:
  Bob: {battlefield: [Mountain], hand: [Shock], exile: [Opt]}
  Alice: {battlefield: ["Valgavoth, Terror Eater"]}
script:
  - {cast: Shock, targets: [Alice]}
  - resolve: all
  - {cast: Shock, by: Alice, targets: [Bob], refused: "601.3"}
  - go_to: {turn: 2, step: upkeep}
  - {cast: Opt, by: Alice, refused: "601.3"}
  - {cast: Shock, by: Alice, targets: [Bob]}
---
title: As Foretold casts one spell each turn, of no more mana value than its counters
players:
  Alice:
    battlefield: [{card: As Foretold, counters: {time: 2}}]
    hand: [Ancestral Vision, Hill Giant, Shock, Opt]
  Bob: {}
script:
  - {cast: Hill Giant, refused: true}
  - {cast: Ancestral Vision, targets: [Alice]}
  - resolve: all
  - {cast: Shock, targets: [Bob], refused: true}
  - go_to: {turn: 2, step: upkeep}
  - {cast: Shock, by: Alice, targets: [Bob]}
  - go_to: {turn: 3, step: main1}
  - expect: {As Foretold: {counters: {time: 3}}}
---
title: Two As Foretolds cast two spells, and their player says which casts which
players:
  Alice:
    battlefield:
      - {card: As Foretold, counters: {time: 4}, as: old}
      - {card: As Foretold, counters: {time: 1}, as: young}
    hand: [Shock, Hill Giant, Opt]
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - choose: young
  - resolve: all
  - cast: Hill Giant
  - {cast: Opt, refused: true}
---
title: As Foretold looks only at the half of a split card that is cast, and makes X 0
players:
  Alice:
    battlefield: [2 As Foretold, 3 Mountain]
    hand: [Fire // Ice, Blaze]
  Bob: {}
script:
  - go_to: {turn: 5, step: main1}
  - {cast: Ice, with: other cost, targets: [Mountain]}
  - resolve: all
  - {cast: Blaze, with: other cost, x: 1, targets: [Bob], refused: "107.3a"}
---
title: One with the Multiverse casts one spell a turn for nothing, from the hand or the library
players:
  Alice:
    battlefield: [One with the Multiverse, Mountain]
    hand: [Craw Wurm]
    library: [Hill Giant, Shock, Opt]
  Bob: {}
script:
  - {cast: Craw Wurm, dry_run: true}
  - cast: Hill Giant
  - resolve: all
  - {cast: Craw Wurm, refused: true}
  - {cast: Shock, targets: [Bob]}
  - expect: {Mountain: {tapped: true}}
  - go_to: {turn: 2, step: upkeep}
  - {cast: Opt, by: Alice, refused: true}
---
title: A spell that One with the Multiverse casts for nothing may be prototyped
players:
  Alice: {battlefield: [2 One with the Multiverse], hand: [2 Combat Thresher]}
  Bob: {}
script:
  - {cast: Combat Thresher, with: [free, prototype]}
  - resolve: all
  - expect: {Combat Thresher: {pt: 1/1, colors: W, mana_value: 3}}
  - {cast: Combat Thresher, with: free}
  - resolve: all
  - expect: {Combat Thresher: {pt: 3/3, colors: ""}}
---
title: Two effects that offer different costs are both on offer
players:
  Alice: {battlefield: [Fist of Suns, Rooftop Storm], hand: [Walking Corpse]}
  Bob: {}
script:
  - cast: Walking Corpse
  - expect: {stack: [Walking Corpse]}
---
title: Urza's exiled card is played for nothing, at its usual time, this turn
players:
  Alice:
    battlefield: [5 Ornithopter, 4 Island]
    hand: ["Urza, Lord High Artificer", Memnite]
    library: [Hill Giant]
    filler: none
  Bob: {}
script:
  - cast: "Urza, Lord High Artificer"
  - resolve: all
  - expect: {Construct: {pt: 6/6}}
  - go_to: begin_combat
  - {activate: "Urza, Lord High Artificer", ability: 2}
  - resolve: all
  - expect: {Alice: {exile: {Hill Giant: 1}, untapped: 2}}
  - {cast: Hill Giant, refused: "117.1a"}
  - go_to: main2
  - cast: Hill Giant
  - resolve: all
  - expect: {Alice: {battlefield: {Hill Giant: 1}}}
---
title: Urza taps an artifact creature that has just arrived
players:
  Alice:
    battlefield: [{card: "Urza, Lord High Artificer", new: true}, {card: Memnite, new: true}]
    hand: [Opt]
  Bob: {}
script:
  - cast: Opt
  - expect: {Memnite: {tapped: true}, "Urza, Lord High Artificer": {tapped: false}}
---
title: Casting for life is named by its keyword
players:
  Alice: {battlefield: [Bolas's Citadel], library: [Grizzly Bears]}
  Bob: {}
script:
  - {cast: Grizzly Bears, with: life}
  - expect: {Alice: {life: 18}}
