"""The planner's own words, for the facilitator."""
