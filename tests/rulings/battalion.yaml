title: Battalion triggers whatever the three attack, and resolves although the others have left
rulings: [wu3emj, k6jycu]
ability: at least two other creatures attack
Alice: {battlefield: [Free Wall, Free Giant]}
Bob: {battlefield: [Free Walker]}
Carol: {}
given: [{attack: {$card: Bob, Free Wall: Free Walker, Free Giant: Carol}}]
script: [{on_stack: 1}, {do: Exile all Walls and all Giants.}, resolve]
same_as: {script: [resolve, {do: Exile all Walls and all Giants.}]}
---
rulings: [mj6tb7]
definition: Battalion abilities do different things.
