"""The figures of a session, for a reader who was not there. Data only, no HTML."""
