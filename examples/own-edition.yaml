# yaml-language-server: $schema=../schemas/edition.schema.json
# An edition for a 32-card Skat or piquet deck. Use it in a plan with:  edition: own-edition.yaml
extends: four-groups          # gives every key that is left out here
name: skat-deck
summary: Five tricks a hand with a 32-card deck, in which the ten beats the king.

deck: [A, 7, 8, 9, 10, J, Q, K]
rank_order: [7, 8, 9, J, Q, K, 10]   # lowest first; each table's variant places the ace
deal: 5                              # cards each, or: all
scoring: tricks
round_hands: none                    # play until the bell
round_minutes: 4

movement: two-way
movers: 1
ties: lot

variants:
  - high-clubs
  - low-hearts
  - {ace: high, trump: diamonds, anytime: yes}
  - Ace low, spades trump

# Printed on every sheet. Rulings and the forecast do not look at it.
house_rule: Knock on the table before you lead a card.
