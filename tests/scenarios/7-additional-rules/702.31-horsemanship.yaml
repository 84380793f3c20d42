title: Horsemanship is blocked only by horsemanship, and blocks anything
players:
  Alice: {battlefield: [Shu Cavalry, Grizzly Bears]}
  Bob: {battlefield: [Serra Angel, Shu Cavalry]}
script:
  - attack: [Shu Cavalry, Grizzly Bears]
  - {block: {Serra Angel: Alice's Shu Cavalry}, refused: true}
  - {block: {Bob's Shu Cavalry: Grizzly Bears}, dry_run: true}
  - block: {Bob's Shu Cavalry: Alice's Shu Cavalry}
