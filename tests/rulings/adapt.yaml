title: A creature that has lost its counters can adapt again
rulings: [h2j7qr]
ability: Adapt (?P<n>\d)
given: [use, resolve, use, resolve, {expect: {$card: {counters: {+1/+1: $n}}}}]
script: [{do: Remove all counters from all creatures.}, use, resolve, {expect: {$card: {counters: {+1/+1: $n}}}}]
