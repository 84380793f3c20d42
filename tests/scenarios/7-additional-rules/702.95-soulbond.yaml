title: A pair is broken by a change of control, and can be made again
players:
  Alice: {battlefield: [Grizzly Bears, 3 Wastes, Island, Mountain], hand: [Wingcrafter, Hill Giant]}
  Bob: {battlefield: [3 Wastes, 2 Mountain], hand: [Act of Aggression]}
script:
  - cast: Wingcrafter
  - resolve: all
  - expect: {Grizzly Bears: {has: flying}}
  - {cast: Act of Aggression, targets: [Grizzly Bears], by: Bob}
  - resolve: all
  - expect: {Wingcrafter: {lacks: flying}}
  - cast: Hill Giant
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Hill Giant: {has: flying}, Grizzly Bears: {lacks: flying}}
