title: A returning Aura picks a host that is already there
players:
  Alice: {battlefield: [2 Wastes, 3 Plains], hand: [Temporary Lockdown, Disenchant]}
  Bob: {battlefield: [Hill Giant, Grizzly Bears, {card: Pacifism, attached_to: Grizzly Bears}]}
script:
  - cast: Temporary Lockdown
  - resolve: all
  - {cast: Disenchant, targets: [Temporary Lockdown]}
  - resolve: all
  - expect: {Pacifism: {attached_to: Hill Giant}, Bob: {battlefield: {Grizzly Bears: 1}}}
---
title: The Auras attached to it are counted, and no others
players:
  Alice: {battlefield: [Graceblade Artisan, Grizzly Bears, {card: Flight, attached_to: Graceblade Artisan}, {card: Lance, attached_to: Grizzly Bears}]}
  Bob: {}
script:
  - expect: {Graceblade Artisan: {pt: 4/5}}
---
title: Creatures enchanted by your Auras, and not by an opponent's
players:
  Alice: {battlefield: [Archon of the Wild Rose, Grizzly Bears, Hill Giant, {card: Lance, attached_to: Grizzly Bears}]}
  Bob: {battlefield: [{card: Flight, attached_to: Hill Giant}]}
script:
  - expect: {Grizzly Bears: {pt: 4/4}, Hill Giant: {pt: 3/3}}
---
title: An Aura put onto the battlefield does not target, and stays put with no host
cards:
  - {name: Collar, cost: "{0}", type: Enchantment — Aura, text: "Enchant creature\nEnchanted creature gets +1/+3."}
  - {name: Raise, cost: "{0}", type: Sorcery, text: Return target enchantment card from your graveyard to the battlefield.}
  - {name: Ghost, cost: "{0}", type: Creature — Beast, text: Shroud, pt: 1/2}
players:
  Alice: {hand: [2 Raise, Ghost], graveyard: [Collar]}
  Bob: {}
script:
  - {cast: Raise, targets: [Collar]}
  - resolve: all
  - expect: {Collar: {zone: graveyard}}
  - cast: Ghost
  - resolve: all
  - {cast: Raise, targets: [Collar]}
  - resolve: all
  - expect: {Ghost: {pt: 2/5}}
