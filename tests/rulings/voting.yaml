title: Votes are cast as it resolves, and nobody can abstain
rulings: [4hd6im, ua7bfz]
ability: each player votes for (?P<first>\w+) or (?P<second>\w+)
given: [use, uncover]
script:
  - resolve: 1
  - {choose: {option: nothing at all}, refused: true}
  - choose: {option: $second}
  - {choose: {option: $first}, by: Bob}
  - on_stack: 0
---
title: A vote is tied only if two choices have the most votes
rulings: [qhouln]
ability: each player votes for (?P<first>\w+) or (?P<second>\w+).*the vote is tied
Alice: {graveyard: [Free Creature], battlefield: [Free Wall]}
Carol: {}
let: {last: $second}
given: [use, uncover]
script: [resolve, {choose: {option: $first}}, {choose: {option: $first}, by: Bob}, {choose: {option: $last}, by: Carol}]
same_as: {let: {last: $first}}
