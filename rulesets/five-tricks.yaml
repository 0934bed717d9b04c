summary: The classic tournament, with ten variants and silent practice. 45 to 90 minutes.
credit: After the classic ten-sheet form.
deck: A-7
deal: all
dealer: anyone
first_lead: left
hand_ends: all-played
scorer: each-player
scoring: hands
round_minutes: 5
movement: ladder
movers: 2  # between tables that both seat five or more; otherwise one
ties: alphabetical
practice: silent
variants:
  - low-spades
  - high-diamonds
  - low-none
  - high-spades-anytime
  - low-diamonds
  - high-spades
  - low-diamonds-anytime
  - high-none
  - low-spades-anytime
  - high-diamonds-anytime
