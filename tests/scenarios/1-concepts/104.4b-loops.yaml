title: A mandatory loop that makes tokens is a draw, within a few rounds
players:
  Alice: {battlefield: [Marauding Raptor, 8 Forest], hand: [Polyraptor]}
  Bob: {}
script:
  - cast: Polyraptor
  - resolve: all
  - expect: {winner: draw, cites: ["104.4b"], Alice: {battlefield: {Polyraptor: 4}}}
---
title: A loop is a draw though a life total rises and the stack grows
players:
  Alice: {battlefield: [Marauding Raptor, Soul Warden, 8 Forest], hand: [Polyraptor]}
  Bob: {battlefield: [Soul Warden]}
script:
  - cast: Polyraptor
  - resolve: all
  - expect: {winner: draw}
---
title: A long loop that ends is no draw
players:
  Alice: {battlefield: [Sanguine Bond, Exquisite Blood, Soul Warden], hand: [Ornithopter]}
  Bob: {life: 13000}
script:
  - cast: Ornithopter
  - resolve: all
  - expect: {winner: Alice, Alice: {life: 13020}, Bob: {life: 0}}
---
title: The same loop is a draw if its victim can't lose
players:
  Alice: {battlefield: [Sanguine Bond, Exquisite Blood, Soul Warden], hand: [Ornithopter]}
  Bob: {battlefield: [Platinum Angel]}
script:
  - cast: Ornithopter
  - resolve: all
  - expect: {winner: draw}
---
title: A loop that is heading for a threshold is no draw
cards:
  - name: Rising Spring
    cost: "{0}"
    type: Enchantment
    text: |-
      When this enchantment enters, you gain 1 life.
      Whenever you gain life, if you have 400 or less life, you gain 1 life.
players:
  Alice: {hand: [Rising Spring]}
  Bob: {}
script:
  - cast: Rising Spring
  - resolve: all
  - expect: {winner: none, Alice: {life: 401}}
---
title: A loop that uses up a library is no draw
cards:
  - name: Hungry Tome
    cost: "{0}"
    type: Artifact
    text: |-
      When this artifact enters, draw a card.
      Whenever you draw a card, draw a card.
players:
  Alice: {hand: [Hungry Tome], library: [150 Island]}
  Bob: {}
script:
  - cast: Hungry Tome
  - resolve: all
  - expect: {winner: Bob}
---
title: A loop with an optional action is no draw
cards:
  - name: Willing Spring
    cost: "{0}"
    type: Enchantment
    text: |-
      When this enchantment enters, you gain 1 life.
      Whenever you gain life, you may gain 1 life.
players:
  Alice: {hand: [Willing Spring]}
  Bob: {}
script:
  - cast: Willing Spring
  - resolve: all
  - expect: {winner: none, stack: 0}
---
title: A player may let a loop go round many times, and then break it
players:
  Alice: {battlefield: [Marauding Raptor, 8 Forest], hand: [Polyraptor]}
  Bob: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - cast: Polyraptor
  - resolve: 41
  - {cast: Lightning Bolt, by: Bob, targets: [Marauding Raptor]}
  - resolve: all
  - expect: {winner: none, Alice: {battlefield: {Polyraptor: 22}}}
---
title: Three Oblivion Rings with nothing else to exile
players:
  Alice: {battlefield: [9 Plains], hand: [3 Oblivion Ring]}
  Bob: {}
script:
  - cast: Oblivion Ring
  - resolve: all
  - cast: Oblivion Ring
  - resolve: all
  - cast: Oblivion Ring
  - resolve: all
  - expect: {winner: draw}
---
title: An instruction that repeats for ever
cards:
  - name: Bottomless Cup
    cost: "{0}"
    type: Sorcery
    text: You gain 1 life. If you have 5 or more life, repeat this process.
players:
  Alice: {hand: [Bottomless Cup]}
  Bob: {}
script:
  - cast: Bottomless Cup
  - resolve: all
  - expect: {winner: draw}
---
title: A million rounds, each with a counter, come to what they would one by one
players:
  Alice: {battlefield: [Soul Warden, Sanguine Bond, Exquisite Blood, Ajani's Pridemate], hand: [Ornithopter]}
  Bob: {life: 1000000}
script:
  - cast: Ornithopter
  - resolve: all
  - expect: {winner: Alice, Alice: {life: 1000020}, Ajani's Pridemate: {counters: {+1/+1: 1000000}}, cites: ["732.2a"]}
