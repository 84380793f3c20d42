title: 604.2 A static ability works only while its permanent is there and has it
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Slay, cost: "{0}", type: Instant,
     text: "Destroy target permanent."}
  - {name: Mute, cost: "{0}", type: Instant,
     text: "Target permanent loses all abilities until end of turn."}
players:
  Alice: {battlefield: [Ox, 2 Glorious Anthem], graveyard: [Glorious Anthem], hand: [Slay, Mute]}
  Bob: {}
script:
  - expect: {Ox: {pt: 4/6}}
  - {cast: Slay, targets: [Glorious Anthem]}
  - resolve: all
  - expect: {Ox: {pt: 3/5}}
  - {cast: Mute, targets: [Glorious Anthem]}
  - resolve: all
  - expect: {Ox: {pt: 2/4}}
---
title: 604.3a A size that is set only on a condition is not defined off the battlefield
cards:
  - {name: Fair-Weather Giant, cost: "{0}", type: Creature — Giant, pt: "1/1",
     text: "As long as you control a Forest, this creature has base power and toughness 5/5."}
players:
  Alice: {battlefield: [Forest, Fair-Weather Giant], hand: [Fair-Weather Giant, Maro]}
  Bob: {}
script:
  - expect: {Fair-Weather Giant: {pt: 5/5}}
  - expect: {Fair-Weather Giant: {zone: hand, pt: 1/1}}
  - expect: {Maro: {zone: hand, pt: 2/2}}
---
title: 604.4 An Equipment's bonus does not target, and moves with it
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
players:
  Alice: {battlefield: [Blurred Mongoose, Ox, {card: Bonesplitter, attached_to: Blurred Mongoose}], mana: C}
  Bob: {}
script:
  - expect: {Blurred Mongoose: {pt: 4/1}}
  - {activate: Bonesplitter, targets: [Ox]}
  - resolve: all
  - expect: {Blurred Mongoose: {pt: 2/1}, Ox: {pt: 4/4}}
---
title: 604.5 An alternative cost and a ban on countering work on the stack
cards:
  - {name: Pitch, cost: "{5}", type: Instant,
     text: "You may pay 1 life rather than pay this spell's mana cost.\nCounter target spell."}
players:
  Alice: {hand: [Carnage Tyrant], mana: GGGGGG}
  Bob: {hand: [Pitch, Opt]}
script:
  - cast: Carnage Tyrant
  - {cast: Pitch, by: Bob, targets: [Carnage Tyrant]}
  - {choose: yes, by: Bob}
  - resolve: all
  - expect: {Alice: {battlefield: 1}, Bob: {life: 19}}
---
title: 604.6 A card's own limit on casting works wherever it could be cast from
players:
  Alice: {battlefield: [Future Sight], library: [Serra Avenger], hand: [Serra Avenger], mana: WW}
  Bob: {}
script:
  - {cast: Serra Avenger, from: hand, refused: true}
  - {cast: Serra Avenger, from: library, refused: true}
---
title: 604.7 A static ability gets nothing from an exiled card that has moved on
cards:
  - {name: Gulper, cost: "{0}", type: Creature — Beast, pt: "3/3",
     text: "When this creature enters, exile target creature.\nThis creature gets +X/+0, where X is the exiled card's mana value."}
  - {name: Retrieve, cost: "{0}", type: Instant,
     text: "Put all cards from exile into their owners' graveyards."}
players:
  Alice: {hand: [Gulper, Retrieve]}
  Bob: {battlefield: [Hill Giant]}
script:
  - cast: Gulper
  - choose: Hill Giant
  - resolve: all
  - expect: {Gulper: {pt: 7/3}}
  - cast: Retrieve
  - resolve: all
  - expect: {Gulper: {pt: 3/3}}
