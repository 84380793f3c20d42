title: A permanent that is assimilated changes control, grows, and is a Borg artifact creature
cards:
  - {name: Collect, cost: "{0}", type: Sorcery, text: Assimilate target creature.}
players:
  Alice: {hand: [Collect]}
  Bob: {battlefield: [Dryad Arbor]}
script:
  - {cast: Collect, targets: [Dryad Arbor]}
  - resolve: all
  - expect:
      Dryad Arbor: {controller: Alice, pt: 2/2, is: [Artifact, Land, Forest, Borg], is_not: [Dryad]}
---
title: A card that is assimilated enters as a Borg artifact creature
cards:
  - {name: Salvage, cost: "{0}", type: Sorcery,
     text: Assimilate target creature card from a graveyard.}
  - {name: Welcome, cost: "{0}", type: Enchantment, text: "Whenever a Borg enters, you gain 1 life."}
players:
  Alice: {battlefield: [Welcome], hand: [Salvage]}
  Bob: {graveyard: [Grizzly Bears]}
script:
  - {cast: Salvage, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {life: 21}, Grizzly Bears: {controller: Alice, pt: 3/3, is_not: [Bear]}}
