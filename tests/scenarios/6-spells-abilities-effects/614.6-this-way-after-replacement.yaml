title: The Dragon that is dealt the redirected damage is destroyed, and not the target
players:
  Alice: {hand: [The Black Arrow], mana: RRR}
  Bob: {battlefield: [Hill Giant, Shivan Dragon], hand: [Gideon's Sacrifice], mana: W}
script:
  - cast: The Black Arrow
  - choose: Hill Giant
  - resolve: 1
  - {cast: Gideon's Sacrifice, by: Bob}
  - {choose: Shivan Dragon, by: Bob}
  - resolve: all
  - expect: {Bob: {battlefield: {Hill Giant: 1, Shivan Dragon: 0}}}
---
title: Of more cards surveilled, only the kind that was asked about comes back
players:
  Alice:
    battlefield: ["Chandra, Chill of Compliance", Enhanced Surveillance]
    library: [Opt, Grizzly Bears, Forest]
  Bob: {}
script:
  - {activate: "Chandra, Chill of Compliance", ability: 1}
  - choose: yes
  - choose: [Opt, Grizzly Bears, Forest]
  - resolve: all
  - expect: {Alice: {hand: {Opt: 1}, graveyard: 2}}
---
title: A commander that goes to the command zone instead was not shuffled into a library
format: commander
players:
  Alice:
    battlefield: [{card: "Wilson, Refined Grizzly", commander: true}]
    hand: [Collision of Realms]
    mana: RRRRRRR
    library: [Hill Giant]
  Bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Collision of Realms
  - choose: yes
  - resolve: all
  - expect: {Alice: {battlefield: 0, command: 1}, Bob: {battlefield: 1}}
