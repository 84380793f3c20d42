title: 613.1a A copy takes what layer 1 gives, and nothing of later layers
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Slay, cost: "{0}", type: Instant,
     text: "Destroy target permanent."}
  - {name: Whiten, cost: "{0}", type: Instant,
     text: "Target permanent becomes white until end of turn."}
players:
  Alice: {battlefield: [Ox], hand: [Whiten, Giant Growth, 2 Clone, Slay], mana: GUUUUUUUU}
  Bob: {}
script:
  - {cast: Giant Growth, targets: [Ox]}
  - {cast: Whiten, targets: [Ox]}
  - resolve: all
  - cast: Clone
  - choose: Ox
  - resolve: all
  - {cast: Slay, targets: [Ox]}
  - resolve: all
  - expect: {Ox: {pt: 2/4, colors: ""}}
---
title: 613.1b An older anthem follows a later change of control
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Steal, cost: "{0}", type: Instant,
     text: "Gain control of target permanent."}
players:
  Alice: {battlefield: [Glorious Anthem, Ox]}
  Bob: {battlefield: [Grizzly Bears], hand: [Steal]}
script:
  - {cast: Steal, by: Bob, targets: [Glorious Anthem]}
  - resolve: all
  - expect: {Ox: {pt: 2/4}, Grizzly Bears: {pt: 3/3}}
---
title: 613.1d Type, color, abilities and size apply in that order, against their timestamps
cards:
  - {name: Pale Banner, cost: "{0}", type: Enchantment,
     text: "All creatures are white."}
  - {name: White Wings, cost: "{0}", type: Enchantment,
     text: "White creatures have flying."}
  - {name: Wake Land, cost: "{0}", type: Instant,
     text: "Target land becomes a 3/3 creature until end of turn. It's still a land."}
  - {name: Winged Might, cost: "{0}", type: Enchantment,
     text: "Creatures with flying get +1/+1."}
players:
  Alice: {battlefield: [Winged Might, White Wings, Pale Banner, Forest], hand: [Wake Land]}
  Bob: {}
script:
  - {cast: Wake Land, targets: [Forest]}
  - resolve: all
  - expect: {Forest: {colors: W, has: flying, pt: 4/4}}
---
title: 613.2a Of two copy effects the later wins, under an older bonus
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Lasting Growth, cost: "{0}", type: Instant,
     text: "Target creature gets +1/+1."}
  - {name: Mimicry, cost: "{0}", type: Instant,
     text: "Target creature becomes a copy of another target creature until end of turn."}
players:
  Alice: {battlefield: [{card: Ox, as: Mime}, Grizzly Bears, Serra Angel], hand: [Lasting Growth, 2 Mimicry]}
  Bob: {}
script:
  - {cast: Lasting Growth, targets: [Mime]}
  - resolve: all
  - {cast: Mimicry, targets: [Mime, Serra Angel]}
  - resolve: all
  - {cast: Mimicry, targets: [Mime, Grizzly Bears]}
  - resolve: all
  - expect: {Mime: {pt: 3/3, lacks: flying}}
---
title: 613.2b Being face down applies after a later copy effect
cards:
  - {name: Shy Drake, cost: "{0}", type: Creature — Drake, pt: "1/1",
     text: "Whenever you gain life, draw a card.\nMorph {0}"}
  - {name: Mimicry, cost: "{0}", type: Instant,
     text: "Target creature becomes a copy of another target creature until end of turn."}
players:
  Alice: {battlefield: [{card: Shy Drake, face_down: true, as: Mime}, Serra Angel], hand: [Mimicry]}
  Bob: {}
script:
  - {cast: Mimicry, targets: [Mime, Serra Angel]}
  - resolve: all
  - expect: {Mime: {pt: 2/2, lacks: flying}}
---
title: 613.3 What defines a color applies before an older effect
cards:
  - {name: Pale Banner, cost: "{0}", type: Enchantment,
     text: "All creatures are white."}
players:
  Alice: {battlefield: [Pale Banner], hand: [Transguild Courier], mana: UUUU}
  Bob: {}
script:
  - cast: Transguild Courier
  - resolve: all
  - expect: {Transguild Courier: {colors: W}}
---
title: 613.3 A changeling that comes later still has only the type that an effect sets
cards:
  - {name: Goat Law, cost: "{0}", type: Enchantment,
     text: "All creatures are Goats."}
players:
  Alice: {battlefield: [Goat Law, Elvish Champion, Woodland Changeling]}
  Bob: {}
script:
  - expect: {Woodland Changeling: {pt: 2/2, is: Goat, is_not: Elf}}
---
title: 613.4a A defined size applies before an older effect that sets one
cards:
  - {name: Slay, cost: "{0}", type: Instant,
     text: "Destroy target permanent."}
  - {name: Small World, cost: "{0}", type: Enchantment,
     text: "All creatures have base power and toughness 1/1."}
players:
  Alice: {battlefield: [Small World, 3 Swamp, Nightmare], hand: [Slay]}
  Bob: {}
script:
  - expect: {Nightmare: {pt: 1/1}}
  - {cast: Slay, targets: [Small World]}
  - resolve: all
  - expect: {Nightmare: {pt: 3/3}}
---
title: 613.7c A new counter renews the timestamp of its kind
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Ground, cost: "{0}", type: Instant,
     text: "Target creature loses flying until end of turn."}
  - {name: Lift, cost: "{0}", type: Instant,
     text: "Put a flying counter on target creature."}
