title: Improvise pays for an increase; a tapped Equipment still works, on an untapped creature
rulings: [qpl3vp, fwyjj7, xcjxg3, pij2y2]
ability: ^Improvise
Alice: {hand: [$card], battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}]}
Bob: {battlefield: [Tax]}
given: [{cast: $card, legal: yes}]
script:
  - {cast: $card, mana: $(mana + 'CC'), pay: [Bonesplitter]}
  - expect: {Bonesplitter: {tapped: true}, Grizzly Bears: {tapped: false, pt: 4/2}, $card: {zone: stack, mana_value: $mv}}
---
title: An artifact that taps for mana, or is sacrificed for it, can't improvise as well
rulings: [b4weni]
ability: ^Improvise
props: false
Alice: {hand: [$card], battlefield: [Mind Stone, Lotus Petal]}
Bob: {battlefield: [Tax, Grizzly Bears]}
given: [{cast: $card, mana: $(mana + 'C'), legal: yes}]
script: [{cast: $card, mana: $mana, legal: no}]
---
title: Improvise pays for no colored mana
rulings: [qrkbp7]
ability: ^Improvise
cost: '[WUBRG]\}$'
Alice: {hand: [$card], battlefield: [12 Esper Sentinel]}
given: [{cast: $card, mana: "$(mana.lstrip('C'))", legal: yes}]
script: [{cast: $card, mana: "$(mana.lstrip('C')[:-1])", legal: no}]
---
title: Improvise does not pay what a counterspell asks for
rulings: [a7d7j5]
ability: ^Improvise
Alice: {hand: [$card], battlefield: [3 Free Artifact]}
given: [{cast: $card, mana: $mana, pay: []}]
strict: false
script:
  - {do: "Counter target spell unless its controller pays {3}.", by: Bob}
  - choose: yes
  - expect: {$card: {zone: graveyard}}
---
title: Improvise pays for what is added to an alternative cost
rulings: [cj4bnm]
ability: ^Improvise
Alice: {hand: [$card], battlefield: [Waiver, 3 Free Artifact]}
Bob: {battlefield: [Tax]}
script: [{cast: $card, with: free, mana: ""}, {expect: {$card: {zone: stack}}}]
