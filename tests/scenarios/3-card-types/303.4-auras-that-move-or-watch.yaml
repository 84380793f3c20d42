title: Fumble attaches everything to one creature that can bear it all
players:
  Alice: {hand: [Fumble], mana: UU, battlefield: [Black Knight, Memnite]}
  Bob: {battlefield: [Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}, {card: Bonesplitter, attached_to: Grizzly Bears}]}
script:
  - {cast: "Fumble", targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Memnite: {pt: 4/3}, Holy Strength: {controller: Alice}}
---
title: Glamer Spinners moves no Aura unless one permanent can take them all
players:
  Alice: {hand: [Glamer Spinners], mana: UUUUU}
  Bob: {battlefield: [Black Knight, Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}, {card: Unholy Strength, attached_to: Grizzly Bears}]}
script:
  - cast: Glamer Spinners
  - choose: Grizzly Bears
  - resolve: all
  - expect: {Grizzly Bears: {pt: 5/5}}
---
title: Simic Guildmage moves an Aura among the permanents of one player
players:
  Alice: {battlefield: [Simic Guildmage], mana: UU}
  Bob: {battlefield: [Memnite, Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}]}
script:
  - {activate: Simic Guildmage, ability: 2, targets: [Holy Strength]}
  - resolve: all
  - expect: {Holy Strength: {attached_to: Memnite}}
---
title: Infinite Reflection makes nontoken creatures copies, now and as they enter
players:
  Alice: {hand: [Infinite Reflection, Ornithopter], mana: UUUUUU, battlefield: [Memnite, {token: 1/1 blue Bird creature}]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: "Infinite Reflection", targets: [Hill Giant]}
  - resolve: all
  - cast: Ornithopter
  - resolve: all
  - expect: {Alice: {battlefield: {Hill Giant: 2, Bird: 1}}}
---
title: Vampiric Embrace feeds the enchanted creature
players:
  Alice: {battlefield: [Grizzly Bears, {card: Vampiric Embrace, attached_to: Grizzly Bears}]}
  Bob: {battlefield: [Ornithopter]}
script:
  - attack: [Grizzly Bears]
  - block: {Ornithopter: Grizzly Bears}
  - go_to: main2
  - expect: {Grizzly Bears: {pt: 5/5}}
---
title: Necrotic Plague goes where the dead creature's controller sends it
players:
  Alice: {hand: [Shock], mana: R, battlefield: [Memnite, Hill Giant, {card: Necrotic Plague, attached_to: Grizzly Bears}]}
  Bob: {battlefield: [Grizzly Bears, Craw Wurm]}
script:
  - {cast: "Shock", targets: [Grizzly Bears]}
  - {choose: Hill Giant, by: Bob}
  - resolve: all
  - expect: {Necrotic Plague: {attached_to: Hill Giant, controller: Alice}}
---
title: Infectious Rage comes back only on what it can enchant
players:
  Alice: {hand: [Shock], mana: R, battlefield: [Grizzly Bears, {card: Infectious Rage, attached_to: Grizzly Bears}]}
  Bob: {battlefield: [3 Kor Firewalker, Craw Wurm]}
script:
  - {cast: "Shock", targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Infectious Rage: {attached_to: Craw Wurm}}
---
title: Next of Kin brings a lesser creature, and returns to it at the end step
players:
  Alice: {hand: [Lightning Bolt, Craw Wurm, Grizzly Bears], mana: R, battlefield: [Hill Giant, {card: Next of Kin, attached_to: Hill Giant}]}
  Bob: {}
