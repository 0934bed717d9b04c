"""Each change to a session: a pure function from a state to a decision, or a refusal."""
