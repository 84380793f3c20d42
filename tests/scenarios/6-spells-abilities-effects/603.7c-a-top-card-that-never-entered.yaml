title: "603.7c The top creature card stays in the graveyard if it couldn't enter"
players:
  Alice: {graveyard: [Grizzly Bears], hand: [Shallow Grave], mana: BB}
  Bob: {battlefield: [Grafdigger's Cage]}
script:
  - {cast: Shallow Grave}
  - resolve: all
  - {go_to: {turn: 2, step: main1}}
  - {expect: {Alice: {exile: 0, graveyard: 2}}}
