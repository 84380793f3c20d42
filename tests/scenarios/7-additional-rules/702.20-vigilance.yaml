title: Vigilance matters only as attackers are declared
cards:
  - {name: Sentry, cost: "{0}", type: Creature — Beast, pt: 2/2, text: "Vigilance, vigilance"}
  - {name: Alert, cost: "{0}", type: Instant,
     text: "Target creature gains vigilance until end of turn."}
  - {name: Quick Blank, cost: "{0}", type: Instant, text: "Target creature loses all abilities until end of turn."}
players:
  Alice: {battlefield: [Sentry, Hill Giant], hand: [Quick Blank, Alert]}
  Bob: {}
script:
  - attack: [Sentry, Hill Giant]
  - {cast: Quick Blank, targets: [Sentry]}
  - {cast: Alert, targets: [Hill Giant]}
  - resolve: all
  - expect: {Sentry: {tapped: false}, Hill Giant: {tapped: true}}
