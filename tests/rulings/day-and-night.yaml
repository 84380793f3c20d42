title: The game is neither day nor night until the card makes it day, and then it never is again
rulings: [tyhff2, 2jbblh]
text: ^Daybound|neither day nor night, it becomes day
face: front
given: [cast, {expect: {daytime: neither}}]
script:
  - resolve: 1
  - expect: {daytime: day}
  - on_stack: {becomes night: 0}
  - {do: Exile all permanents.}
  - expect: {daytime: day}
---
title: Day becomes night after a turn in which the active player cast nothing, before the next upkeep
rulings: [or7u3e, pqoilk]
face: front
daytime: day
Alice: {battlefield: [$card]}
script:
  - {cast: Free Instant, by: Bob}
  - go_to: end
  - expect: {daytime: day}
  - go_to: {turn: 2, step: upkeep}
  - expect: {daytime: night}
---
title: Night becomes day after a turn in which the active player cast two spells, and not one
rulings: [kmfvap]
face: front
daytime: night
Alice: {battlefield: [$card]}
script:
  - {cast: Free Instant}
  - {cast: Free Instant, by: Bob}
  - go_to: {turn: 2, step: main1}
  - expect: {daytime: night}
  - {cast: Free Instant, by: Bob}
  - {cast: Free Instant, by: Bob}
  - go_to: {turn: 3, step: upkeep}
  - expect: {daytime: day}
---
title: A daybound permanent transforms at once as night or day comes, and by nothing else
rulings: [gpmxvi, o5bgox]
ability: ^Daybound
daytime: day
script:
  - {do: Transform target permanent.}
  - expect: {Alice: {battlefield: {$front: 1}}}
  - {do: It becomes night.}
  - {do: Transform target permanent.}
  - expect: {Alice: {battlefield: {$back: 1}}}
  - {do: It becomes day.}
  - expect: {Alice: {battlefield: {$front: 1}}}
---
title: At night a daybound spell is front face up, and enters back face up without ever being a Human
rulings: [fsnpio]
ability: ^Daybound
daytime: night
Bob: {battlefield: [Turn Watcher]}
cards: [{name: Turn Watcher, type: Enchantment, text: "Whenever a Human enters, you get a poison counter."}]
given: [cast]
script:
  - expect: {$card: {zone: stack, has: daybound}}
  - resolve
  - expect: {Alice: {battlefield: {$back: 1}}, Bob: {counters: {poison: 0}}}
---
title: At night a daybound card is put onto the battlefield back face up
rulings: [645puo]
ability: ^Daybound
daytime: night
Alice: {graveyard: [$card]}
script: [{do: Return target card from your graveyard to the battlefield.}, {expect: {Alice: {battlefield: {$back: 1}}}}]
---
title: With both a daybound and a nightbound permanent, it becomes day
rulings: [cwelpb]
ability: ^Daybound
Alice: {battlefield: [$front]}
Bob: {battlefield: [$back]}
script: [{expect: {daytime: day, anyone: {battlefield: {$front: 2}}}}]
