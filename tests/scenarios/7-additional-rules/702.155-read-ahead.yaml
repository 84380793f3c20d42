title: Read ahead skips the earlier chapters
players:
  Alice: {battlefield: [4 Mountain], hand: [The Elder Dragon War]}
  Bob: {}
script:
  - cast: The Elder Dragon War
  - choose: 3
  - resolve: all
  - expect: {Alice: {battlefield: {Dragon: 1}, graveyard: 1}, Bob: {life: 20}, cites: ["702.155b"]}
