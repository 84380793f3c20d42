title: What an opening hand allows is done after the mulligans, and before the first turn
rulings: [7wiybf]
ability: in your opening hand, you may begin the game with it
start: pregame
Alice: {library: [8 $card], filler: none}
given: [{choose: mulligan}, {choose: keep}]
script: [{expect: {turn: 1, Alice: {battlefield: 6, library: 2}}}]
type: not Legendary
text: not legendary
