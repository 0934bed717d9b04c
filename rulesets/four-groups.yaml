summary: Three hands a round, up and down a ladder of tables. For age 15 up, 60 minutes.
credit: After the MOMO youth-work handout.
deck: A-7
deal: all
dealer: oldest
first_lead: left
hand_ends: first-out
scorer: dealers-right
scoring: tricks
round_hands: 3
round_minutes: 5  # what the agenda allows for three hands
movement: ladder
movers: 1
ties: alphabetical
practice: talking
variants: [low-diamonds, high-clubs, low-spades, high-hearts]
