"""The sizes within which a session works."""

MIN_SEATS = 3
MAX_SEATS = 6
PARTNER_SEATS = 4
MIN_PLAYERS = 2 * MIN_SEATS
MAX_PLAYERS = 2000
MAX_ON_SCREENS = 200
"""The largest room that benchmarks/screens.py has measured."""
MAX_ROUNDS = 50
MAX_NAME = 100
MAX_NOTE = 2000
MAX_SCORE = 9999
