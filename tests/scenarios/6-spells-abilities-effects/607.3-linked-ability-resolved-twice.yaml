title: The life that was lost on entering is all that both triggers took
players:
  Alice: {battlefield: ["Yarok, the Desecrated"], hand: [Soulgorger Orgg, Murder], mana: RRRRRBBB}
  Bob: {}
script:
  - {cast: Soulgorger Orgg}
  - resolve: all
  - {cast: Murder, targets: [Soulgorger Orgg]}
  - resolve: all
  - expect: {Alice: {life: 20}}
