title: An equip cost is paid in either way
players:
  Alice: {battlefield: [{card: Gavel of the Righteous, counters: {charge: 2}}, Grizzly Bears]}
  Bob: {}
script:
  - {activate: Gavel of the Righteous, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 3/3}}
---
title: Both hits are measured by the counters that it last had
players:
  Alice: {battlefield: [{card: Dragonspark Reactor, counters: {charge: 3}}, 4 Mountain]}
  Bob: {battlefield: [Serra Angel]}
script:
  - {activate: Dragonspark Reactor, targets: [Bob, Serra Angel]}
  - resolve: all
  - expect: {Bob: {life: 17}, Serra Angel: {damage: 3}}
---
title: Counters move only between creatures that have one controller
players:
  Alice: {battlefield: [Forest, Hill Giant], hand: [Bioshift]}
  Bob: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2}}, Serra Angel]}
script:
  - {cast: Bioshift, targets: [Grizzly Bears, Hill Giant], refused: true}
  - {cast: Bioshift, targets: [Grizzly Bears, Serra Angel]}
  - resolve: all
  - expect: {Serra Angel: {pt: 6/6}}
---
title: It has the abilities of the cards in exile that have its counters
players:
  Alice: {battlefield: ["Rex, Cyber-Hound"], counters: {energy: 2}}
  Bob: {graveyard: [Prodigal Sorcerer]}
script:
  - {activate: "Rex, Cyber-Hound", targets: [Prodigal Sorcerer]}
  - resolve: all
  - {activate: "Rex, Cyber-Hound", ability: "{T}", targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 19}}
---
title: A battle loses a counter if an opponent protects it
players:
  Alice: {battlefield: [Portent Tracker, Invasion of Kylem]}
  Bob: {}
script:
  - {activate: Portent Tracker, ability: 2, targets: [Invasion of Kylem]}
  - resolve: all
  - expect: {Invasion of Kylem: {counters: {defense: 4}}}
---
title: Each player exiles a card of their own, and both cards gain suspend
players:
  Alice: {battlefield: [3 Plains], hand: [The Wedding of River Song], library: [Hill Giant]}
  Bob: {library: [Serra Angel]}
script:
  - {cast: The Wedding of River Song, targets: [Bob]}
  - resolve: all
  - choose: yes
  - {choose: yes, by: Bob}
  - choose: []
  - go_to: {turn: 3, step: main1}
  - expect:
      Hill Giant: {zone: exile, counters: {time: 3}}
      Serra Angel: {zone: exile, counters: {time: 4}}
---
title: What enters gets more counters if its mana value is high
players:
  Alice: {battlefield: [Thunderous Velocipede, 7 Plains], hand: [Serra Angel, Savannah Lions]}
  Bob: {}
script:
  - cast: Serra Angel
  - resolve: all
  - cast: Savannah Lions
  - resolve: all
  - expect: {Serra Angel: {pt: 7/7}, Savannah Lions: {pt: 3/2}}
---
title: Nine counters are one extra turn, not two
players:
  Alice: {battlefield: [{card: Sage of Hours, counters: {+1/+1: 9}}]}
  Bob: {}
script:
  - activate: Sage of Hours
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {active: Alice}
  - go_to: {turn: 3, step: main1}
  - expect: {active: Bob}
---
title: The players other than its owner include its controller
players:
  Alice: {battlefield: [3 Swamp, {card: Oft-Nabbed Goat, owner: Bob, counters: {-1/-1: 2}}], hand: [Murder]}
  Bob: {}
script:
  - {cast: Murder, targets: [Oft-Nabbed Goat]}
  - resolve: all
  - expect: {Alice: {life: 18}, Bob: {life: 20, hand: 2}}
---
title: Until the next turn, creatures have flash and enter with a counter
daytime: day
players:
  Alice: {battlefield: ["Arlinn, the Pack's Hope", 2 Forest], hand: [Grizzly Bears]}
  Bob: {}
script:
  - {activate: "Arlinn, the Pack's Hope", ability: "+1"}
  - resolve: all
  - go_to: {turn: 2, step: upkeep}
  - cast: Grizzly Bears
  - resolve: all
  - expect: {Grizzly Bears: {pt: 3/3}}
---
title: Only an opponent activates it, and only as a sorcery
players:
  Alice: {battlefield: [Oft-Nabbed Goat, Swamp]}
  Bob: {battlefield: [Swamp]}
script:
  - {activate: Oft-Nabbed Goat, refused: true}
  - {activate: Oft-Nabbed Goat, by: Bob, refused: true}
  - go_to: {turn: 2, step: main1}
  - {activate: Oft-Nabbed Goat, by: Bob}
  - resolve: all
  - expect: {Oft-Nabbed Goat: {controller: Bob, counters: {-1/-1: 1}}}
---
title: A reconfigure cost is paid with energy
players:
  Alice: {battlefield: [Razorfield Ripper, Grizzly Bears], counters: {energy: 3}}
  Bob: {}
script:
  - {activate: Razorfield Ripper, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Razorfield Ripper: {attached_to: Grizzly Bears, is_not: creature}}
