"""Plan, print, run and debrief a session of Barnga."""
