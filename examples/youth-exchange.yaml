# Five delegations meet for the first time. The roster gives each person's delegation and language, so every
# table is mixed and everyone reads the rules in their own language. The people in it are made up.
#   facilitator print --plan youth-exchange.yaml
roster: youth-exchange.csv
audience: youth
minutes: 90
edition: four-groups
seating: mixed
language: en
