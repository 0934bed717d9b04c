"""What to ask, and the story and figures of a session. Data only, no HTML."""
