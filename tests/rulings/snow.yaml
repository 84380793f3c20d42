title: Snow is a supertype, and no card type
rulings: [k2hkty]
type: ^(Basic |Legendary )?Snow \w+( —|$)
props: false
Alice: {graveyard: [$card]}
script:
  - expect: {$card: {zone: graveyard, is: snow}}
  - {do: You gain 1 life for each card type among cards in your graveyard.}
  - change: {Alice: {life: 1}}
---
title: "{S} takes any mana from a snow source, and no other, even as though it were any color or with a reduction"
rulings: [jhmun4, si7tzx, np62io, r65oaq, fewf7n]
ability: '^(?P<plain>(\{[\dWUBRG]\})*)\{S\}(, \{T\})?:'
Alice: {battlefield: [$card, Loosener]}
cards: [{name: Loosener, type: Enchantment, text: "You may spend mana as though it were mana of any color.\nActivated abilities of permanents you control cost {1} less to activate."}]
given: [{use: $card, legal: yes}]
script:
  - {use: $card, mana: G, legal: $(len(plain) < 2)}
  - {do: "Add {W}{U}{B}{R}{G}{C}.", mana: ""}
  - {use: $card, pay: [], legal: no}
---
title: A snow land's mana pays for {S}, which a reduction leaves alone
rulings: [jhmun4, si7tzx, np62io, r65oaq, fewf7n]
type: Snow Land
text: not choose
Alice: {battlefield: [$card, Rebate, Forest, Mycosynth Lattice], hand: [Icehide Golem]}
script: [{cast: Icehide Golem, pay: [Forest], legal: no}, {cast: Icehide Golem, pay: [$card]}, {expect: {$card: {tapped: true}}}]
---
rulings: [7sranl, p5ovmr]
out of scope: they are about spells that count the snow mana spent on them, none of which is supported
