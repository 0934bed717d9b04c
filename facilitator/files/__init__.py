"""Reading and writing the files that people bring: plans, editions, rosters, score cards, exports."""
