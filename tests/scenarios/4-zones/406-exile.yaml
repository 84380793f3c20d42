title: Cards are exiled from the battlefield, a hand, a library and a graveyard alike
cards:
  - {name: Opal Ox, cost: "{0}", type: Creature — Ox, pt: 1/1}
  - {name: Blank Out, cost: "{0}", type: Sorcery, text: "Exile all creatures. Exile target player's graveyard. That player exiles a card from their hand. That player exiles the top card of their library."}
players:
  Alice: {hand: [Unmoored Ego, Blank Out], mana: UBB}
  Bob: {battlefield: [Opal Ox], hand: [Opal Ox], library: [Opal Ox], graveyard: [Opal Ox]}
script:
  - {cast: Blank Out, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {exile: 4}}
---
title: Who has looked at a face-down exiled card goes on seeing it, and alone may cast it
cards:
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target permanent."}
players:
  Alice: {hand: ["Gonti, Lord of Luxury", Slay], mana: BBBB}
  Bob: {library: [Memnite]}
script:
  - cast: "Gonti, Lord of Luxury"
  - choose: Bob
  - choose: Memnite
  - resolve: all
  - {cast: Slay, targets: ["Gonti, Lord of Luxury"]}
  - resolve: all
  - expect: {Memnite: {zone: exile, seen_by: [Alice]}}
  - cast: Memnite
  - expect: {Memnite: {zone: stack, seen_by: [Alice, Bob]}}
---
title: A card that is exiled face down is no creature card, and nobody sees it
cards:
  - {name: Exile Census, cost: "{0}", type: Instant, text: "You gain 1 life for each creature card you own in exile."}
players:
  Alice: {battlefield: [Necropotence], hand: [Exile Census], library: [Grizzly Bears], exile: [Hill Giant]}
  Bob: {}
script:
  - activate: Necropotence
  - resolve: all
  - cast: Exile Census
  - resolve: all
  - expect: {Alice: {life: 20}, Grizzly Bears: {zone: exile, seen_by: []}}
---
title: An unseen exiled card is drawn at random from the pile that was chosen
seed: 3
cards:
  - {name: Stow, cost: "{0}", type: Instant, text: "Exile the top five cards of your library face down."}
  - {name: Unstow, cost: "{0}", type: Instant, text: "Put a card you own in exile into your graveyard."}
players:
  Alice: {hand: [2 Stow, Unstow], library: [Opt, 4 Shock]}
  Bob: {}
script:
  - cast: Stow
  - resolve: all
  - cast: Stow
  - resolve: all
  - cast: Unstow
  - choose: Opt
  - resolve: all
  - expect: {Alice: {graveyard: {Opt: 0, Shock: 1, Wastes: 0}}}
---
title: Each Oblivion Ring returns only what it exiled
cards:
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target permanent."}
players:
  Alice: {hand: [{card: Oblivion Ring, as: first}, {card: Oblivion Ring, as: second}, Slay], mana: WWWWWW}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - cast: first
  - choose: Grizzly Bears
  - resolve: all
  - cast: second
  - choose: Hill Giant
  - resolve: all
  - {cast: Slay, targets: [second]}
  - resolve: all
  - expect: {Bob: {battlefield: {Hill Giant: 1}, exile: {Grizzly Bears: 1}}}
---
title: An emblem is no permanent, and outlasts them all
cards:
  - {name: Lasting Banner, cost: "{0}", type: Sorcery, text: "You get an emblem with \"Creatures you control get +1/+1.\""}
players:
  Alice: {hand: [Lasting Banner, Upheaval, Memnite], mana: UUUUUU}
  Bob: {}
script:
  - cast: Lasting Banner
  - resolve: all
  - expect: {Alice: {battlefield: 0}}
  - cast: Upheaval
  - resolve: all
  - cast: Memnite
  - resolve: all
  - expect: {Memnite: {pt: 2/2}}
