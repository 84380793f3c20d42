title: Negative power counts against a total
rulings: [nboedk]
ability: Activate only if creatures you control have total power 8
props: false
Alice: {battlefield: [{token: $(8 - power)/1 green Ox creature}, Free Wall]}
given: [{use: $card, legal: yes}]
script: [{do: Target creature gets -1/-0 until end of turn., targets: Free Wall}, {use: $card, legal: no}]
