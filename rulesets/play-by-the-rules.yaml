summary: Five tricks a hand and a token for each. For age 8 up, 45 to 60 minutes.
credit: After Sheryl Smith's classroom version.
deck: A-10
deal: 5
dealer: anyone
first_lead: right
hand_ends: all-played
scorer: tokens
scoring: tricks
round_minutes: 5
movement: clockwise
movers: 2
ties: rock-paper-scissors
practice: talking
variants: [high-none, low-diamonds, low-clubs, high-hearts, high-spades, low-none]
