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
ability: ^Craft with
text: .
Alice: {battlefield: [$card], graveyard: [2 Serra Angel, 2 Memnite]}
given: [use, resolve, {expect: {Alice: {battlefield: {$back: 1}}}}]
script: [{do: Gain control of target permanent., by: Bob}, {do: Gain control of target permanent.}]
same_as: {script: []}