players:
  Alice: {battlefield: [Ox], hand: [2 Lift, Ground]}
  Bob: {}
script:
  - {cast: Lift, targets: [Ox]}
  - resolve: all
  - {cast: Ground, targets: [Ox]}
  - resolve: all
  - expect: {Ox: {lacks: flying}}
  - {cast: Lift, targets: [Ox]}
  - resolve: all
  - expect: {Ox: {has: flying}}
---
title: 613.7b A spell's effect is stamped as it resolves, not as it is cast
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Whiten, cost: "{0}", type: Instant,
     text: "Target permanent becomes white until end of turn."}
  - {name: Redden, cost: "{0}", type: Instant,
     text: "Target permanent becomes red until end of turn."}
players:
  Alice: {battlefield: [Ox], hand: [Whiten, Redden]}
  Bob: {}
script:
  - {cast: Whiten, targets: [Ox]}
  - {cast: Redden, targets: [Ox]}
  - resolve: all
  - expect: {Ox: {colors: W}}
---
title: 613.7d A card is stamped as it enters the graveyard
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Slay, cost: "{0}", type: Instant,
     text: "Destroy target permanent."}
players:
  Alice: {battlefield: [Wonder, Island, Gravity Sphere, Ox], hand: [Slay]}
  Bob: {}
script:
  - {cast: Slay, targets: [Wonder]}
  - resolve: all
  - expect: {Ox: {has: flying}}
---
title: 613.7f Turning face up gives a new timestamp
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Sky Lord, cost: "{0}", type: Creature — Bird, pt: "1/1",
     text: "Other creatures have flying.\nMorph {0}"}
players:
  Alice: {battlefield: [{card: Sky Lord, face_down: true}, Gravity Sphere, Ox]}
  Bob: {}
script:
  - special: Sky Lord
  - expect: {Ox: {has: flying}}
---
title: 613.7g Transforming gives a new timestamp
cards:
  - {name: Turn Over, cost: "{0}", type: Instant,
     text: "Transform target creature."}
  - {name: No Menace, cost: "{0}", type: Enchantment,
     text: "Werewolves lose menace."}
players:
  Alice: {battlefield: [Village Messenger, Kruin Outlaw, No Menace], hand: [Turn Over]}
  Bob: {}
script:
  - {cast: Turn Over, targets: [Kruin Outlaw]}
  - resolve: all
  - expect: {Village Messenger: {has: menace}}
---
title: 613.7n What a permanent is said to be as it enters is later than its own static ability
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Dwindle Back, cost: "{0}", type: Sorcery,
     text: "Return target creature card from your graveyard to the battlefield. It's white."}
  - {name: Red Herald, cost: "{0}", type: Creature — Human, pt: "1/1",
     text: "All creatures are red."}
players:
  Alice: {graveyard: [Red Herald], hand: [Dwindle Back], battlefield: [Ox]}
  Bob: {}
script:
  - {cast: Dwindle Back, targets: [Red Herald]}
  - resolve: all
  - expect: {Red Herald: {colors: W}, Ox: {colors: R}}
---
title: 613.8b Effects in a loop of dependency go by their timestamps
cards:
  - {name: Isle Law, cost: "{0}", type: Enchantment,
     text: "All Forests are Islands."}
  - {name: Wood Law, cost: "{0}", type: Enchantment,
     text: "All Islands are Forests."}
players:
  Alice: {battlefield: [Isle Law, Wood Law, Forest, Island]}
  Bob: {}
script:
  - expect: {Forest: {could_produce: G}, Island: {could_produce: G}}
---
title: 613.8c A dependency that arises once another effect has applied is heeded
cards:
  - {name: Isle Law, cost: "{0}", type: Enchantment,
     text: "All Forests are Islands."}
  - {name: Peak Law, cost: "{0}", type: Enchantment,
     text: "All Swamps are Mountains."}
  - {name: Bog Law, cost: "{0}", type: Enchantment,
     text: "All Islands are Swamps."}
players:
  Alice: {battlefield: [Peak Law, Bog Law, Isle Law, Forest, Island]}
  Bob: {}
script:
  - expect: {Forest: {could_produce: R}, Island: {could_produce: R}}
---
title: 613.10 An effect on a player is worked out after the objects' characteristics
cards:
  - {name: Zap, cost: "{0}", type: Instant,
     text: "Zap deals 2 damage to any target."}
  - {name: Mute, cost: "{0}", type: Instant,
     text: "Target permanent loses all abilities until end of turn."}
  - {name: Saint's Ward, cost: "{0}", type: Creature — Cleric, pt: "1/1",
     text: "You have hexproof."}
players:
  Alice: {hand: [Mute, Zap]}
  Bob: {battlefield: [Saint's Ward]}
script:
  - {cast: Zap, targets: [Bob], refused: true}
  - {cast: Mute, targets: [Saint's Ward]}
  - resolve: all
  - {cast: Zap, targets: [Bob]}
---
title: 613.11 Effects on the rules apply by timestamp
cards:
  - {name: Two Cards Only, cost: "{0}", type: Enchantment,
     text: "Your maximum hand size is two."}
players:
  Alice: {battlefield: [Spellbook, Two Cards Only], hand: [5 Forest]}
  Bob: {}
script:
  - go_to: {turn: 2, step: upkeep}
  - expect: {Alice: {hand: 2}}
