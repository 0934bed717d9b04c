# A staff day in one hall. Each circuit of twelve tables rotates on its own, under its own facilitator.
#   facilitator print --plan large-hall.yaml
players: 180
table_size: 5
circuits: 3
audience: workplace
minutes: 90
edition: five-tricks
