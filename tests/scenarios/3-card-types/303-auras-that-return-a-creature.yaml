title: Animate Dead takes a card from any graveyard, and the creature goes when the Aura does
players:
  Alice: {hand: [Animate Dead, Disenchant], mana: BBWW}
  Bob: {graveyard: [Serra Angel], battlefield: [Grizzly Bears]}
script:
  - {cast: Animate Dead, targets: [Grizzly Bears], refused: true}
  - {cast: Disenchant, refused: true}
  - {cast: Animate Dead, targets: [Serra Angel], pay: []}
  - resolve: 1
  - expect: {Alice: {battlefield: {Animate Dead: 1}}, Bob: {graveyard: {Serra Angel: 1}}}
  - resolve: all
  - expect: {Serra Angel: {controller: Alice, pt: 3/4}, Animate Dead: {attached_to: Serra Angel}}
  - {cast: Disenchant, targets: [Animate Dead]}
  - resolve: all
  - expect: {Alice: {battlefield: 0}, Bob: {graveyard: {Serra Angel: 1}}, cites: ["701.21a"]}
---
title: Animate Dead can't stay on a creature with protection from black, which is then sacrificed
players:
  Alice: {battlefield: [Soul Warden], hand: [Animate Dead], graveyard: [White Knight], mana: BB}
  Bob: {}
script:
  - {cast: Animate Dead, targets: [White Knight]}
  - resolve: all
  - expect: {Alice: {life: 21, graveyard: {White Knight: 1, Animate Dead: 1}}, cites: ["704.5m"]}
---
title: Animate Dead returns nothing if it has left before its trigger resolves
players:
  Alice: {hand: [Animate Dead], graveyard: [Serra Angel], mana: BB}
  Bob: {hand: [Disenchant], mana: WW}
script:
  - {cast: Animate Dead, targets: [Serra Angel]}
  - resolve: 1
  - {cast: Disenchant, by: Bob, targets: [Animate Dead]}
  - resolve: all
  - expect: {Alice: {battlefield: 0, graveyard: {Serra Angel: 1}}}
---
title: Animate Dead takes a creature with shroud, and can't be moved to another
cards:
  - {name: Shift Aura, cost: "{0}", type: Instant, text: Attach target Aura to target creature.}
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Animate Dead, Shift Aura], graveyard: [Deft Duelist], mana: BB}
  Bob: {}
script:
  - {cast: Animate Dead, targets: [Deft Duelist]}
  - resolve: all
  - {cast: Shift Aura, targets: [Animate Dead, Grizzly Bears]}
  - resolve: all
  - expect: {Animate Dead: {attached_to: Deft Duelist}, Deft Duelist: {pt: 1/1}}
---
title: A creature that comes back from exile is no longer Animate Dead's to sacrifice
players:
  Alice: {hand: [Animate Dead, Cloudshift], graveyard: [Serra Angel], battlefield: [2 Swamp, Plains]}
  Bob: {}
script:
  - {cast: Animate Dead, targets: [Serra Angel], pay: [Swamp, Swamp]}
  - resolve: all
  - {cast: Cloudshift, targets: [Serra Angel]}
  - resolve: all
  - expect: {Serra Angel: {pt: 4/4}, Alice: {graveyard: {Animate Dead: 1}}}
---
title: Necromancy becomes an Aura on what it returns, and stays if it was cast like a sorcery
players:
  Alice: {hand: [Necromancy], mana: BBB}
  Bob: {graveyard: [Serra Angel]}
script:
  - cast: Necromancy
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Necromancy: {is: [Aura], attached_to: Serra Angel}, Serra Angel: {controller: Alice}}
---
title: Necromancy cast by its own flash is sacrificed in the cleanup step, and the creature after it
start: upkeep
players:
  Alice: {hand: [Necromancy], graveyard: [Serra Angel], mana: BBB}
  Bob: {}
script:
  - cast: Necromancy
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {Alice: {battlefield: 2}}
  - go_to: {turn: 2, step: upkeep}
  - expect: {Alice: {battlefield: 0, graveyard: {Necromancy: 1, Serra Angel: 1}}}
---
title: Necromancy stays if something else let it be cast as though it had flash
start: upkeep
players:
  Alice: {battlefield: [Vedalken Orrery], hand: [Necromancy], graveyard: [Serra Angel], mana: BBB}
  Bob: {}
script:
  - cast: Necromancy
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Necromancy: {attached_to: Serra Angel}}
---
title: Necromancy can't stay on a creature with protection from black
players:
  Alice: {battlefield: [Soul Warden], hand: [Necromancy], graveyard: [White Knight], mana: BBB}
  Bob: {}
script:
  - cast: Necromancy
  - resolve: all
  - expect: {Alice: {life: 21, graveyard: {White Knight: 1, Necromancy: 1}}}
