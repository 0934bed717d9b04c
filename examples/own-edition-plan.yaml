# yaml-language-server: $schema=../schemas/plan.schema.json
# A plan that uses the edition beside it. Try:  facilitator check -p examples/own-edition-plan.yaml
edition: own-edition.yaml
players: 16
minutes: 75
