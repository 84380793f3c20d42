title: The initiative ventures when taken and in each upkeep, and is taken once by many attackers
players:
  Alice: {battlefield: [3 Wastes, Island], hand: [Aarakocra Sneak], library: [Forest]}
  Bob: {battlefield: [2 Grizzly Bears], library: [Wastes, Island]}
script:
  - cast: Aarakocra Sneak
  - choose: Forest
  - resolve: all
  - expect: {Alice: {initiative: true, hand: {Forest: 1}}}
  - go_to: {turn: 2, step: main1}
  - attack: [Grizzly Bears, Grizzly Bears]
  - go_to: combat_damage
  - expect: {stack: 1}
  - {choose: Island, by: Bob}
  - resolve: all
  - expect: {Bob: {initiative: true, hand: {Island: 1}}}
  - go_to: {turn: 3, step: main1}
  - expect: {stack: 0}
  - go_to: {turn: 4, step: upkeep}
  - {choose: Forge, by: Bob}
  - {choose: Grizzly Bears, by: Bob}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 4/4}}
---
title: The initiative advances a dungeon that is already begun, and plain venturing can't start Undercity
players:
  Alice: {battlefield: [6 Wastes, Plains, Island], hand: [Aarakocra Sneak, Veteran Dungeoneer]}
  Bob: {}
script:
  - cast: Veteran Dungeoneer
  - {choose: {option: Undercity}, refused: true}
  - choose: Lost Mine of Phandelver
  - resolve: all
  - cast: Aarakocra Sneak
  - choose: Goblin Lair
  - resolve: all
  - expect: {Alice: {battlefield: {Goblin: 1}}}
---
title: The initiative passes to the active player when its holder leaves, who ventures
players:
  Alice: {battlefield: [3 Wastes, Island], hand: [Aarakocra Sneak], life: 3}
  Bob: {battlefield: [Mountain], hand: [Lightning Bolt], library: [Wastes, Island]}
  Carol: {}
script:
  - cast: Aarakocra Sneak
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - {cast: Lightning Bolt, targets: [Alice], by: Bob}
  - {choose: Island, by: Bob}
  - resolve: all
  - expect: {Bob: {initiative: true, hand: {Island: 1}}}
---
title: A player who retakes the initiative goes on from their own room
players:
  Alice: {battlefield: [Serra Angel, 3 Wastes, Island], hand: [Aarakocra Sneak], library: [Forest]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Aarakocra Sneak
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - attack: [Grizzly Bears]
  - go_to: {turn: 3, step: main1}
  - attack: [Serra Angel]
  - choose: Forge
  - choose: Serra Angel
  - go_to: {turn: 3, step: main2}
  - expect: {Serra Angel: {counters: {+1/+1: 2}}, Alice: {initiative: true}}
---
title: Having the initiative is a condition (726.1)
players:
  Alice: {hand: [Passageway Seer], mana: BBBB}
  Bob: {}
script:
  - cast: Passageway Seer
  - go_to: end
  - resolve: all
  - expect: {Passageway Seer: {pt: 3/3}}
---
title: Taking the initiative again ventures again, and there is still only one
cards:
  - name: Lead On
    cost: "{0}"
    type: Instant
    text: You take the initiative.
players:
  Alice: {hand: [2 Lead On]}
  Bob: {hand: [Lead On]}
script:
  - {cast: Lead On, by: Bob}
  - resolve: all
  - cast: Lead On
  - resolve: all
  - cast: Lead On
  - resolve: 1
  - expect: {stack: 1, Alice: {initiative: true}, Bob: {initiative: false}}
  - choose: Lost Well
  - resolve: all
  - go_to: {turn: 2, step: upkeep}
  - expect: {stack: 0}
  - go_to: {turn: 3, step: upkeep}
  - expect: {stack: 1}
