title: Enchanted, equipped and modified creatures (700.9)
players:
  Alice: {battlefield: [A Tale for the Ages, Upriser Renegade, Dwarfhold Champion, Grizzly Bears, Hill Giant, {card: Flight, attached_to: Grizzly Bears}, {card: Bonesplitter, attached_to: Dwarfhold Champion}]}
  Bob: {}
script:
  - expect: {Grizzly Bears: {pt: 4/4}, Hill Giant: {pt: 3/3}}
  - expect: {Dwarfhold Champion: {pt: 5/3}, Upriser Renegade: {pt: 5/3}}
