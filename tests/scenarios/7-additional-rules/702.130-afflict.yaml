title: Afflict and bushido trigger once however many block
players:
  Alice: {battlefield: [Khenra Eternal, Nezumi Ronin]}
  Bob: {battlefield: [4 Ornithopter]}
script:
  - attack: [Khenra Eternal, Nezumi Ronin]
  - block: {Ornithopter: Khenra Eternal}
  - block: {Ornithopter: Khenra Eternal}
  - block: {Ornithopter: Nezumi Ronin}
  - block: {Ornithopter: Nezumi Ronin}
  - resolve: all
  - expect: {Bob: {life: 19}, Nezumi Ronin: {pt: 4/2}}
