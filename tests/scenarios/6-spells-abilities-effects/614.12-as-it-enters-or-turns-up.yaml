title: Mystic Reflection changes all that next enter together, though its target has gone
players:
  Alice: {hand: [Mystic Reflection, Raise the Alarm, Murder, Memnite], mana: UUWWBBB}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: Mystic Reflection, targets: [Hill Giant], pay: []}
  - resolve: all
  - {cast: "Murder", targets: [Hill Giant]}
  - resolve: all
  - cast: Raise the Alarm
  - resolve: all
  - cast: Memnite
  - resolve: all
  - expect: {Alice: {battlefield: {Hill Giant: 2, Memnite: 1}}}
---
title: Mowu adds to the counters that it enters with
players:
  Alice: {hand: ["Mowu, Loyal Companion"], mana: GGGG, battlefield: [Master Biomancer]}
  Bob: {}
script:
  - {cast: "Mowu, Loyal Companion"}
  - resolve: all
  - expect: {"Mowu, Loyal Companion": {counters: {+1/+1: 3}}}
---
title: Aquamorph Entity turns face up at the chosen size, which a copy has
players:
  Alice: {hand: [Cytoshape], mana: UUUUUG, battlefield: [{card: Aquamorph Entity, face_down: true}, Memnite]}
  Bob: {}
script:
  - special: Aquamorph Entity
  - choose: {option: 1/5}
  - expect: {Aquamorph Entity: {pt: 1/5}}
---
title: What copies Aquamorph Entity as it turns face up has the size only while it is that copy
players:
  Alice: {mana: UU, battlefield: [Aquamorph Entity, {card: Vesuvan Shapeshifter, face_down: true, as: Shifter}]}
  Bob: {}
script:
  - choose: {option: 5/1}
  - special: Shifter
  - choose: yes
  - choose: {option: 1/5}
  - expect: {Shifter: {pt: 1/5}, Aquamorph Entity: {pt: 5/1}}
---
title: Missy brings a creature back face down and tapped
players:
  Alice: {hand: [Shock], mana: R, battlefield: [Missy]}
  Bob: {battlefield: [{card: Grizzly Bears, as: Victim}]}
script:
  - {cast: "Shock", targets: [Victim]}
  - resolve: all
  - expect: {Victim: {controller: Alice, tapped: true, is: [Artifact, Cyberman], pt: 2/2}}
---
title: Deification leaves one loyalty counter while its controller has a creature
players:
  Alice: {hand: [2 Lightning Bolt, Shock], mana: RRR, battlefield: [Deification, Jace Beleren, Memnite]}
  Bob: {}
script:
  - choose: Jace
  - {cast: "Lightning Bolt", targets: [Jace Beleren]}
  - resolve: all
  - expect: {Jace Beleren: {counters: {loyalty: 1}}}
  - {cast: "Shock", targets: [Memnite]}
  - resolve: all
  - {cast: "Lightning Bolt", targets: [Jace Beleren]}
  - resolve: all
  - expect: {Alice: {graveyard: {Jace Beleren: 1}}}
---
title: Tin Street Gossip pays to turn a creature face up, and for no face-up spell
players:
  Alice: {hand: [Shock], battlefield: [Tin Street Gossip, {card: Hystrodon, face_down: true}], mana: G}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob], refused: true}
  - special: Hystrodon
  - expect: {Hystrodon: {pt: 3/4}}