script:
  - {cast: "Lightning Bolt", targets: [Hill Giant]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {Next of Kin: {attached_to: Grizzly Bears}}
---
title: Grifter's Blade enters attached
players:
  Alice: {hand: [Grifter's Blade], mana: CCC, battlefield: [Tel-Jilad Chosen, Grizzly Bears]}
  Bob: {}
script:
  - cast: Grifter's Blade
  - resolve: 1
  - expect: {stack: 0, Grizzly Bears: {pt: 3/3}}
---
title: Cocoon holds its creature for three of its controller's turns
players:
  Alice: {hand: [Cocoon], mana: G, battlefield: [Grizzly Bears]}
  Bob: {}
script:
  - {cast: "Cocoon", targets: [Grizzly Bears]}
  - resolve: all
  - go_to: {turn: 7, step: main1}
  - expect: {Grizzly Bears: {tapped: true}}
  - go_to: {turn: 9, step: main1}
  - expect: {Grizzly Bears: {tapped: false, pt: 3/3, has: [flying]}}
---
title: Aura Barbs has each Aura hurt its controller and its creature
players:
  Alice: {hand: [Aura Barbs], mana: RRR}
  Bob: {battlefield: [Craw Wurm, {card: Holy Strength, attached_to: Craw Wurm}, Glorious Anthem]}
script:
  - cast: Aura Barbs
  - resolve: all
  - expect: {Bob: {life: 16}, Craw Wurm: {damage: 2}}
---
title: Baki's Curse counts each creature's own Auras
players:
  Alice: {hand: [Baki's Curse], mana: UUUU, battlefield: [Memnite]}
  Bob: {battlefield: [Craw Wurm, {card: Holy Strength, count: 2, attached_to: Craw Wurm}]}
script:
  - cast: Baki's Curse
  - resolve: all
  - expect: {Craw Wurm: {damage: 4}, Memnite: {damage: 0}}
---
title: Sentinel's Mark gives lifelink only if cast in a main phase
players:
  Alice: {hand: [2 Sentinel's Mark], battlefield: [4 Plains, Grizzly Bears, Memnite]}
  Bob: {}
script:
  - {cast: "Sentinel's Mark", targets: [Grizzly Bears]}
  - resolve: all
  - go_to: end
  - {cast: "Sentinel's Mark", targets: [Memnite]}
  - resolve: all
  - expect: {Grizzly Bears: {has: [lifelink]}, Memnite: {lacks: [lifelink], pt: 2/3}}
---
title: Historian's Wisdom draws only for the strongest creature
players:
  Alice: {hand: [2 Historian's Wisdom], mana: GGGGGG, battlefield: [Ornithopter, Grizzly Bears]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: "Historian's Wisdom", targets: [Ornithopter]}
  - resolve: all
  - expect: {Alice: {hand: 1}}
  - {cast: "Historian's Wisdom", targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: Genju of the Fields gives its ability once for each activation
players:
  Alice: {battlefield: [Plains, {card: Genju of the Fields, attached_to: Plains}], mana: CCCC}
  Bob: {}
script:
  - activate: Genju of the Fields
  - activate: Genju of the Fields
  - resolve: all
  - attack: [Plains]
  - go_to: main2
  - expect: {Alice: {life: 24}}
---
title: Puppet Master returns only with its creature
players:
  Alice: {hand: [Shock], mana: RUUU, battlefield: [Grizzly Bears, {card: Puppet Master, attached_to: Grizzly Bears}]}
  Bob: {}
script:
  - {cast: "Shock", targets: [Grizzly Bears]}
  - choose: yes
  - resolve: all
  - expect: {Alice: {hand: {Grizzly Bears: 1, Puppet Master: 1}}}
---
title: Captured by the Consulate draws a spell with a single target
players:
  Alice: {battlefield: [Memnite, {card: Captured by the Consulate, attached_to: Craw Wurm}]}
  Bob: {hand: [Shock], mana: R, battlefield: [Craw Wurm]}
script:
  - {cast: "Shock", targets: [Memnite], by: Bob}
  - resolve: all
  - expect: {Craw Wurm: {damage: 2}, Memnite: {damage: 0}}
---
title: Veteran's Voice can't target the creature that it taps
players:
  Alice: {battlefield: [Memnite, Grizzly Bears, {card: Veteran's Voice, attached_to: Grizzly Bears}]}
  Bob: {}
script:
  - {activate: Veteran's Voice, targets: [Grizzly Bears], refused: true}
  - {activate: Veteran's Voice, targets: [Memnite]}
  - resolve: all
  - expect: {Memnite: {pt: 3/2}, Grizzly Bears: {tapped: true}}
---
title: Secret Invasion makes a copy until it leaves
players:
  Alice: {hand: [Secret Invasion, Disenchant], mana: UUUUWW, battlefield: [Memnite]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: "Secret Invasion", targets: [Memnite]}
  - resolve: all
  - expect: {Alice: {battlefield: {Hill Giant: 1}}, Bob: {exile: 1}}
  - {cast: "Disenchant", targets: [Secret Invasion]}
  - resolve: all
  - expect: {Memnite: {pt: 1/1}, Hill Giant: {controller: Bob}}
---
title: Airtight Alibi clears a suspect, who stays clear
players:
  Alice: {hand: [Airtight Alibi, 2 Reasonable Doubt, 2 Opt], mana: GGGUUUUUU, battlefield: [Grizzly Bears]}
  Bob: {}
script:
  - cast: Opt
  - {cast: "Reasonable Doubt", targets: [Opt, Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {has: [menace]}}
  - {cast: "Airtight Alibi", targets: [Grizzly Bears]}
  - resolve: all
  - cast: Opt
  - {cast: "Reasonable Doubt", targets: [Opt, Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {lacks: [menace], pt: 4/4}}
---
title: Curse of Hospitality lets the attacker cast the card with any mana
players:
  Alice: {battlefield: [Grizzly Bears, Forest, {card: Curse of Hospitality, attached_to: Bob}]}
  Bob: {library: [Shock]}
script:
  - attack: [Grizzly Bears]
  - go_to: main2
  - {cast: "Shock", targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 16}}
---
title: Helm of Kaldra needs the whole set, which Shield of Kaldra protects
players:
  Alice: {hand: [Sword of Kaldra, Shatter], mana: CCCCCCRR, battlefield: [Helm of Kaldra, Shield of Kaldra]}
  Bob: {}
script:
  - {activate: Helm of Kaldra, ability: 1, pay: []}
  - resolve: all
  - expect: {Alice: {battlefield: 2}}
  - cast: Sword of Kaldra
  - resolve: all
  - {activate: Helm of Kaldra, ability: 1}
  - resolve: all
  - expect: {Kaldra: {pt: 9/9, has: [haste, indestructible]}, Helm of Kaldra: {has: [indestructible]}}
---
title: Bronze Cudgels gives more each time that it resolves
players:
  Alice: {mana: CCCC, battlefield: [Grizzly Bears, {card: Bronze Cudgels, attached_to: Grizzly Bears}]}
  Bob: {}
script:
  - {activate: Bronze Cudgels, ability: 1}
  - {activate: Bronze Cudgels, ability: 1}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 5/2}}
---
title: Galea has an Equipment cast from the library attach itself
players:
  Alice: {mana: C, battlefield: ["Galea, Kindler of Hope"], library: [Bonesplitter]}
  Bob: {}
script:
  - cast: Bonesplitter
  - expect: {stack: 2}
  - resolve: all
  - expect: {"Galea, Kindler of Hope": {pt: 6/4}}
