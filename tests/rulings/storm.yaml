title: Storm makes no copies if its trigger is countered
rulings: [znhowo]
ability: ^Storm
given: [{cast: Free Instant}, resolve, cast, {expect: {stack: 2}}]
script: [{do: Counter target triggered ability.}, {expect: {stack: 1}}]
---
title: Storm counts countered spells and those from any zone, and its copies outlive the spell
rulings: [tdjbxp, 3vvjg6]
ability: ^Storm
text: not target [^.]*spell|you may cast
Alice: {hand: [$card], graveyard: [Think Twice]}
given: [{cast: Think Twice}, {do: Counter target spell., targets: [Think Twice]}, {cast: Free Instant, by: Bob}, resolve, cast]
script: [{resolve: 1}, {on_stack: {spells: 3}}, {do: Counter target spell.}, {on_stack: {spells: 2}}]
---
title: Storm's copies are not cast, and a later storm does not count them
rulings: [uyznog]
ability: ^Storm
text: not target [^.]*spell|you may cast
given: [{cast: Free Instant}, resolve, cast, resolve]
script: [{cast: Weather the Storm}, {resolve: 1}, {on_stack: {spells: 3}}]
---
title: Each of storm's copies may have a new target of its own
rulings: [fuypo3]
ability: ^Storm
text: ^(?!.*target.*target).*(target player|any target)
Carol: {hand: [3 Hill Giant]}
Dave: {hand: [3 Hill Giant]}
Bob: {hand: [3 Hill Giant]}
Alice: {hand: [3 $card]}
given: [{cast: Free Instant}, {cast: Free Instant}, resolve]
script: [{cast: $card, targets: [Bob]}, resolve, {choose: Carol}, {choose: Dave}]
same_as: {script: [{cast: $card, targets: [Dave]}, resolve, {choose: Bob}, {choose: Carol}]}
unlike: {script: [{cast: $card, targets: [Bob]}, resolve, {choose: Bob}, {choose: Bob}]}
