title: Where nobody votes for a creature, each player draws
start: upkeep
players:
  Alice: {battlefield: [{card: "Vault 11: Voter's Dilemma", counters: {lore: 1}}, Grizzly Bears]}
  Bob: {}
script:
  - go_to: main1
  - resolve: all
  - choose: []
  - {choose: [], by: Bob}
  - expect: {Alice: {hand: 1, battlefield: {Grizzly Bears: 1}}, Bob: {hand: 1}}
