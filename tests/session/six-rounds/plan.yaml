players: 24
minutes: 90
