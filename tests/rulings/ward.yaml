title: Each ward of a spell's targets triggers, and one left unpaid counters it
rulings: [ekhzbn]
ability: ^Ward
text: not have ward
cards:
  - {name: Twin Jolt, type: Instant, cost: "{0}", text: Tap two target permanents.}
  - {name: Sentry, type: Creature — Wall, pt: 0/4, text: "Ward {1}"}
Alice: {battlefield: [$card, Sentry]}
Bob: {battlefield: [Wastes]}
script:
  - {cast: Twin Jolt, by: Bob, targets: [$card, Sentry]}
  - choose: {order: [$card, Sentry]}
  - on_stack: {Ward: 2}
  - resolve
  - {choose: yes, by: Bob}
  - expect: {Sentry: {tapped: false}, Wastes: {tapped: true}}
