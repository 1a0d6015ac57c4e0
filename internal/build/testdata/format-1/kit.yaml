title: Duel
values: {rounds: 3}
packs: [roles]
