title: Gaining control of a creature takes neither its Aura nor its Equipment
rulings: [maivjs]
ability: gain control of .*creature|You control enchanted creature
Alice: {hand: [$card]}
Bob: {battlefield: [{card: Free Creature, as: Aim}, {card: Free Aura, attached_to: Free Creature}, {card: Free Equipment, attached_to: Free Creature}]}
given: [cast, resolve, {expect: {Free Creature: {controller: Alice}}}]
script: [{expect: {Free Aura: {controller: Bob, attached_to: Free Creature}, Free Equipment: {controller: Bob}}}]
