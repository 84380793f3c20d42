title: An artifact creature card counts for undergrowth
rulings: [xspllm]
ability: creature cards? in your graveyard
cards: [{name: Remains, type: $types, pt: 1/1}]
Alice: {hand: [$card], graveyard: [2 Remains]}
let: {types: Artifact Creature — Golem}
script: [cast, resolve]
same_as: {let: {types: Creature — Golem}}
unlike: {let: {types: Artifact}}
