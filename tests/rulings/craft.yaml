title: Materials may be permanents, tokens, and cards in the graveyard together
rulings: [yop43d, th5t63]
ability: ^Craft with (two|one or more|four or more|six) ?(creatures|artifacts)?\ \{
props: false
Alice: {battlefield: [$card, {token: 1/1 colorless Servo artifact creature}], graveyard: [Memnite]}
if: n <= 2
script: [use, {choose: [Servo, Memnite]}, resolve, {expect: {Alice: {battlefield: {$back: 1}, exile: 1}}}]
---
title: A token may be the material
rulings: [th5t63]
ability: ^Craft with (creature|artifact) \{
props: false
Alice: {battlefield: [$card, {token: 1/1 colorless Servo artifact creature}]}
script: [use, resolve, {expect: {Alice: {battlefield: {$back: 1, Servo: 0}, exile: 0}}}]
---
title: What was used to craft a permanent still was after its controller changes
rulings: [v7oknb]
face: back
text: power is equal to the total power of the exiled cards used to craft
props: false
Alice: {battlefield: [$front], graveyard: [Colossal Dreadmaw]}
given: [{activate: $front, ability: Craft}, resolve]
script: [{do: Gain control of target permanent., by: Bob}, {expect: {$card: {controller: Bob, pt: 6/$toughness}}}]
