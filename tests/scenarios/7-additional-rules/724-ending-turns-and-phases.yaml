title: Ending the turn in combat removes the attackers, and then discards
players:
  Alice: {battlefield: [Sundial of the Infinite, Grizzly Bears, Wastes], hand: [8 Forest]}
  Bob: {}
script:
  - attack: [Grizzly Bears]
  - activate: Sundial of the Infinite
  - resolve: all
  - expect: {Bob: {life: 20}, Alice: {hand: 7}, Grizzly Bears: {is_not: attacking}}
---
title: A loss at one's next end step waits past the turn that was ended
players:
  Alice: {battlefield: [2 Wastes, Mountain], hand: [Glorious End]}
  Bob: {}
script:
  - cast: Glorious End
  - resolve: all
  - go_to: {turn: 3, step: main2}
  - expect: {winner: none}
  - go_to: {turn: 4, step: main1}
  - expect: {winner: Bob}
---
title: Ending the turn exiles the stack, skips the end step and still cleans up
players:
  Alice:
    battlefield: [Ball Lightning, Grizzly Bears, Mountain, Forest]
    hand: [Giant Growth, Lightning Bolt]
  Bob: {battlefield: [4 Wastes, 2 Island], hand: [Time Stop]}
script:
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Lightning Bolt, targets: [Bob]}
  - {cast: Time Stop, by: Bob}
  - resolve: all
  - expect: {Alice: {exile: {Lightning Bolt: 1}, battlefield: {Ball Lightning: 1}}, Bob: {exile: {Time Stop: 1}, life: 20}, Grizzly Bears: {pt: 2/2}}
---
title: A delayed trigger exiled by ending the turn does not come back
players:
  Alice: {battlefield: [Sundial of the Infinite, Sneak Attack, Wastes, Mountain], hand: [Craw Wurm]}
  Bob: {}
script:
  - activate: Sneak Attack
  - resolve: all
  - go_to: end
  - activate: Sundial of the Infinite
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {battlefield: {Craw Wurm: 1}}}
---
title: What triggered before the turn was ended is lost
cards:
  - name: Last Toast
    cost: "{0}"
    type: Instant
    text: You gain 1 life. End the turn.
players:
  Alice: {battlefield: [Ajani's Pridemate], hand: [Last Toast]}
  Bob: {}
script:
  - cast: Last Toast
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Alice: {life: 21}, Ajani's Pridemate: {pt: 2/2}}
---
title: State-based actions are checked before cleanup, where what they trigger is played
cards:
  - name: Last Frost
    cost: "{0}"
    type: Instant
    text: Target creature gets -2/-2 until end of turn. End the turn.
players:
  Alice: {battlefield: [Grizzly Bears, Blood Artist], hand: [Last Frost, 8 Forest]}
  Bob: {}
script:
  - {cast: Last Frost, targets: [Grizzly Bears]}
  - choose: Bob
  - resolve: 1
  - expect: {step: cleanup, stack: [Blood Artist], priority: Alice, Alice: {hand: 7}}
  - resolve: all
  - expect: {Bob: {life: 19}}
---
title: Ending combat exiles the stack, and skips to the main phase past end of combat triggers
players:
  Alice: {battlefield: [Geist of Saint Traft, Mountain], hand: [Shock]}
  Bob: {battlefield: [2 Plains], hand: [Mandate of Peace]}
script:
  - attack: [Geist of Saint Traft]
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - {cast: Mandate of Peace, by: Bob}
  - resolve: all
  - expect: {step: main2, Bob: {life: 20, exile: 1}, Alice: {exile: 1}, Angel: {is_not: attacking}}
---
title: As combat is ended, earlier triggers are lost and later ones wait for the next phase
cards:
  - name: Hard Truce
    cost: "{0}"
    type: Instant
    text: You gain 1 life. Put two -1/-1 counters on target creature. End the combat phase.
players:
  Alice: {battlefield: [Ajani's Pridemate, Grizzly Bears, Blood Artist], hand: [Hard Truce]}
  Bob: {}
script:
  - go_to: begin_combat
  - {cast: Hard Truce, targets: [Grizzly Bears]}
  - resolve: 1
  - expect: {step: main2, stack: [Blood Artist], priority: Alice}
---
title: Combat can't be ended outside combat
cards:
  - name: Truce Call
    cost: "{0}"
    type: Instant
    text: End the combat phase.
players:
  Alice: {hand: [Truce Call, Shock], mana: R}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - cast: Truce Call
  - resolve: all
  - expect: {step: main1, Bob: {life: 18}, Alice: {graveyard: 2}}
