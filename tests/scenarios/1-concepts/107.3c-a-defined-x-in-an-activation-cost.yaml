title: An X that the text defines is still an X in the activation cost
players:
  Alice:
    battlefield: [{card: Voodoo Doll, counters: {pin: 2}}, Rosheen Meanderer, Unbound Flourishing]
  Bob: {}
script:
  - {activate: Voodoo Doll, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 16}, Rosheen Meanderer: {tapped: true}}
