title: Bolster finds the least toughness as it resolves, and does not target
rulings: [re663r, mcqzc7]
ability: [bolster (?P<n>\d), not \bif\b|"]
props: false
strict: false
Alice: {battlefield: [Free Wall]}
given: [use, uncover, {do: Create a 0/1 green Ox creature token with shroud.}]
script: [{resolve: 1}, {choose: Ox}, {expect: {Ox: {counters: {+1/+1: $n}}}}]
