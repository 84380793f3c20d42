title: A creature with reach can block one with flying
rulings: [q4uqz5]
ability: ^Reach
Bob: {battlefield: [{token: 1/1 blue Bird creature with flying}]}
given: [{go_to: {turn: 2, step: main1}}, {attack: Bird}]
script: [{block: {$card: Bird}}, {expect: {$card: {lacks: flying, is: blocking}}}]
